"""The centre of the window: the open file as fields or as text, and the case's script."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSplitter, QTabWidget, QToolButton, QWidget

from studio.gui.controllers.project import ProjectController
from studio.gui.docks.editor.field_tree import FieldTree
from studio.gui.docks.editor.notes_box import NotesBox
from studio.gui.docks.editor.row_actions import RowActions
from studio.gui.docks.editor.script_grid import ScriptGrid
from studio.gui.docks.editor.text_view import TextView
from studio.gui.widgets.controls import Banner, Option, Picker, button, hbox, label, panel, vbox
from studio.gui.widgets.elided_label import ElidedLabel
from studio.gui.widgets.next_step import NextStep
from studio.project.editing.creating import copy_to_project
from studio.project.files import ProjectFile
from studio.project.kinds import SCHEMAS, SHIPPED, FileKind, is_shipped
from studio.schema.terms import Language, State
from studio.schema.text import Source

FIELDS, TEXT, SCRIPT = range(3)

_ROOM_FOR_NOTES = 720
_SHARES = (700, 260)
_TOOL_TEXTS = ("Add", "Duplicate", "Remove", "↑", "↓")
_KEYS_HELP = "Enter edits a field, and Insert adds to a list."


class EditorPane(QWidget):
    map_wanted = Signal()

    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self._chose_text = False
        self._chose_korean = False
        self.tree = FieldTree(workspace)
        self.row_actions = RowActions(self.tree)
        self.text = TextView(workspace)
        self.script = ScriptGrid(workspace)
        self.notes = NotesBox(workspace)
        self.korean = QCheckBox("Korean")
        self.korean.setToolTip("Show Korean beside English")
        self.show_notes = QCheckBox("Notes")
        self.script_state = Picker("State", [Option(state, state) for state in State], width=12)
        self.copy_button = button("Copy to project", self._copy_to_project)
        self.next_step = NextStep(workspace)
        self.banner = Banner(self.copy_button, self.next_step)
        self.error = Banner()
        self.title = ElidedLabel(cut=Qt.TextElideMode.ElideLeft)
        self.map_button = button("Map", self.map_wanted.emit, "Arrange this scene on its map")
        self.help = ElidedLabel()
        self.tabs = QTabWidget()
        self._split = QSplitter()
        self.text.setPlaceholderText("The open file's text appears here.")
        self._lay_out()

        self.korean.toggled.connect(self.tree.show_korean)
        self.korean.clicked.connect(self._choose_korean)
        self.show_notes.toggled.connect(self.notes.setVisible)
        self.show_notes.clicked.connect(lambda shown: (self.notes if shown else self.tree).setFocus())
        self.script_state.picked.connect(self.refresh)
        self.tabs.currentChanged.connect(self._switched)
        self.tabs.tabBarClicked.connect(self._chose_tab)
        self.tree.itemSelectionChanged.connect(self._show_help)
        self.text.cursorPositionChanged.connect(self._show_help)
        for signal in (workspace.changed, workspace.checked, workspace.saved):
            signal.connect(self.refresh)
        workspace.opened.connect(self._open)
        workspace.entered.connect(self.focus_current_tab)

    def refresh(self) -> None:
        """Only the tab in view is drawn."""
        name, drafts = self._workspace.file, self._workspace.drafts
        file = self._workspace.snapshot.file(name)
        self.title.setText(f"{name.removeprefix(SHIPPED)}{' (unsaved)' * (name in drafts.unsaved)}")
        self.map_button.setVisible(file is not None and file.kind is FileKind.SCENE)
        self.copy_button.setVisible(is_shipped(name))
        self.next_step.offer(not name)
        self.tree.hint = "" if name else "Open a file in the library, and its fields appear here."
        self.banner.show_message(self._notice(file), "accent" if is_shipped(name) or not name else "warning")
        error = file.fault if file and not drafts.why_locked(name) else None
        self.error.show_message(f"Line {error.source.line}: {error.message}" if error else "", "warning")
        self.help.setVisible(error is None)
        self.tabs.setTabText(TEXT, "Markdown" if name.endswith(".md") else "YAML")
        self.tabs.setTabEnabled(FIELDS, file is None or _has_fields(file))
        if self.tabs.currentIndex() == FIELDS:
            self.tree.refresh()
            self.notes.refresh()
            self.row_actions.refresh()
        elif self.tabs.currentIndex() == TEXT:
            self.text.refresh()
        else:
            self.script.state_shown = State(self.script_state.value)
            self.script.refresh()
        self._show_help()

    def choose_tab(self, index: int) -> None:
        if self.tabs.isTabEnabled(index):
            self._chose_tab(index)
            self.tabs.setCurrentIndex(index)
        self.focus_current_tab()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow editor, notes beside the tree would leave its values a word or two to a line."""
        super().resizeEvent(event)
        way = Qt.Orientation.Vertical if self.width() < _ROOM_FOR_NOTES else Qt.Orientation.Horizontal
        if way is not self._split.orientation():
            self._split.setOrientation(way)
            self._split.setSizes(_SHARES)

    def focus_current_tab(self) -> None:
        (self.tree, self.text, self.script)[self.tabs.currentIndex()].setFocus()

    def _lay_out(self) -> None:
        tools = []
        for entry, text in zip(self.row_actions.all, _TOOL_TEXTS, strict=True):
            entry.setIconText(text)
            entry.setToolTip(
                f"{entry.text()} ({entry.shortcut().toString(entry.shortcut().SequenceFormat.NativeText)})"
            )
            tool = QToolButton(autoRaise=True)
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tool.setDefaultAction(entry)
            tool.setAccessibleName(entry.text())
            tools.append(tool)
        self._split.addWidget(self.tree)
        self._split.addWidget(self.notes)
        self._split.setSizes(_SHARES)
        self.notes.hide()
        self.korean.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        bar = hbox(*tools, None, self.korean, self.show_notes)
        self.tabs.addTab(panel(vbox(bar, self._split, stretch=self._split, margin=2)), "Fields")
        self.tabs.addTab(self.text, "YAML")
        states = hbox(label("Lines for"), self.script_state, None)
        self.tabs.addTab(panel(vbox(states, self.script, margin=2)), "Script")
        font = self.title.font()
        font.setBold(True)
        self.title.setFont(font)
        self.help.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        self.setLayout(
            vbox(
                hbox(self.title, self.map_button, stretch=self.title),
                self.banner,
                self.tabs,
                self.error,  # Above the text, it would shift the line being typed as it came and went.
                self.help,
                stretch=self.tabs,
                margin=3,
            )
        )

    def _notice(self, file: ProjectFile | None) -> str:
        name, drafts = self._workspace.file, self._workspace.drafts
        if not name and not self._workspace.case_id:
            return "This project is empty. Start with a case: the death, its places and its evidence."
        if not name:
            return "Choose a file in the library, or make one with File ▸ New."
        if reason := drafts.why_locked(name):
            return reason
        if file is None:
            way_back = "Undo" if drafts.history.to_undo(name) else drafts.history.to_redo(name) and "Redo"
            return "This file is deleted." + f" {way_back} brings it back." * bool(way_back)
        return ""

    def _open(self, source: Source) -> None:
        file = self._workspace.snapshot.file(source.file)
        as_fields = file is None or (_has_fields(file) and not self._chose_text)
        self.tabs.setTabEnabled(FIELDS, True)
        if self.tabs.currentIndex() == (FIELDS if as_fields else TEXT):
            self.refresh()
        self.tabs.setCurrentIndex(FIELDS if as_fields else TEXT)
        if not as_fields or not self._show_field(source):
            self.tabs.setCurrentIndex(TEXT)
            self.text.go_to(source.line)

    def _show_field(self, source: Source) -> bool:
        """False for a place that only the text has, such as a comment."""
        snapshot = self._workspace.snapshot
        file, content = snapshot.file(source.file), self._workspace.find_content()
        is_korean_case = content is not None and content.language is Language.KOREAN
        has_both = bool(file and file.has_languages)
        # Left on for a file that is all Korean, the column would halve the room and call its text English.
        self.korean.setChecked(
            Language.KOREAN in source.path or (has_both if is_korean_case else self._chose_korean)
        )
        self.show_notes.setChecked(bool(self.notes.toPlainText()))
        if source.path[:1] in ((), ("notes",)):
            return bool(source.path) or source.line == 1
        return self.tree.reveal(source.path)

    def _choose_korean(self, is_shown: bool) -> None:
        self._chose_korean = is_shown

    def _chose_tab(self, index: int) -> None:
        self._workspace.flushing.emit()
        self._chose_text = index == TEXT

    def _switched(self) -> None:
        self._workspace.flushing.emit()
        self.refresh()

    def _show_help(self) -> None:
        """The help for what is selected or, if there is one, its problem."""
        text = "Double-click a line to edit it. An empty cell gives that suspect the topic."
        if self.tabs.currentIndex() == TEXT:
            problem = self.text.problems.get(self.text.line) or next(iter(self.text.problems.values()), None)
            text = f"Line {problem.source.line}: {problem.message}" if problem else f"Line {self.text.line}"
        elif self.tabs.currentIndex() == FIELDS:
            row = self.tree.row()
            here = (
                p
                for p in self._workspace.problems
                if row and p.source.file == self._workspace.file and p.source.path == row.cell.path
            )
            text = next((problem.message for problem in here), row.shape.help if row else _KEYS_HELP)
        has_subject = (
            self.script.topLevelItemCount() if self.tabs.currentIndex() == SCRIPT else self._workspace.file
        )
        self.help.setText(text if has_subject else "")

    def _copy_to_project(self) -> None:
        def copy() -> None:
            texts = copy_to_project(self._workspace.snapshot, self._workspace.file)
            self._workspace.change("Copy to project", texts)
            self._workspace.work_on(next(iter(texts)))

        self._workspace.attempt(copy)


def _has_fields(file: ProjectFile) -> bool:
    return file.kind in SCHEMAS and (file.fault is None or file.is_empty)
