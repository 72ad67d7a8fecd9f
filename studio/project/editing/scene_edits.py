"""The edits that the map makes to a scene's text."""

from itertools import count

from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import Raw
from studio.schema.scenes import MAP_SIZE, Placed, Scene
from studio.schema.text import FieldPath

LISTS = {"actor": "actors", "prop": "props", "vignette": "vignettes"}


def move_item(text: str, thing: Placed, x: float, y: float) -> str:
    for key, value in (("x", x), ("y", y)):
        place = round(min(max(value, 0), MAP_SIZE))
        text = edits.set_value(text, (*_entry(thing), key), Raw(str(place)))
    return text


def add_item(text: str, scene: Scene, kind: str) -> tuple[str, str]:
    """The text with one more actor, prop or vignette, and its id."""
    taken, listed = {thing.id for thing in scene.placed()}, getattr(scene, LISTS[kind])
    new = next(name for number in count(len(listed) + 1) if (name := f"{kind}-{number}") not in taken)
    if not listed:
        return edits.set_value(text, (LISTS[kind],), [{"id": new}]), new
    last = _entry(listed[-1])
    path = last[:-1] if isinstance(last[-1], int) else last
    return edits.insert_item(text, path, len(listed), {"id": new}), new


def _entry(thing: Placed) -> FieldPath:
    return thing.id.source.path[:-1]
