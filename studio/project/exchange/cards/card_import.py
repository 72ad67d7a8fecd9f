"""Import a character card as an archetype that has the card's lorebook as its memories."""

import json
from collections.abc import Iterator

from studio.project.exchange.cards.converter import (
    EXTENSION,
    IMPORTED_KEY,
    CharacterConverter,
    character_name,
    encode_kept,
)
from studio.project.exchange.cards.lorebook_import import import_entries
from studio.project.exchange.cards.prose import MACRO, wording_for
from studio.project.exchange.pending_import import PendingImport, safe_id, short_list
from studio.project.kinds import FileKind
from studio.project.storage.json_files import Json, as_object, as_objects, as_text, without
from studio.schema.phrasing import counted

BOOK = "character_book"
V1_FIELDS = ("name", "description", "personality", "scenario", "first_mes", "mes_example")

_FOLDER = "skills/archetypes"
# What Pygmalion and text-generation-webui call a card's fields.
_OTHER_TOOLS_NAMES = {
    "char_name": "name",
    "char_persona": "description",
    "world_scenario": "scenario",
    "char_greeting": "first_mes",
    "example_dialogue": "mes_example",
    "bot": "name",
    "context": "description",
    "greeting": "first_mes",
}
_CREDITS = ("creator", "creator_notes")
_NEWEST_SPEC = 3
_MAX_KEPT_BYTES = 200_000


def is_card(card: Json) -> bool:
    fields = _fields(card)
    return as_text(card.get("spec")).startswith("chara_card") or (
        sum(key in fields for key in V1_FIELDS) > 1 and ("entries" not in fields or "first_mes" in fields)
    )


def has_card_keys(data: Json) -> bool:
    """Whether it has a key that a card would, and none of a project's own files."""
    return any(key in data for key in (*_OTHER_TOOLS_NAMES, "spec", "first_mes", "mes_example"))


def import_card(card: Json, stem: str, pending: PendingImport) -> None:
    fields = _fields(card)
    book = fields.pop(BOOK) if isinstance(fields.get(BOOK), dict) else None
    wording = wording_for(as_text([fields.get(key) for key in V1_FIELDS]), pending.project)
    converter = CharacterConverter(wording)
    data = converter.from_card(fields)
    title = as_text(data.get("name"))[:200] or stem
    file_id = pending.layer_id(FileKind.ARCHETYPE, _FOLDER, safe_id(title, stem, "character"))
    head = {"name": _unused_name(title, file_id, pending), "type": "archetype"}
    data = without(data, "aliases", "memories") | head
    file = f"{_FOLDER}/{file_id}.yaml"
    pending.texts[file] = ""  # It is the main file, but can be written only once its memories have names.
    pending.notes += _losses(card, fields, data)
    memories = import_entries(book, file_id, character_name(fields) or title, pending) if book else []

    kept = converter.kept_fields(fields, data)
    kept["outer"] = _outer(card)
    kept["book"] = None if book is None else without(book, "entries")
    if dropped := [key for part in ("fields", "outer", "book") for key in _drop_large(kept[part] or {})]:
        pending.notes.append(f"Too large to keep for an export: {short_list(dropped)}.")
    credit = [
        f"{key.replace('_', ' ').capitalize()}: {text}"
        for key in _CREDITS
        if (text := as_text(fields.get(key)))
    ]
    tail = {key: value for key, value in (("memories", memories), ("notes", credit)) if value}
    pending.add(file, head | data | tail | {IMPORTED_KEY: encode_kept(kept)})
    with_book = f", with {counted(len(memories), 'memory')}" if memories else ""
    pending.description = f"“{title[:60]}” as the archetype {file_id}{with_book}"
    pending.notes.append(f"To question them, make a suspect whose archetype is {file_id}.")


def _fields(card: Json) -> Json:
    """A card's fields under the usual names. V1 has no `data` around them."""
    fields = as_object(card.get("data")) or without(card, "spec", "spec_version", "data")
    return {new: fields[old] for old, new in _OTHER_TOOLS_NAMES.items() if old in fields} | fields


def _outer(card: Json) -> Json:
    """What lies beside `data`. For older readers, some of it only repeats what is inside."""
    inner = as_object(card.get("data"))
    outer = without(card, "data") if inner else {}
    repeats = [key for key in V1_FIELDS if key in outer and outer[key] == inner.get(key)]
    return {"fields": without(outer, *repeats), "repeats": repeats}


def _unused_name(title: str, file_id: str, pending: PendingImport) -> str:
    """The title, or the id if an archetype has it. Each part of a name between commas is a name too."""
    others = [part for part in (title, *title.split(",")) if safe_id(part) != file_id]
    if not any(pending.answers_to(FileKind.ARCHETYPE, part.strip()) for part in others if part.strip()):
        return title
    pending.notes.append(f"Another archetype answers to “{title[:60]}”, so this one is called {file_id}.")
    return file_id


def _drop_large(kept: Json) -> Iterator[str]:
    """Delete the values that are too large to keep, usually pictures and sounds, and yield their keys."""
    for key, value in list(kept.items()):
        if isinstance(value, dict):
            yield from _drop_large(value)
        elif len(json.dumps(value, ensure_ascii=False).encode()) > _MAX_KEPT_BYTES:
            del kept[key]
            yield key


def _losses(card: Json, fields: Json, data: Json) -> Iterator[str]:
    version = as_text(card.get("spec_version")).partition(".")[0][:9]
    if version.isdecimal() and int(version) > _NEWEST_SPEC:
        yield f"The card is of version {version}, and was read as version {_NEWEST_SPEC}."
    used = (*CharacterConverter.shared, *_CREDITS, *_OTHER_TOOLS_NAMES, "nickname", "extensions")
    unused = [key for key, value in fields.items() if value and key not in used]
    if without(as_object(fields.get("extensions")), EXTENSION):
        unused.append("extensions")
    if unused:
        yield f"Kept for an export, but in no prompt: {short_list(unused)}."
    replies = [example.get("response") for example in as_objects(data.get("few_shot_examples"))]
    if macros := MACRO.findall(as_text([data.get("definition"), data.get("personality"), replies])):
        yield f"These macros stay as text: {short_list(macros)}."
