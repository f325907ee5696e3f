"""Bad input, limits, languages, threads and Ctrl-C."""

import gzip
import inspect
import os
import signal
import subprocess
import sys
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any

import pytest

import gagnant
from gagnant import LimitError, babylon, boxes


def test_bad_input_gets_the_message_of_the_terminal() -> None:
    with pytest.raises(ValueError, match=r"\n  2A, 3\?\n +\^+\n.+") as english:
        babylon.solve("2A, 3?")
    with gagnant.configure(lang="fr"), pytest.raises(ValueError, match=r"\n  2A, 3\?\n") as french:
        babylon.solve("2A, 3?")
    assert str(english.value) != str(french.value)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: babylon.solve([3, -1]), "count must be .* not -1"),
        (lambda: babylon.solve([3, 2.5]), "not 2.5"),
        (lambda: babylon.solve([3, "A"]), "a position is"),
        (lambda: babylon.solve(count(1)), "colours"),
        (lambda: babylon.solve("A\ud800"), "A"),
        (lambda: babylon.prove("7..,3,3"), "prove_family"),
        (lambda: babylon.prove_family("7,3,3"), "unbounded"),
        (lambda: babylon.prove_family([7, 3, 3]), "a family is a text"),
        (lambda: babylon.tree("2x2", depth=-1), "depth must be"),
        (lambda: babylon.table(colours=2, tablets=range(9, 1)), "rising range"),
        (lambda: babylon.table(colours=2, tablets=range(9, 1, -1)), "rising range"),
        (lambda: babylon.check("tablet > 2", colours=2, tablets=4), r"\^\^\^"),
        (lambda: babylon.review("4x3\nA on A\nA2 on B"), "line 3"),
        (lambda: babylon.Game("A2", ["A on A"]), "over|no stack"),
        (lambda: boxes.Game([1], ["left", "left"]), "over"),
        (lambda: boxes.Row.random(seed=2**64), "seed must be"),
        (lambda: boxes.check(bool, boxes=3), "conjecture must be a formula"),
        (lambda: boxes.check("1", boxes=3, where=bool), "where must be a formula"),
        (lambda: boxes.audit_rows(bool, boxes=3), "strategy must be a formula"),
        (lambda: babylon.solve("2x2", join=max), "join must be a formula"),
        (lambda: boxes.audit("random", [1, 2]), "random"),
        (lambda: gagnant.configure(lang="de"), "'en', 'fr'"),
        (lambda: gagnant.configure(memory="a lot"), "4GiB"),
        (lambda: gagnant.configure(time_limit=float("nan")), "seconds"),
    ],
)
def test_a_wrong_argument_is_a_value_error(call: Callable[[], object], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        call()


def test_a_missing_file_is_the_usual_exception() -> None:
    for read in (boxes.Row.read, boxes.Game.read, babylon.Proof.read, babylon.read_table):
        with pytest.raises(FileNotFoundError, match=r"cannot read absent\.txt"):
            read("absent.txt")


ODD_VALUES: list[object] = [None, "", "é\0", -1, 0, 2**64 - 1, 10**30, 1.5, float("nan"), [], [[]], object()]
ODD_VALUES += [range(0), range(-(2**63), 2**63), range(1, 2**62), "999999999999999999A", [2**63 - 1] * 3]
USUAL: dict[str, object] = {
    **dict.fromkeys(["position", "start"], "2x2"),
    **dict.fromkeys(["colours", "tablets", "boxes", "games"], 2),
    **dict.fromkeys(["first", "second", "one", "other"], "random"),
    "row": [1, 2],
    "conjecture": "1",
    "strategy": lambda given: "left" if isinstance(given, boxes.State) else given.moves()[0],
}


@pytest.mark.parametrize(
    "function",
    [
        *(babylon.solve, babylon.grundy, babylon.table, babylon.check, babylon.stats, babylon.positions),
        *(babylon.tree, babylon.prove, babylon.audit, babylon.Game, babylon.soluna),
        *(babylon.explain, babylon.Property("colours > 1").audit),
        *(boxes.check, boxes.audit_rows),
        *(boxes.solve, boxes.tree, boxes.table, boxes.match, boxes.audit, boxes.play, boxes.Row.random),
    ],
)
def test_no_argument_causes_a_panic(function: Callable[..., object]) -> None:
    parameters = inspect.signature(function).parameters
    usual = {
        name: USUAL[name] for name in parameters if name in USUAL and parameters[name].default is not False
    }
    if "tablets" in usual:
        usual.pop("start", None)
    if function is boxes.audit_rows:
        usual["strategy"] = "greedy"
    function(**usual)
    for name in parameters:
        for value in ODD_VALUES:
            expected = suppress(ValueError, TypeError, OSError, LimitError)
            with gagnant.configure(time_limit=0.05, memory="16MiB"), expected:
                function(**{**usual, name: value})


@pytest.mark.parametrize(
    "call",
    [
        lambda: babylon.solve("4x12", method="sweep"),
        lambda: babylon.table(colours=1, tablets=range(10**8)),
        lambda: babylon.table(colours=1, tablets=range(1, 10**18, 7)),
        lambda: babylon.positions("4x6"),
        lambda: babylon.Position({("A", height): 1 for height in range(1, 1000)}).moves(),
        lambda: boxes.Row(count()),
        lambda: boxes.Row(range(10**12)),
        lambda: boxes.Row.random(10**7),
    ],
)
def test_work_past_the_memory_is_refused_with_the_way_to_raise_it(call: Callable[[], object]) -> None:
    with gagnant.configure(memory="4MiB"), pytest.raises(LimitError, match=r"configure\(memory=…\)"):
        call()


def test_the_time_limit_holds_for_each_call() -> None:
    with gagnant.configure(time_limit=0.1):
        with pytest.raises(LimitError, match=r"configure\(time_limit=…\)"):
            babylon.solve("4x11")
        assert babylon.winner("3x2") == "second"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_hints_name_keywords_and_no_option(lang: str) -> None:
    with gagnant.configure(lang=lang), pytest.raises(LimitError, match="merged=True") as caught:
        babylon.tree("4x3")
    assert "--" not in str(caught.value)


def test_settings_nest_and_a_wrong_one_changes_nothing() -> None:
    before = gagnant.configure()
    with gagnant.configure(threads=3, memory="1KiB"), gagnant.configure(lang="fr_FR", memory=None) as inner:
        assert (inner.lang, inner.threads, inner.memory) == ("fr", 3, before.memory)
        with pytest.raises(ValueError, match="threads doit"):
            gagnant.configure(lang="en", threads=0)
        assert gagnant.configure() == inner
    assert gagnant.configure() == before


@pytest.mark.parametrize(("locale", "words"), [("fr_FR.UTF-8", "poser A sur B"), ("C", "put A on B")])
def test_the_locale_sets_the_language_and_numpy_is_not_imported(locale: str, words: str) -> None:
    script = """if True:
        import sys
        from gagnant import babylon, boxes
        boxes.solve([1])
        print(babylon.Move("A", "B"), "numpy" in sys.modules)"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env={**os.environ, "LC_ALL": locale}, text=True
    )
    assert printed == f"{words} False\n"


@pytest.mark.parametrize(
    "call",
    [
        lambda: babylon.solve("4x11", method="sweep"),
        lambda: babylon.solve("4x8", method="search", misere=True),
        lambda: babylon.prove("4x5", smallest=True, patience=600),
        lambda: babylon.prove_family("6..,6..,6.."),
        lambda: babylon.check("least > 0", colours=1, tablets=range(2, 10**8, 2)),
        lambda: boxes.match("optimal", "optimal", games=10**7),
    ],
)
def test_long_work_lets_other_threads_run_and_stops_on_ctrl_c(call: Callable[[], Any]) -> None:
    """Three signals are sent, each once the last is handled: all must arrive during the one call."""
    timers: list[threading.Timer] = []

    def send() -> None:
        timers.append(threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]))
        timers[-1].start()

    def handle(*_: object) -> None:
        if len(timers) == 3:
            raise KeyboardInterrupt
        send()

    usual = signal.signal(signal.SIGINT, handle)
    send()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timers[-1].cancel()
        signal.signal(signal.SIGINT, usual)


def test_threads_may_share_a_solver() -> None:
    solver, rows = babylon.Solver(), babylon.table(colours=3, tablets=range(12, 18))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solver.winner, [row["counts"] for row in rows])) == [
            row["winner"] for row in rows
        ]


def test_memory_is_read_as_on_the_command_line():
    with gagnant.configure(memory="1,5 Gio") as settings:
        assert settings.memory == 3 << 29


def test_a_file_past_the_memory_is_refused(tmp_path):
    path = tmp_path / "table.csv.gz"
    path.write_bytes(gzip.compress(b"\n" * 20_000_000))
    with gagnant.configure(memory="4MiB"), pytest.raises(LimitError, match="budget of 4 MiB"):
        babylon.read_table(path)


def test_a_late_search_warns_and_a_warning_made_an_error_stops_it():
    endless = ", ".join(f"A{3**power}" for power in range(17)) + ", B2, B7, B2000"
    with warnings.catch_warnings(), gagnant.configure(time_limit=120):
        warnings.simplefilter("error")
        with pytest.raises(RuntimeWarning, match="longer than its estimate"):
            babylon.solve(endless)
