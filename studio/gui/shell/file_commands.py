"""Rename, delete, split and find the usages of what is open."""

from PySide6.QtWidgets import QLineEdit, QWidget

from studio.analysis.preview.inspection import archetype_prompt
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, form, open_dialog
from studio.gui.docks.editor.pane import EditorPane
from studio.gui.docks.library import Library
from studio.gui.widgets.controls import Option, Picker, hbox, label, panel, vbox
from studio.gui.widgets.diff_view import DiffView
from studio.project.editing.renaming import Definition, definition_at, rename, usages_of
from studio.project.editing.splitting import split_archetype
from studio.project.files import ProjectFile
from studio.project.kinds import FileKind
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.terms import State

_NAMED = 5


class FileCommands:
    def __init__(self, window: QWidget, workspace: ProjectController, editor: EditorPane) -> None:
        self._window = window
        self._workspace = workspace
        self._editor = editor

    def subject(self) -> Definition:
        """The evidence, place, topic or secret selected in the focused tree, or else the open file."""
        self._begin()
        row = self._editor.tree.row() if self._editor.tree.hasFocus() else None
        defined = definition_at(self._workspace.snapshot, self._workspace.file, row.path if row else ())
        if defined is None:
            raise StudioError("Open a file first.")
        return defined

    def rename(self) -> Dialog:
        defined, workspace = self.subject(), self._workspace
        box = QLineEdit(defined.name)
        box.selectAll()

        def commit() -> None:
            texts = rename(workspace.snapshot, defined, box.text())
            workspace.change(f"Rename {defined.name}", texts)
            workspace.work_on(
                workspace.file if workspace.snapshot.file(workspace.file) else next(iter(texts))
            )

        count = len(usages_of(workspace.snapshot, defined))
        text = f"{counted(count, 'reference')} will follow, and one Undo takes it all back."
        title = f"Rename {defined.target or defined.file.kind}"
        return open_dialog(
            self._window, title, text, {"Rename": commit, "Cancel": None}, form({"New name": box})
        )

    def delete(self) -> None:
        """A case's own file takes the case with it. Nothing leaves the disk until the project is saved."""
        workspace = self._workspace
        self._begin()
        file = workspace.snapshot.file(workspace.file)
        if file:
            doomed = workspace.snapshot.files_of(file.case) if file.kind is FileKind.CASE else [file]
            workspace.change(f"Delete {file.stem}", {one.name: None for one in doomed})
            note = f"Deleted {counted(len(doomed), 'file')}. Undo takes it back."
            workspace.noted.emit(note + self._left_behind(file))

    def split(self) -> Dialog:
        workspace = self._workspace
        self._begin()
        name, before = workspace.file, workspace.snapshot
        texts = split_archetype(before, name)
        base, after = next(iter(texts)), before.edited(texts)
        state, diff, verdict = Picker("State", [Option(s, s) for s in State], width=12), DiffView(), label()

        def compare() -> None:
            shown = State(state.value)
            old, new = archetype_prompt(before, name, shown), archetype_prompt(after, base, shown)
            diff.compare(("Prompt before", "Prompt after"), old, new)
            verdict.setText("The prompts are the same." if old == new else "The prompts differ.")

        def commit() -> None:
            workspace.change("Split into layers", texts)
            workspace.work_on(base)

        state.picked.connect(compare)
        compare()
        body = panel(vbox(hbox(state, verdict, None), diff, stretch=diff))
        made = "\n".join(f"  {file}" for file, text in texts.items() if text is not None)
        text = (
            f"This makes a base file and its voice for each state, and keeps the original in legacy:\n{made}"
        )
        return open_dialog(self._window, "Split into layers", text, {"Split": commit, "Cancel": None}, body)

    def _left_behind(self, file: ProjectFile) -> str:
        """Only what the studio edits is deleted with a case, since only that can be undone."""
        folder = file.name.rpartition("/")[0]
        names = self._workspace.drafts.other_files(folder) if file.kind is FileKind.CASE else []
        more = f" and {len(names) - _NAMED} more" * (len(names) > _NAMED)
        return f" Other files stay in {folder}: {', '.join(names[:_NAMED])}{more}." if names else ""

    def _begin(self) -> None:
        """Selecting a heading leaves the last file open, and that is not the one that is meant."""
        focused = self._window.focusWidget()
        if isinstance(focused, Library) and focused.is_on_heading:
            raise StudioError("That is a heading. Select a file under it first.")
        self._workspace.flushing.emit()
