"""A case's testimony as a grid of suspects against topics."""

from collections import Counter
from collections.abc import Sequence

from studio.language.text import has_hangul
from studio.project.editing.creating import list_path
from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Value
from studio.schema.cases import Suspect
from studio.schema.terms import Language, State


def topics_of(suspects: Sequence[Suspect]) -> list[str]:
    """All the suspects' topics, with the most widely shared first."""
    return [topic for topic, _ in Counter(str(e.id) for s in suspects for e in s.testimony).most_common()]


def set_line(
    text: str,
    suspect: Suspect,
    topic: str,
    state: State,
    line: str,
    cast: Sequence[Suspect],
    language: Language,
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
    inside = range(len(entry.id.source.path), len(path))
    split = next((index for index in reversed(inside) if path[index] in tuple(Language)), None)
    written = _language_of(shown) if split is None else Language(str(path[split]))
    # The other language only stands in for a missing line. Typing in that language corrects it.
    if written and written not in (language, _language_of(line)):
        if not line:
            return text
        if split is not None:
            path = (*path[:split], language.value, *path[split + 1 :])
        elif path == shown.source.path:
            text, path = edits.nest(text, path, written.value), (*path, language.value)
    return edits.set_value(text, path, line)


def _language_of(line: str) -> Language | None:
    return Language.KOREAN if has_hangul(line) else Language.ENGLISH if any(map(str.isalpha, line)) else None
