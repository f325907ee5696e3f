"""The keywords `rule` and `join`, which cross to the library as one text."""

from __future__ import annotations

from typing import Literal, cast

from .. import _core
from .._shared import with_warnings

Rule = Literal["both", "colour", "color", "height", "join"]


def rule_of(rule: Rule, join: str | None) -> str:
    """Put the two keywords together."""
    return rule if join is None else with_warnings(_core.own_rule(rule, join))


def name_in(rule: str) -> Rule:
    """Take the keyword `rule` out of the library's text."""
    return cast("Rule", rule.partition(": ")[0])


def join_in(rule: str) -> str | None:
    """Take the keyword `join` out of the library's text."""
    return rule.partition(": ")[2] or None
