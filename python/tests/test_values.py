"""Positions and rows behave as Python's own values do."""

import array
import copy
import pickle
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import plain
import pytest

from gagnant import ReadingWarning, babylon, boxes
from gagnant.babylon import Move, Position, Stack
from gagnant.boxes import Row


@pytest.mark.parametrize(
    "given",
    [
        "3A, 2B",
        "3,2",
        "(a, b, a, b, a)",
        [3, 2],
        np.array([3, 2], dtype=np.uint8),
        ["A", "A", "B", "A", "B"],
        [("A", 1)] * 3 + [Stack("B", 1)] * 2,
        {"A": 3, ("B", 1): 2},
        iter(Position("3A, 2B")),
        Position("3A, 2B"),
    ],
)
def test_a_position_has_many_spellings(given: Any) -> None:
    assert str(Position(given)) == "3A, 2B"


def test_a_position_is_a_collection_of_stacks() -> None:
    position = Position("A, 2B2, A3")
    assert list(position) == [("A", 3), ("A", 1), ("B", 2), ("B", 2)]
    assert [position[index] for index in range(-4, 4)] == list(position) * 2
    for index in (-5, 4):
        with pytest.raises(IndexError):
            position[index]
    assert (len(position), position.tablets, position.colours) == (4, 8, 2)
    assert ("B2" in position, "B" in position, position.count("b2")) == (True, False, 2)
    assert Position(position.stacks) == position
    assert f"{position:>12}" == "  A3, A, 2B2"
    assert len(Position("1000000000000A")) == 10**12


@pytest.mark.parametrize("rule", ["both", "colour", "height"])
def test_moves_are_those_of_the_rules(rule: Any) -> None:
    position = Position("A3, 2A, B3, B2, 2C2")
    reached = [tuple(sorted(position.play(move, rule=rule))) for move in position.moves(rule)]
    assert sorted(reached) == sorted(plain.results(tuple(position), rule))


def test_a_move_has_many_spellings() -> None:
    position, result = Position("A3, B3, B4"), Position("A6, B4")
    move = Move("A3", "B3")
    spellings: list[Any] = [move, str(move), "a3 sur b3", ("A3", "B3"), [("A", 3), ("B", 3)], result]
    assert {position.play(spelling) for spelling in spellings} == {result}


def test_letters_count_until_they_are_renamed() -> None:
    assert Position("A2, B") != Position("A, B2")
    assert Position("A2, B").canonical() == Position("A, B2").canonical()


def test_positions_and_rows_hash_and_sort() -> None:
    assert len({Position("2x2"), Position([2, 2]), Position("2A2")}) == 2
    assert [str(position) for position in sorted(map(Position, ["10A", "2A", "A2"]))] == ["A2", "2A", "10A"]
    assert len({Row([1, 2]), Row("1 2"), Row([1, 2], circle=True)}) == 2
    assert Row([1, 2]) < Row([1, 10]) <= Row([1, 10]) < Row([2])
    for value in (Position("A"), Row([1])):
        assert value != str(value)
        with pytest.raises(TypeError):
            sorted([value, 1])


@pytest.mark.parametrize(
    "make",
    [
        lambda: Position("A3, 2B"),
        lambda: Move("A3", "B3"),
        lambda: babylon.solve("3x2"),
        lambda: babylon.prove("3x2", smallest=True, misere=True),
        lambda: babylon.Game("3x2", ["A on B"], rule="height", misere=True),
        lambda: babylon.review("3A, 3B\nA on A\nA on A2"),
        lambda: babylon.check("tablets > 5", colours=2, tablets=4),
        lambda: Row([1, -(2**63)], circle=True),
        lambda: boxes.Game(Row([2, 3, 1, 4], circle=True), [3, 2]),
        lambda: boxes.Game([2, 3, 1, 4], [4]).state,
        lambda: boxes.solve([1, 2, 3]),
        lambda: boxes.audit("greedy", [1, 2, 3]),
    ],
)
def test_values_survive_pickling_and_copying(make: Callable[[], object]) -> None:
    value = make()
    for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
        assert (twin, repr(twin), str(twin)) == (value, repr(value), str(value))


def test_reprs_can_be_typed_back() -> None:
    for value in (Position("A3, 2B"), Move("A3", "B3"), babylon.Game("3x2", ["A on B"], rule="height")):
        assert eval(repr(value), vars(babylon).copy()) == value
    for other in (Row([1, -2], circle=True), boxes.Game([1, 2, 3], ["right"])):
        assert eval(repr(other), vars(boxes).copy()) == other
    assert repr(Row(range(1000))) == "Row([0, 1, 2, ..., 997, 998, 999])"


def test_rows_and_states_index_as_lists_do() -> None:
    wrapped = boxes.Game(Row([5, 6, 7, 8, 9], circle=True), [3]).state
    assert (wrapped.places, wrapped.opening, wrapped.turn) == ([4, 5, 1, 2], 3, "second")
    for sequence, values in [(Row([5, 6, 7, 8]), [5, 6, 7, 8]), (wrapped, [8, 9, 5, 6])]:
        assert [sequence[index] for index in range(-4, 4)] == values * 2
        ends = [None, *range(-5, 6)]
        for part in product(ends, ends, [None, 2, 3, -1, -2]):
            assert sequence[slice(*part)] == values[slice(*part)]
        with pytest.raises(IndexError):
            sequence[4]
    assert list(Row(range(200_000))) == list(range(200_000))
    assert Row(wrapped) == Row([8, 9, 5, 6])


