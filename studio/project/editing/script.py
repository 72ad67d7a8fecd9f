"""A case's testimony as a grid of suspects against topics."""

from collections import Counter
from collections.abc import Sequence

from studio.project.editing.creating import list_path
from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Value
from studio.schema.cases import Suspect
from studio.schema.terms import State


def topics_of(suspects: Sequence[Suspect]) -> list[str]:
    """The topics that most suspects share come first."""
    return [topic for topic, _ in Counter(str(e.id) for s in suspects for e in s.testimony).most_common()]


def set_line(
    text: str, suspect: Suspect, topic: str, state: State, line: str, cast: Sequence[Suspect]
) -> str:
    """Write what the suspect says in this state. One text for all states stays one text."""
    entry = suspect.topic(topic)
    if entry is None and not line:
        return text
    if entry is None:
        others = (other.topic(topic) for other in cast)
        asked: list[Value] = next(([*map(str, other.asked)] for other in others if other), [])
        new: Value = {"id": topic, "asked": asked, "says": line}
        return edits.insert_item(text, list_path(suspect, "testimony"), len(suspect.testimony), new)
    if not entry.says:
        return edits.set_value(text, (*entry.id.source.path[:-1], "says"), line)
    shown = entry.says.get(state) or next(iter(entry.says.values()))
    path = shown.source.path
    by_state = next(
        (index for index, step in enumerate(path) if str(step).upper() in State.__members__), None
    )
    if state not in entry.says and by_state is not None:
        path = (*path[:by_state], state.value)
    return edits.set_value(text, path, line)
