"""Add, remove, copy and reorder the tree's entries, by menu, key or drag."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction

from studio.gui.controllers import CommandRunner, Navigator, ProjectController
from studio.gui.docks.editor.field_tree import FieldTree
from studio.gui.docks.editor.row_drawing import VALUE
from studio.gui.widgets.controls import action
from studio.project.editing import row_edits
from studio.project.editing.outline import Row, RowRole
from studio.project.yaml_text import edits
from studio.schema.text import FieldPath


class RowActions(QObject):
    def __init__(
        self, tree: FieldTree, project: ProjectController, navigator: Navigator, commands: CommandRunner
    ) -> None:
        super().__init__(tree)
        self._tree = tree
        self._project = project
        self._navigator = navigator

        def command(text: str, run: Callable[[], object], keys: str) -> QAction:
            return action(tree, text, partial(commands.run, run), keys, local=True)

        self.add = command("Add", self._add, "Ins; Ctrl+Return")
        self.duplicate = command("Duplicate", self._duplicate, "Ctrl+D")
        self.remove = command("Remove", lambda: self._edit("Remove", row_edits.remove), "Del; Ctrl+Backspace")
        self.up = command("Move up", partial(self._move_by, -1), "Alt+Up")
        self.down = command("Move down", partial(self._move_by, 1), "Alt+Down")
        self.all = (self.add, self.duplicate, self.remove, self.up, self.down)
        tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        tree.dropped.connect(lambda row: commands.run(self._move_onto, row))
        tree.itemSelectionChanged.connect(self.refresh)

    def refresh(self) -> None:
        name, drafts = self._navigator.file, self._project.drafts
        can_edit = drafts.text(name) is not None and not drafts.why_locked(name)
        path = self._path(self._tree.row()) if can_edit else None
        self.add.setEnabled(can_edit)
        self.duplicate.setEnabled(bool(path and isinstance(path[-1], int)))
        for needs_entry in (self.remove, self.up, self.down):
            needs_entry.setEnabled(bool(path))

    def _path(self, row: Row | None) -> FieldPath | None:
        return row_edits.entry_path(row, self._tree.cell(row) or row.cell) if row else None

    def _add(self) -> None:
        """Go to the last row of the nearest list or block, which is where things are added."""
        tree = self._tree
        item, row = tree.currentItem(), tree.row()
        if item and row and not row.is_leaf and row.role is not RowRole.ADD:
            item.setExpanded(True)
        else:
            item = (item.parent() if item else None) or tree.invisibleRootItem()
        last = item.child(item.childCount() - 1)
        if last and (last_row := tree.row(last)) and last_row.role in (RowRole.ADD, RowRole.MORE):
            tree.setFocus()
            tree.setCurrentItem(last, max(tree.currentColumn(), VALUE))
            last.setExpanded(False)
            tree.activate()

    def _duplicate(self) -> None:
        if (path := self._edit("Duplicate", row_edits.duplicate)) and isinstance(path[-1], int):
            self._tree.reveal((*path[:-1], path[-1] + 1))

    def _move_by(self, offset: int) -> None:
        if path := self._path(self._tree.row()):
            self._move_to(self._position(path) + offset)

    def _move_onto(self, target: Row) -> None:
        path, place = self._path(self._tree.row()), self._path(target)
        if path and place and path[:-1] == place[: len(path) - 1] and len(place) >= len(path):
            self._move_to(self._position(place[: len(path)]))

    def _move_to(self, position: int) -> None:
        def move(text: str, row: Row, path: FieldPath) -> str:
            for place in self._with_translation(row, path):
                text = edits.move(text, place, position)
            return text

        if position >= 0 and (path := self._edit("Move", move)):
            moved = (*path[:-1], position) if isinstance(path[-1], int) else path
            self._tree.reveal(moved if self._exists(moved) else path)

    def _with_translation(self, row: Row, path: FieldPath) -> list[FieldPath]:
        """Return the paths to move, so that English and Korean that stand side by side stay so."""
        cells = (row.cell, row.korean) if row.in_pair else ()
        return [cell.path for cell in cells if cell and cell.node] or [path]

    def _exists(self, path: FieldPath) -> bool:
        file = self._project.snapshot.file(self._navigator.file)
        return bool(file and file.root and file.root.find(path))

    def _position(self, path: FieldPath) -> int:
        file = self._project.snapshot.file(self._navigator.file)
        return row_edits.position(file.root if file else None, path)

    def _edit(self, label: str, edit: Callable[[str, Row, FieldPath], str]) -> FieldPath | None:
        row = self._tree.row()
        if row and (path := self._path(row)):
            self._project.edit(self._navigator.file, label, lambda text: edit(text, row, path))
            return path
        return None
