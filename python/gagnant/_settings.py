"""The language and the budget."""

from __future__ import annotations

from dataclasses import dataclass, field
from types import EllipsisType
from typing import final

from . import _core

_Choices = tuple[str | None, int | None, int | str | None, float | None]

_chosen: _Choices = (None, None, None, None)


@final
@dataclass(frozen=True)
class Settings:
    """The settings in force. At the end of a `with` block, those before them come back."""

    lang: str
    threads: int
    memory: int
    time_limit: float | None
    _previous: _Choices = field(repr=False, compare=False)

    def __enter__(self) -> Settings:
        return self

    def __exit__(self, *exception: object) -> None:
        _choose(self._previous)


def configure(
    *,
    lang: str | EllipsisType | None = ...,
    threads: int | EllipsisType | None = ...,
    memory: int | str | EllipsisType | None = ...,
    time_limit: float | EllipsisType | None = ...,
) -> Settings:
    """Change settings for the whole process, or for a `with` block. `None` restores a default.

    lang: "en" or "fr"; by default that of the locale.
    threads: by default, one for each core.
    memory: bytes, or a size such as "4GiB"; by default half of what the process may use.
    time_limit: the seconds that each call may take; by default there is no limit.

    >>> from gagnant import babylon
    >>> with configure(lang="fr"):
    ...     print(babylon.Move("A3", "B3"))
    poser A3 sur B3
    """
    previous = _chosen
    _choose(
        (
            previous[0] if isinstance(lang, EllipsisType) else lang,
            previous[1] if isinstance(threads, EllipsisType) else threads,
            previous[2] if isinstance(memory, EllipsisType) else memory,
            previous[3] if isinstance(time_limit, EllipsisType) else time_limit,
        )
    )
    return Settings(*_core.settings(), previous)


def _choose(choices: _Choices) -> None:
    global _chosen
    _core.configure(*choices)
    _chosen = choices
