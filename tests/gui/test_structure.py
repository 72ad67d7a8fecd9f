"""The window's rules that import-linter cannot state."""

import ast
from pathlib import Path

from studio import gui

ROOT = Path(gui.__file__).parent


def nodes(pattern):
    for path in ROOT.glob(pattern):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            yield path.relative_to(ROOT).as_posix(), node


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def test_controllers_use_no_part_of_qt_but_its_core():
    names = (name for _, node in nodes("controllers/*.py") for name in imported(node))
    assert {name.split(".")[1] for name in names if name.startswith("PySide6")} == {"QtCore"}


def test_only_its_owner_emits_a_signal():
    emitters = {
        (path, ast.unparse(node.value.value))
        for path, node in nodes("**/*.py")
        if isinstance(node, ast.Attribute) and node.attr == "emit"
    }
    # A tree's delegate is part of the tree.
    assert {one for one in emitters if one[1] != "self"} == {("widgets/editable_tree.py", "self._editable")}
