"""Rename, delete or split what is open, and undo or redo its edits."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from studio.analysis.preview.inspection import archetype_prompt
from studio.gui.dialogs.dialog import Dialog, confirm
from studio.gui.docks.editor.field_tree import FieldTree
from studio.gui.docks.library import Library
from studio.gui.shell.controllers import Controllers
from studio.gui.widgets.controls import STATE_OPTIONS, Picker, label
from studio.gui.widgets.diff_view import DiffView
from studio.gui.widgets.layout import form, hbox, panel, vbox
from studio.project.editing.renaming import Definition, definition_at, rename, usages_of
from studio.project.editing.splitting import split_archetype
from studio.project.kinds import FileKind
from studio.project.loading.project_file import ProjectFile
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.reference_types import ReferenceKind
from studio.schema.terms import State
from studio.schema.text import Source

_MAX_NAMED = 5


class FileCommands:
    def __init__(self, parent: QWidget, controllers: Controllers, tree: FieldTree) -> None:
        self._parent = parent
        self._project = controllers.project
        self._navigator = controllers.navigator
        self._notifier = controllers.notifier
        self._tree = tree

    def selected(self) -> Definition:
        """Return the evidence, place, topic or secret selected in the focused tree, or else the open file."""
        self._refuse_heading()
        row = self._tree.row() if self._tree.hasFocus() else None
        defined = definition_at(self._project.snapshot, self._navigator.file, row.path if row else ())
        if defined is None:
            raise StudioError("Open a file first.")
        return defined

    def selected_evidence(self) -> str:
        defined = self.selected()
        if defined.target is not ReferenceKind.EVIDENCE:
            raise StudioError("Select a piece of evidence in the case's tree first.")
        return defined.name

    def step_history(self, undo_or_redo: Callable[[str], None]) -> None:
        before = self._project.snapshot.files
        undo_or_redo(self._navigator.file)
        # Undoing a rename takes the open file away and brings back the old one.
        returned = [name for name in self._project.snapshot.files if name not in before]
        if returned and self._project.snapshot.file(self._navigator.file) is None:
            self._navigator.open(Source(returned[0]))

    def rename(self) -> Dialog:
        defined, project = self.selected(), self._project
        box = QLineEdit(defined.name)
        box.selectAll()

        def commit() -> None:
            texts = rename(project.snapshot, defined, box.text())
            project.change(f"Rename {defined.name}", texts)
            name = self._navigator.file if project.snapshot.file(self._navigator.file) else next(iter(texts))
            self._navigator.open(Source(name), focus=True)

        count = len(usages_of(project.snapshot, defined))
        text = f"{counted(count, 'reference')} will follow, and one Undo takes it all back."
        title = f"Rename {defined.target or defined.file.kind}"
        return confirm(self._parent, title, text, "Rename", commit, form({"New name": box}))

    def delete(self) -> None:
        """Delete the open file, or a whole case by its own file. The disk changes only on saving."""
        project = self._project
        self._refuse_heading()
        file = project.snapshot.file(self._navigator.file)
        if file:
            files = project.snapshot.files_of(file.case) if file.kind is FileKind.CASE else [file]
            project.change(f"Delete {file.stem}", {one.name: None for one in files})
            note = f"Deleted {counted(len(files), 'file')}. Undo takes it back."
            self._notifier.status(note + self._left_behind(file))

    def split(self) -> Dialog:
        project = self._project
        self._refuse_heading()
        name, before = self._navigator.file, project.snapshot
        texts = split_archetype(before, name)
        base, after = next(iter(texts)), before.edited(texts)
        state, diff, verdict = Picker("State", STATE_OPTIONS, width=12), DiffView(), label()

        def compare() -> None:
            shown = State(state.value)
            old, new = archetype_prompt(before, name, shown), archetype_prompt(after, base, shown)
            diff.compare(("Prompt before", "Prompt after"), old, new)
            verdict.setText("The prompts are the same." if old == new else "The prompts differ.")

        def commit() -> None:
            project.change("Split into layers", texts)
            self._navigator.open(Source(base), focus=True)

        state.picked.connect(compare)
        compare()
        body = panel(vbox(hbox(state, verdict, None), diff, stretch=diff))
        made = "\n".join(f"  {file}" for file, text in texts.items() if text is not None)
        text = (
            f"This makes a base file and its voice for each state, and keeps the original in legacy:\n{made}"
        )
        return confirm(self._parent, "Split into layers", text, "Split", commit, body)

    def _left_behind(self, file: ProjectFile) -> str:
        """Name a case's other files. They stay, since deleting them could not be undone."""
        folder = file.name.rpartition("/")[0]
        names = self._project.drafts.other_files(folder) if file.kind is FileKind.CASE else []
        more = f" and {len(names) - _MAX_NAMED} more" * (len(names) > _MAX_NAMED)
        return f" Other files stay in {folder}: {', '.join(names[:_MAX_NAMED])}{more}." if names else ""

    def _refuse_heading(self) -> None:
        # Selecting a heading leaves the last file open, and that is not the one that is meant.
        focused = self._parent.focusWidget()
        if isinstance(focused, Library) and focused.is_on_heading:
            raise StudioError("That is a heading. Select a file under it first.")
