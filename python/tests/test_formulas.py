"""Seeded random formulas, against Python itself."""

import random
import re
from collections import Counter

import pytest

from gagnant import LimitError
from gagnant.babylon import Position

# Python warns of some silly formulas, and gagnant of `^`.
pytestmark = pytest.mark.filterwarnings("ignore")

# Each sort of value, and the ways to write one. A letter stands for a smaller formula: a Number, Digit,
# Boolean, List, Tuple, Set, Matrix, list of Pairs, Generator or any Iterable. In lower case it may use
# the variables `x` and `y` of the loops around it.
FORMS = {
    "N": """N + N; N - N; N * N; N // N; N % N; N & N; N | N; N ^ N; N << D; N >> N; (N) ** D; 2 ** -D; -N;
        ~N; +N; (N); (N); abs(N); popcount(N); min(N, N); max(N, N, N); (B); (N if B else N); (N or N);
        (N and N); len(L); len(S); len(M); sum(I); sum(I, N); min(I); max(I); max(I, default=N); L[D]; L[-1];
        L[N]; M[0][-1]; L.count(N); L.index(N); M.count(L); sum(n for x in I); max(n for x in I if b);
        sum(n for x, y in P); len([n for x in I if b])""",
    "B": """N < N; N == N; N >= N; N != N; N <= N < N; N in I; N not in L; L in M; L == L; L < L; L >= L;
        T <= T; T == L; M > M; S == S; S < S; S >= S; S != L; T in set(P); not B; B and B; B or B; not L;
        not S; all(I); any(I); all(b for x in I); any(b for x in I); any(b for x in I for y in i if b);
        all(b for x, y in P); range(D) == range(N, D)""",
    "L": """[N, N]; [N]; [N, N, N,]; []; (L + L); (L * D); (D * L); L[N:]; L[:N]; L[N:N]; L[::-1]; L[N:N:N];
        L[::D]; L[:N:-D]; M[D]; max(M); min(M); sum(M, []); sorted(I); sorted(I, reverse=B); list(I);
        [n for x in I]; [n for x in I if b if b]; [n for x in I for y in i]; [n for x, y in P];
        [y for x in M for y in x]; [n for x in I for x in i]; [n for y, (x, y) in enumerate(P)];
        [sum(g) + N + sum(g) for g in [G]]; [(N in g) + len(list(g)) for g in [G]];
        [any(g) + 2 * all(g) + sum(g) for g in [G]]; [x - y for g in [G] for x, y in zip(g, g)];
        [sum(g) for g in [(n for y in i) for x in I]]; [x + y for g in [G] for x in g for y in g];
        (L or L)""",
    "T": "(N, N); (N,); (); tuple(I); (T + T); (T * D); T[N:]; max(P); min(P, default=T)",
    "S": "set(I); set(L); {N, N}; {N}; set(); {n for x in I}; (S | S); (S & S); (S - S); (S ^ S)",
    "M": """by_colour; [L, L]; [l for x in I]; sorted(M); sorted(M, reverse=True); M[N:]; (M + M);
        [x[1:] for x in M]""",
    "P": "zip(I, I); enumerate(I); enumerate(L, N); [(n, n) for x in I]; sorted(P); sorted(set(P))",
    "G": "(n for x in I); (n for x in I if b); (n for x in I for y in i); reversed(L); reversed(range(D))",
    "I": "L; L; L; T; S; G; range(D); range(D, N % 9); range(N % 9, -D, -D); range(9)[N:N:D]",
}
LEAVES = {
    "N": "tablets; stacks; colours; least; most; 0; 1; 2; 3; 7; -1; -2; True; 9223372036854775807; 0x10",
    "D": "0; 1; 1; 2; 2; 3",
    "B": "True; False; stacks > 4",
    "L": "heights; heights; counts; by_colour[0]; [3, 1, 2]",
    "T": "(1, 2); (2, 1, 2)",
    "S": "set(heights); {8, 1, 16}; {2}",
    "M": "by_colour",
    "P": "zip(heights, counts); enumerate(counts)",
    "G": "reversed(heights)",
    "I": "heights; counts; set(heights); range(3)",
}


