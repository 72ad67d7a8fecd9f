"""The dialog that begins an interrogation from any state."""

from collections.abc import Callable

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from studio.engine.character import character_of
from studio.engine.start import begin
from studio.engine.suspicion import SCALE
from studio.gui.dialogs.dialog import Dialog, confirm
from studio.gui.widgets.controls import STATE_OPTIONS, CheckList, Option, Picker, plain_options
from studio.gui.widgets.layout import form
from studio.schema.content import Content
from studio.schema.plans import Start
from studio.schema.terms import State
from studio.schema.text import Text

_AS_USUAL = -1
_GUILT = {"": None, "guilty": True, "innocent": False}


def open_start_dialog(
    parent: QWidget, content: Content, suspect: str, last: Start, restart: Callable[[Start], None]
) -> Dialog:
    character = character_of(content, suspect)
    suspicion = QDoubleSpinBox(minimum=_AS_USUAL, maximum=SCALE, decimals=1)
    suspicion.setSpecialValueText("As usual")
    suspicion.setValue(_AS_USUAL if last.suspicion is None else last.suspicion)
    mood = Picker("Mood", [Option("", "From the suspicion"), *STATE_OPTIONS])
    mood.set_quietly(last.mood or "")
    guilt = Picker("Guilt", [Option(key, key.capitalize() or "As written") for key in _GUILT])
    guilt.set_quietly(next(key for key, value in _GUILT.items() if value is last.guilty))
    own = [memory.name for memory in character.memories if not memory.always_on]
    template = content.skills.tuning.contradictions.template
    caught = [Option(template, "Just caught out")] if template in content.memories else []
    memories = CheckList([*plain_options(own), *caught], last.memories)
    held = content.starting_evidence
    hidden = [Option(item.id, item.label) for item in content.case.evidence if item.id not in held]
    evidence = CheckList(hidden, last.evidence)

    def commit() -> None:
        start = Start(
            suspicion=suspicion.value() if suspicion.value() >= 0 else None,
            mood=State(mood.value) if mood.value else None,
            guilty=_GUILT[guilt.value],
            memories=tuple(map(Text, memories.ticked())),
            evidence=tuple(map(Text, evidence.ticked())),
        )
        begin(content, suspect, start=start)  # A start that cannot be played is refused here.
        restart(start)

    fields = {"Suspicion": suspicion, "Mood": mood, "Guilt": guilt}
    lists = {"Active memories": memories, "Evidence in hand": evidence}
    layout = form({**fields, **lists})
    for ticks in lists.values():
        layout.setRowVisible(ticks, ticks.count() > 0)
    text = f"{character.suspect.name} is questioned afresh from this moment. Earlier turns are kept."
    return confirm(parent, "Start anywhere", text, "Start", commit, layout)
