"""The writer's own notes on a file, beside its fields."""

from studio.gui.controllers.navigator import Navigator
from studio.gui.controllers.project import ProjectController
from studio.gui.docks.editor.typing_box import TypingBox
from studio.gui.widgets.field_controls import typed_text
from studio.project.yaml_text import edits
from studio.project.yaml_text.tree import Form, Node

_PATH = ("notes",)


class NotesBox(TypingBox):
    step_label = "Edit notes"

    def __init__(self, project: ProjectController, navigator: Navigator) -> None:
        super().__init__(project, navigator, "Notes")
        self.setTabChangesFocus(True)
        self.setPlaceholderText("Your notes on this file. No model sees them.")

    def text_of(self, file_text: str) -> str:
        node = self._node()
        return "\n".join(_lines(node)) if node else ""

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
        file = self._project.snapshot.file(self.file)
        return file.root.find(_PATH) if file and file.root else None


def _lines(node: Node) -> list[str]:
    # YAML reads a note with a colon in it as a key and a value.
    if node.form is Form.MAPPING:
        pairs = zip(node.keys, node.children, strict=True)
        return [f"{key.value}: {'; '.join(_lines(inner))}".strip() for key, inner in pairs]
    if node.form is Form.LIST:
        return [line for child in node.children for line in _lines(child)]
    return [] if node.is_null else [node.value.strip()]
