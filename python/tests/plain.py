"""Both games solved straight from their rules, for the module to be compared with."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

Stacks = tuple[tuple[str, int], ...]


def results(stacks: Stacks, rule: str = "both") -> set[Stacks]:
    found = set()
    for top, bottom in permutations(range(len(stacks)), 2):
        (colour, height), (other_colour, other_height) = stacks[top], stacks[bottom]
        if (rule != "height" and colour == other_colour) or (rule != "colour" and height == other_height):
            rest = [stack for index, stack in enumerate(stacks) if index not in (top, bottom)]
            found.add(tuple(sorted([*rest, (colour, height + other_height)])))
    return found


@cache
def mover_wins(stacks: Stacks, rule: str = "both", misere: bool = False) -> bool:
    after = results(stacks, rule)
    return any(not mover_wins(result, rule, misere) for result in after) if after else misere


def start(counts: Sequence[int]) -> Stacks:
    return tuple((colour, 1) for colour, count in zip("ABCDEF", counts, strict=False) for _ in range(count))


@cache
def margin(values: tuple[int, ...]) -> int:
    return max(values[0] - margin(values[1:]), values[-1] - margin(values[:-1])) if values else 0