def formula(rng, sort, depth, variables=""):
    """Write a formula of this sort, except that now and then a part is of any sort at all."""
    if sort != "D" and rng.random() < 0.015:
        sort = rng.choice(list(FORMS))
    if sort == "N" and variables and rng.random() < 0.45:
        return rng.choice(variables)
    forms = FORMS if depth > 0 and sort in FORMS and rng.random() < 0.85 else LEAVES
    form = " ".join(rng.choice(forms[sort].split(";")).split())
    inner = variables + "x" + "y" * ("y in" in form or "y) in" in form)

    def part(match):
        letter = match[0]
        seen = variables if letter.isupper() else variables + "x" if letter == "i" else inner
        return formula(rng, letter.upper(), depth - 1, seen)

    return re.sub(r"\b[NDBLTSMPGInbli]\b", part, form)


def random_position(rng):
    """Its text, and the value of each name."""
    colours = [
        [rng.choice([1, 1, 2, 2, 3, 4, 8]) for _ in range(rng.randint(1, 3))]
        for _ in range(rng.randint(1, 4))
    ]
    heights = sorted((height for own in colours for height in own), reverse=True)
    counts = sorted(map(len, colours), reverse=True)
    return ", ".join(f"{'ABCD'[index]}{height}" for index, own in enumerate(colours) for height in own), {
        "tablets": sum(heights),
        "stacks": len(heights),
        "colours": len(colours),
        "heights": heights,
        "by_colour": sorted((sorted(own, reverse=True) for own in colours), reverse=True),
        "counts": counts,
        "least": counts[-1],
        "most": counts[0],
        "popcount": lambda number: number.bit_count(),
    }


def is_plain(value):
    """Whether `repr` writes it as a formula."""
    return (
        all(map(is_plain, value)) if isinstance(value, list | tuple | set) else isinstance(value, int | range)
    )


def attempt(source, position):
    """Give the formula's truth, and why it was refused."""
    try:
        return Position(position).satisfies(source), ""
    except (ValueError, LimitError) as error:
        return None, str(error)


def compare(source, position, names):
    """How the formula fared. A value that differs from Python's fails the test."""
    truth, refusal = attempt(source, position)
    if "limit" in refusal:
        return "past a limit"
    try:
        value = eval(source, dict(names))
    except Exception:
        assert refusal, f"Python refuses {source} on {position}"
        return "refused by both"
    if refusal:
        return "refused"
    assert truth == bool(value), f"{source} on {position} is {value}"
    if is_plain(value):
        same, refusal = attempt(f"({source}) == {value!r}", position)
        assert same or "order that sets" in refusal, f"{source} on {position} is {value}"
    return "equal"


@pytest.mark.parametrize("seed", range(4))
def test_formulas_mean_what_they_do_in_python(seed):
    rng, outcomes = random.Random(seed), Counter()
    for _ in range(5000):
        source = formula(rng, rng.choice("NNBBLLTSM"), rng.randint(1, 4))
        outcome = compare(source, *random_position(rng))
        outcomes[outcome] += 1
        # Only sets and floats are refused where Python answers.
        assert outcome != "refused" or re.search(r"set\(|\{|\*\* -", source), source
    assert outcomes["equal"] > 3500, outcomes
    assert outcomes["refused by both"] > 200, outcomes


def test_damaged_formulas_are_never_read_otherwise_than_by_python():
    rng, outcomes = random.Random(9), Counter()
    for _ in range(5000):
        words = re.findall(r"\w+|\*\*|//|<<|>>|[<>=!]=|\S", formula(rng, rng.choice("NBL"), 2))
        at = rng.randrange(len(words))
        words[at : at + rng.randint(0, 1)] = rng.choice(
            [[], [rng.choice(words)], [rng.choice([",", "not", "-", ":"])]]
        )
        outcomes[compare(" ".join(words), *random_position(rng))] += 1
    assert outcomes["equal"] > 300, outcomes
    assert outcomes["refused by both"] > 2000, outcomes
