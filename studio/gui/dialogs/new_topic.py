"""The dialog that turns a question into a topic, or into another way to ask about one."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from studio.engine.turn import Turn
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, form, open_dialog
from studio.gui.widgets.controls import Option, Picker
from studio.project.editing import topics


def open_topic_dialog(
    parent: QWidget, workspace: ProjectController, turn: Turn, made: Callable[[], object]
) -> Dialog:
    question, speaker = turn.context.question.words, turn.after.suspect
    suspect = workspace.content().suspect(speaker)
    topic = Picker("Topic", [Option("", "A new topic"), *(Option(e.id, e.id) for e in suspect.testimony)])
    name, says = QLineEdit(topics.suggested_id(question)), QLineEdit()
    says.setPlaceholderText("Their answer")
    fields = form({"Topic": topic, "Name": name, "Says": says})

    def show_fields() -> None:
        for field in (name, says):
            fields.setRowVisible(field, not topic.value)

    def add() -> None:
        current = workspace.content().suspect(speaker)
        text = workspace.drafts.text(current.file) or ""
        if topic.value:
            edited, topic_id = topics.with_question(text, current, topic.value, question), topic.value
        else:
            edited, topic_id = topics.with_topic(text, current, name.text(), question, says.text().strip())
        workspace.change("Add a topic", {current.file: edited})
        if entry := workspace.content().suspect(speaker).topic(topic_id):
            workspace.open(entry.id.source)
        made()

    topic.set_quietly(turn.topic or "")
    topic.picked.connect(show_fields)
    show_fields()
    message = f"From now on “{question}” raises this topic with {suspect.name}."
    dialog = open_dialog(parent, "Make this a topic", message, {"Add": add, "Cancel": None}, fields)
    (topic if topic.value else says).setFocus()
    return dialog
