"""Properties and explanations."""

import pickle

import pytest

import gagnant
from gagnant import babylon

ONE_SENTENCE = "all(len(set(c)) == 1 and popcount(c[0]) == 1 for c in by_colour)"


def one_sentence(position):
    stacks = set(map(tuple, position))
    return len(stacks) == len(dict(stacks)) and all(height in (1, 2, 4, 8) for _, height in stacks)


@pytest.mark.parametrize("leave", [ONE_SENTENCE, one_sentence])
def test_a_formula_or_a_function_is_audited_proved_and_played(leave):
    idea = babylon.Property(leave)
    found = idea.audit()
    assert (found.holds, found.seat, found.positions) == (True, "second", 18)
    assert found.proof.verify().valid
    assert not idea.audit(seat="first")
    assert pickle.loads(pickle.dumps(idea)) == idea
    for seed in range(3):
        game = babylon.play("perfect", idea, seed=seed)
        assert (game.winner, len(game.moves)) == ("second", 10)


def test_a_preference_mends_a_property_that_allows_too_much():
    words = babylon.conditions()
    loose = words["each colour has only one height"]
    found = babylon.Property(loose).audit()
    assert (found.holds, found.better_choice_holds, found.better[0]) == (False, True, 1)
    assert found.escape.position == babylon.Position("A6, 3C, 3D")
    assert "<svg" in found._repr_html_()
    assert babylon.Property(loose, prefer=one_sentence).audit().positions == 18


@pytest.mark.parametrize("wrong", [lambda p: p.moves()[0], lambda p: None, lambda p: 1 // 0])
def test_a_faulty_function_is_blamed_with_its_position(wrong):
    with pytest.raises(gagnant.StrategyError) as raised:
        babylon.Property(wrong).audit("3,3")
    assert raised.value.position.tablets == 6


@pytest.mark.parametrize("rules", [{}, {"misere": True}, {"join": "moved <= onto < 3"}])
def test_what_explain_finds_wins(rules):
    found = babylon.explain("3,2,1", **rules)
    assert found.winner == babylon.winner("3,2,1", **rules)
    assert found.strategy.audit("3,2,1", **rules).positions == found.positions
    assert [6 - stacks for stacks in found.endings] == list(found.moves_left)


def test_hints_give_the_sentence():
    assert "each colour has only one height" in babylon.Game("4x3", ["A on B"]).hint().reason
