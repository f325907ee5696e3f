"""Every test starts in English with the default budget, in a folder of its own."""

from collections.abc import Iterator
from pathlib import Path

import pytest

import gagnant


@pytest.fixture(autouse=True)
def _fresh_start(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.chdir(tmp_path)
    with gagnant.configure(lang="en"):
        yield
