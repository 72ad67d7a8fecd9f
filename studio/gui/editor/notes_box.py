"""The writer's own notes on a file, beside its fields."""

from studio.gui.editor.controls import typed_text
from studio.gui.editor.typing_box import TypingBox
from studio.gui.workspace import Workspace
from studio.project.yaml_text import edits
from studio.project.yaml_text.tree import Form, Node

_PATH = ("notes",)


class NotesBox(TypingBox):
    step_label = "Edit notes"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "Notes")
        self.setTabChangesFocus(True)
        self.setPlaceholderText("Your notes on this file. No model sees them.")

    def text_of(self, file_text: str) -> str:
        node = self._node()
        if node is None or node.is_null:
            return ""
        return "\n".join(part.value.strip() for part in node.walk() if part.value)

    def shows(self, text: str) -> bool:
        return text.split() == typed_text(self).split()

    def with_typed(self, file_text: str, typed: str) -> str:
        node = self._node()
        if not typed.strip():
            return edits.remove(file_text, _PATH) if node else file_text
        if node and node.form is Form.LIST:
            return edits.set_value(file_text, _PATH, [line for line in typed.split("\n") if line.strip()])
        ending = "\n" if node and node.value.endswith("\n") else ""
        return edits.set_value(file_text, _PATH, typed.rstrip() + ending)

    def _node(self) -> Node | None:
        file = self.workspace.project.file(self.file)
        return file.root.find(_PATH) if file and file.root else None
