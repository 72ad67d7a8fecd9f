"""What every suspect says about every topic, in one grid."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from studio.gui.controllers import Navigator, ProjectController
from studio.gui.widgets.editable_tree import EditableTree
from studio.gui.widgets.field_controls import Control, ProseControl
from studio.gui.widgets.wrapped_tree import Index, set_cell
from studio.project.editing.testimony_edits import set_line, topics_of
from studio.project.kinds import FileKind, case_of, kind_of
from studio.project.yaml_text.edits import Value
from studio.schema.cases import Suspect
from studio.schema.terms import Language, State

_TOPIC_WIDTH = 90
_NARROWEST = 190
_NO_SUSPECT = "What each suspect says about each topic appears here. Add a suspect first."
_NO_TOPIC = "Nobody has anything to say yet. Open a suspect, and add to their Testimony under Fields."


class ScriptGrid(EditableTree):
    def __init__(self, project: ProjectController, navigator: Navigator) -> None:
        super().__init__("Script", ("Topic",), wrapped=())
        self._project = project
        self._navigator = navigator
        self.state_shown = State.COOPERATIVE
        self._suspects: list[Suspect] = []
        self._topics: list[str] = []
        self._language = Language.ENGLISH
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)

    def refresh(self) -> None:
        content = self._project.find_content()
        self._suspects = list(content.suspects.values()) if content else []
        self._language = content.language if content else Language.ENGLISH
        self._topics = topics_of(self._suspects)
        self.hint = _NO_TOPIC if self._suspects else _NO_SUSPECT
        self.wrapped = range(1, len(self._suspects) + 1)
        self.setColumnCount(len(self._suspects) + 1)
        self.setHeaderLabels(["Topic", *(str(suspect.name) for suspect in self._suspects)])
        for item, topic in zip(self.items(len(self._topics)), self._topics, strict=True):
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            set_cell(item, 0, topic, tip=topic)
            item.setTextAlignment(0, Qt.AlignmentFlag.AlignTop)
            for column, suspect in enumerate(self._suspects, 1):
                entry = suspect.topic(topic)
                line = entry.line(self.state_shown) if entry else ""
                text, colour = (f"LIE  {line}", "error") if entry and entry.lie else (line, "text")
                set_cell(item, column, text if line else "—", colour if line else "muted")
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignTop)
        self._fit_columns()

    def activate(self) -> None:
        self.setCurrentIndex(self.currentIndex().siblingAtColumn(max(self.currentColumn(), 1)))
        super().activate()

    def control(self, parent: QWidget, index: Index) -> Control | None:
        if index.column() == 0:
            return None
        entry = self._suspects[index.column() - 1].topic(self._topics[index.row()])
        return ProseControl(parent, str(entry.line(self.state_shown)) if entry else "")

    def texts_with(self, index: Index, value: Value) -> dict[str, str]:
        suspect, topic = self._suspects[index.column() - 1], self._topics[index.row()]
        text = self._project.drafts.text(suspect.file) or ""
        text = set_line(text, suspect, topic, self.state_shown, str(value), self._suspects, self._language)
        return {suspect.file: text}

    def commit(self, index: Index, value: Value) -> None:
        # Undo acts on the open file, so the file that is edited here becomes the open one.
        self._navigator.open_quietly(self._suspects[index.column() - 1].file)
        self._project.change("Edit line", self.texts_with(index, value))

    def depends_on(self, names: set[str]) -> bool:
        # Every suspect has a say in the order of the rows and columns.
        cast = (name for name in names if kind_of(name, None) in (FileKind.CASE, FileKind.SUSPECT))
        return any(case_of(name) == self._project.case_id for name in cast)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        self.setColumnWidth(0, _TOPIC_WIDTH)
        share = (self.viewport().width() - _TOPIC_WIDTH) // max(len(self._suspects), 1)
        for column in self.wrapped:
            self.setColumnWidth(column, max(share, _NARROWEST))