@pytest.mark.parametrize(
    "kind", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i8", ">u2", "f4", "f8", "O"]
)
def test_arrays_of_any_type_and_stride_are_rows(kind: str) -> None:
    values = np.arange(12).astype(kind)
    assert Row(values) == Row(range(12))
    assert Row(values[::-3]) == Row([11, 8, 5, 2])
    assert Row(values.reshape(3, 4)[:, 1]) == Row([1, 5, 9])


@pytest.mark.parametrize(
    "given",
    [
        (4, -2),
        "[4, −2]",
        ["4", " -2"],
        [4.0, Fraction(-2)],
        [Decimal("4.00"), np.int8(-2)],
        iter([4, -2]),
        array.array("h", [4, -2]),
        pd.Series([4, -2], index=[1, 0]),
    ],
)
def test_a_row_has_many_spellings(given: Any) -> None:
    assert list(Row(given)) == [4, -2]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([], "no box"),
        ("1,000 2", "decimal='point'.* Row.parse"),
        ([1, 2.5], "box 2 .* not 2.5"),
        (np.array([1, 2.5]), "box 2"),
        (np.array([np.nan]), "box 1"),
        ([float("inf")], "box 1"),
        ([1e17], "too large to be exact"),
        (np.array([2**24 + 1], dtype=np.float32), "too large to be exact"),
        ([2**63], "64 bits"),
        (np.array([1, 2**63], dtype=np.uint64), "box 2"),
        (np.ma.masked_array([1, 2], mask=[False, True]), "box 2"),
        (pd.Series([1, None], dtype="Int64"), "box 2"),
        ([1, None], "box 2 .* None"),
        ([[1, 2]], "box 1"),
        (np.ones((2, 2), dtype=int), "one-dimensional"),
        (pd.DataFrame([[7, 8]]), "one-dimensional"),
        ({1, 2}, "a row is"),
        ({1: 2}, "a row is"),
        (b"12", "a row is"),
        (12, "a row is"),
    ],
)
def test_what_is_not_a_row_is_refused(given: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        Row(given)


def test_a_seed_fixes_a_random_row() -> None:
    row = Row.random(200, range(-1, 2), seed=5)
    assert (len(row), set(row)) == (200, {-1, 0, 1})
    assert row == Row.random(200, range(-1, 2), seed=5) != Row.random(200, range(-1, 2))


def test_a_spreadsheet_is_read_with_a_warning_for_what_is_passed_over() -> None:
    Path("row.csv").write_bytes("Boîte;Somme\r\n1;12,00 €\r\n2;-5,00 €\r\n".encode("cp1252"))
    with pytest.raises(ValueError, match="column=…"):
        Row.read("row.csv")
    with pytest.warns(ReadingWarning, match="header") as caught:
        assert Row.read(Path("row.csv"), column="somme", circle=True) == Row([12, -5], circle=True)
    assert caught[0].filename == __file__
    with pytest.warns(ReadingWarning, match="header"):
        assert Row.parse("a\tb\n1\t7\n2\t9", column=2) == Row([7, 9])


def test_a_position_is_a_sequence_of_stacks() -> None:
    position = Position("A3, 2B")
    assert (position[1:], position.index("B"), next(reversed(position))) == ([("B", 1)] * 2, 1, ("B", 1))
    assert ("a3" in position, "A2" in position, 3 in position) == (True, False, False)
    with pytest.raises(ValueError, match="0"):
        babylon.Stack("A", 0)


def test_a_list_spaced_like_a_range_serves_as_one() -> None:
    expected = babylon.table(colours=range(2, 4), tablets=range(3, 8, 2))
    assert babylon.table(colours=[2, 3], tablets=np.arange(3, 8, 2)) == expected
    with pytest.raises(ValueError, match="rising range"):
        babylon.table(colours=2, tablets=[3, 4, 6])


def test_the_atlas_is_read_as_it_is() -> None:
    atlas = babylon.read_table(Path(__file__).parents[2] / "atlas" / "3-colours.csv.gz")
    small = babylon.table(colours=3, tablets=range(12))
    assert atlas[: len(small)] == small


def test_a_name_is_never_taken_for_the_contents(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="partie"):
        babylon.review(str(tmp_path / "partie"))
    with pytest.raises(IsADirectoryError, match=tmp_path.name):
        boxes.Row.read(tmp_path)


def test_saving_replaces_a_file_whole_or_not_at_all(tmp_path: Path) -> None:
    resource = pytest.importorskip("resource")
    path = tmp_path / "position.txt"
    path.write_text("old")
    Position("2A").save(path)
    with pytest.raises(FileNotFoundError):
        Position("2A").save(tmp_path / "no" / "such.txt")

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            Position("3B").save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["2A\n"]
