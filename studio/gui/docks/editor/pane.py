"""The centre of the window: the open file as fields or as text, and the case's script."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSplitter, QTabWidget, QToolButton, QWidget

from studio.gui.controllers import CommandRunner, Navigator, Notifier, PendingEdits, ProjectController
from studio.gui.docks.editor.field_tree import FieldTree
from studio.gui.docks.editor.row_actions import RowActions
from studio.gui.docks.editor.script_grid import ScriptGrid
from studio.gui.docks.editor.text_view import TextView
from studio.gui.docks.editor.typing_box import NotesBox
from studio.gui.widgets.controls import (
    STATE_OPTIONS,
    Banner,
    ElidedLabel,
    NextStepButton,
    Picker,
    button,
    label,
    named,
)
from studio.gui.widgets.layout import add_tabs, hbox, panel, vbox
from studio.gui.widgets.theme import font_of
from studio.project.editing.creating import copy_to_project
from studio.project.kinds import SCHEMAS, SHIPPED, FileKind, is_shipped
from studio.project.loading.project_file import ProjectFile
from studio.schema.terms import Language, State
from studio.schema.text import Source

FIELDS, TEXT, SCRIPT = range(3)

_ROOM_FOR_NOTES = 720
_SPLIT_SIZES = (700, 260)
_TOOL_TEXTS = ("Add", "Duplicate", "Remove", "↑", "↓")
_KEYS_HELP = "Enter edits a field, and Insert adds to a list."


class EditorPane(QWidget):
    map_requested = Signal()

    def __init__(
        self,
        project: ProjectController,
        navigator: Navigator,
        edits: PendingEdits,
        commands: CommandRunner,
        notifier: Notifier,
    ) -> None:
        super().__init__()
        self._project = project
        self._navigator = navigator
        self._edits = edits
        self._chose_text = False
        self._chose_korean = False
        self.tree = FieldTree(project, navigator, notifier)
        self.row_actions = RowActions(self.tree, project, navigator, commands)
        self.text = TextView(project, navigator)
        self.script = ScriptGrid(project, navigator)
        self.notes = NotesBox(project, navigator)
        edits.register(self.tree, self.text, self.script, self.notes)
        self.korean = QCheckBox("Korean")
        self.korean.setToolTip("Show Korean beside English")
        self.show_notes = QCheckBox("Notes")
        self.script_state = Picker("State", STATE_OPTIONS, width=12)
        self.copy_button = button("Copy to project", partial(commands.run, self._copy_to_project))
        self.next_step = NextStepButton()
        self.banner = Banner(self.copy_button, self.next_step)
        self.error = Banner()
        self.title = ElidedLabel(cut=Qt.TextElideMode.ElideLeft)
        self.map_button = button("Map", self.map_requested.emit, "Arrange this scene on its map")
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
        for signal in (project.changed, project.checked, project.saved):
            signal.connect(self.refresh)
        navigator.location_changed.connect(self._open)

    def refresh(self) -> None:
        """Draw the tab that is in view."""
        name, drafts = self._navigator.file, self._project.drafts
        file = self._project.snapshot.file(name)
        self.title.setText(f"{name.removeprefix(SHIPPED)}{' (unsaved)' * (name in drafts.unsaved)}")
        self.map_button.setVisible(file is not None and file.kind is FileKind.SCENE)
        self.copy_button.setVisible(is_shipped(name))
        self.next_step.show_for(None if name else self._project.missing_kind)
        self.tree.hint = "" if name else "Open a file in the library, and its fields appear here."
        self.banner.show_message(self._notice(file), "accent" if is_shipped(name) or not name else "warning")
        error = file.problem if file and not drafts.why_locked(name) else None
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
        # In a narrow editor, notes beside the tree would leave its values a word or two to a line.
        super().resizeEvent(event)
        way = Qt.Orientation.Vertical if self.width() < _ROOM_FOR_NOTES else Qt.Orientation.Horizontal
        if way is not self._split.orientation():
            self._split.setOrientation(way)
            self._split.setSizes(_SPLIT_SIZES)

    def focus_current_tab(self) -> None:
        (self.tree, self.text, self.script)[self.tabs.currentIndex()].setFocus()

    def _lay_out(self) -> None:
        tools = []
        for entry, text in zip(self.row_actions.all, _TOOL_TEXTS, strict=True):
            entry.setIconText(text)
            keys = entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            entry.setToolTip(f"{entry.text()} ({keys})")
            tool = named(entry.text(), QToolButton(autoRaise=True))
            tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            tool.setDefaultAction(entry)
            tools.append(tool)
        self._split.addWidget(self.tree)
        self._split.addWidget(self.notes)
        self._split.setSizes(_SPLIT_SIZES)
        self.notes.hide()
        self.korean.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        bar = hbox(*tools, None, self.korean, self.show_notes)
        fields = panel(vbox(bar, self._split, stretch=self._split, margin=2))
        script = panel(vbox(hbox(label("Lines for"), self.script_state, None), self.script, margin=2))
        add_tabs(self.tabs, {"Fields": fields, "YAML": self.text, "Script": script})
        self.title.setFont(font_of(self.title, bold=True))
        self.help.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        top = hbox(self.title, self.map_button, stretch=self.title)
        # Above the text, the error would shift the line being typed as it came and went.
        self.setLayout(vbox(top, self.banner, self.tabs, self.error, self.help, stretch=self.tabs, margin=3))

    def _notice(self, file: ProjectFile | None) -> str:
        name, drafts = self._navigator.file, self._project.drafts
        if not name and not self._project.case_id:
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
        file = self._project.snapshot.file(source.file)
        as_fields = file is None or (_has_fields(file) and not self._chose_text)
        self.tabs.setTabEnabled(FIELDS, True)
        if self.tabs.currentIndex() == (FIELDS if as_fields else TEXT):
            self.refresh()
        self.tabs.setCurrentIndex(FIELDS if as_fields else TEXT)
        if not as_fields or not self._show_field(source):
            self.tabs.setCurrentIndex(TEXT)
            self.text.go_to(source.line)

    def _show_field(self, source: Source) -> bool:
        """Select a field. Returns False for a place that only the text has, such as a comment."""
        snapshot = self._project.snapshot
        file, content = snapshot.file(source.file), self._project.find_content()
        is_korean_case = content is not None and content.language is Language.KOREAN
        has_both = bool(file and file.has_languages)
        # Left on for a file that is all Korean, the column would halve the room and call its text English.
        wants_korean = has_both if is_korean_case else self._chose_korean
        self.korean.setChecked(Language.KOREAN in source.path or wants_korean)
        self.show_notes.setChecked(bool(self.notes.toPlainText()))
        if source.path[:1] in ((), ("notes",)):
            return bool(source.path) or source.line == 1
        return self.tree.reveal(source.path)

    def _choose_korean(self, is_shown: bool) -> None:
        self._chose_korean = is_shown

    def _chose_tab(self, index: int) -> None:
        self._edits.commit()
        self._chose_text = index == TEXT

    def _switched(self) -> None:
        self._edits.commit()
        self.refresh()

    def _show_help(self) -> None:
        """Show the help for what is selected or, if there is one, its problem."""
        text = "Double-click a line to edit it. An empty cell gives that suspect the topic."
        if self.tabs.currentIndex() == TEXT:
            problem = self.text.problems.get(self.text.line) or next(iter(self.text.problems.values()), None)
            text = f"Line {problem.source.line}: {problem.message}" if problem else f"Line {self.text.line}"
        elif self.tabs.currentIndex() == FIELDS:
            row = self.tree.row()
            place = (self._navigator.file, row.cell.path) if row else None
            here = (one for one in self._project.problems if (one.source.file, one.source.path) == place)
            text = next((problem.message for problem in here), row.shape.help if row else _KEYS_HELP)
        is_script = self.tabs.currentIndex() == SCRIPT
        has_subject = self.script.topLevelItemCount() if is_script else self._navigator.file
        self.help.setText(text if has_subject else "")

    def _copy_to_project(self) -> None:
        texts = copy_to_project(self._project.snapshot, self._navigator.file)
        self._project.change("Copy to project", texts)
        self._navigator.open(Source(next(iter(texts))), focus=True)


def _has_fields(file: ProjectFile) -> bool:
    return file.kind in SCHEMAS and (file.problem is None or file.is_empty)
