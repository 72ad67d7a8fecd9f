"""A game's state as one versioned value: where each interrogation stands, and not how it got there."""

import json
from dataclasses import replace

from studio.engine.interrogation import Interrogation
from studio.playtest.plain import adapter, plain
from studio.playtest.playthrough import Playthrough
from studio.project.json_files import as_object
from studio.project.loader import Project
from studio.schema.content import Content
from studio.schema.problems import NewerFormat, StudioError

FORMAT = 1
TYPE = "sleuth-studio-game"


def write_game(content: Content, playthrough: Playthrough) -> str:
    # A ledger names the multiplier for guilt, and the next turn starts a new one anyway.
    states = playthrough.states.values()
    interrogations = plain([replace(state, meter=replace(state.meter, ledger=())) for state in states])
    return json.dumps({"type": TYPE, "format": FORMAT, "case": content.id, "interrogations": interrogations})


def read_game(saved: str, project: Project) -> tuple[Content, Playthrough]:
    try:
        record = as_object(json.loads(saved))
        if record["type"] != TYPE:
            raise ValueError
        if record["format"] > FORMAT:
            raise NewerFormat("The saved game", record["format"], FORMAT)
        states = adapter(list[Interrogation]).validate_python(record["interrogations"])
        content = project.content(str(record["case"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise StudioError("This is not a saved game, or it is damaged.") from None
    playthrough = Playthrough()
    playthrough.states.update({state.suspect: _fitted(state, content) for state in states})
    return content, playthrough


def _fitted(state: Interrogation, content: Content) -> Interrogation:
    """The case may have been edited since."""
    settings = content.skills.tuning.settings
    return (
        state
        if state.approach in settings.approach
        else replace(state, approach=str(settings.default.approach))
    )
