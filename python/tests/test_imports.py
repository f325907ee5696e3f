"""The package's modules import one another one way."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import gagnant


def imported(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            for name in [node.module] if node.module else [alias.name for alias in node.names]:
                module = file.parents[node.level - 1].joinpath(*name.split("."))
                yield module / "__init__.py" if module.is_dir() else module.with_suffix(".py")


def test_no_module_imports_itself_through_others():
    package = Path(gagnant.__file__).parent
    order = TopologicalSorter({file: set(imported(file)) for file in package.rglob("*.py")}).static_order()
    assert list(order)[-1] == package / "__init__.py"
