"""The dialog that turns a question into a topic, or into another way to ask about one."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from studio.engine.turn import Turn
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Dialog, confirm
from studio.gui.widgets.controls import Option, Picker
from studio.gui.widgets.layout import form
from studio.project.editing.testimony_edits import add_question, add_topic, suggested_id
from studio.schema.text import NOWHERE, Source


def open_topic_dialog(
    parent: QWidget, project: ProjectController, turn: Turn, on_added: Callable[[Source], object]
) -> Dialog:
    question, speaker = turn.context.question.words, turn.after.suspect
    suspect = project.content().suspect(speaker)
    topic = Picker("Topic", [Option("", "A new topic"), *(Option(e.id, e.id) for e in suspect.testimony)])
    name, says = QLineEdit(suggested_id(question)), QLineEdit(placeholderText="Their answer")
    fields = form({"Topic": topic, "Name": name, "Says": says})

    def show_fields() -> None:
        for field in (name, says):
            fields.setRowVisible(field, not topic.value)

    def add() -> None:
        current = project.content().suspect(speaker)
        text = project.drafts.text(current.file) or ""
        if topic.value:
            edited, topic_id = add_question(text, current, topic.value, question), topic.value
        else:
            edited, topic_id = add_topic(text, current, name.text(), question, says.text().strip())
        project.change("Add a topic", {current.file: edited})
        entry = project.content().suspect(speaker).topic(topic_id)
        on_added(entry.id.source if entry else NOWHERE)

    topic.set_quietly(turn.topic or "")
    topic.picked.connect(show_fields)
    show_fields()
    message = f"From now on “{question}” raises this topic with {suspect.name}."
    dialog = confirm(parent, "Make this a topic", message, "Add", add, fields)
    (topic if topic.value else says).setFocus()
    return dialog
