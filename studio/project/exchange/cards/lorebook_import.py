"""Import a lorebook, or a World Info file, as memories."""

from collections.abc import Callable, Iterator, Sequence

from studio.project.exchange.cards.converter import IMPORTED_KEY, encode_kept, studio_extension
from studio.project.exchange.cards.entries import (
    DECORATOR,
    PATTERN,
    EntryConverter,
    as_count,
    as_number,
    flattened,
    is_enabled,
    keys_of,
)
from studio.project.exchange.cards.prose import MACRO, wording_for
from studio.project.exchange.pending_import import PendingImport, safe_id, short_list, unique_ids
from studio.project.kinds import FileKind
from studio.project.storage.json_files import Json, as_flag, as_object, as_objects, as_text
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError

MAX_ENTRIES = 2000

# Small enough that always-on memories stay below those that fire.
_PRIORITY_SPAN = 49

_LOSSES: dict[str, Callable[[Json], object]] = {
    "Switched off there, so marked “template” and never active": lambda entry: not is_enabled(entry),
    "Keys that are /patterns/ are left out of": lambda entry: any(map(PATTERN.fullmatch, keys_of(entry))),
    "Secondary keys are not used, so one main key is enough to fire": lambda entry: (
        as_flag(entry.get("selective"))
        and (keys_of(entry, "secondary_keys") or keys_of(entry, "keysecondary"))
    ),
    "Letter case is ignored in the keys of": lambda entry: any(
        as_flag(_setting(entry, key)) for key in ("case_sensitive", "caseSensitive")
    ),
    "Chance and delay are not used, so a key always fires": lambda entry: (
        as_count(_setting(entry, "delay"))
        or (
            as_flag(_setting(entry, "useProbability", True))
            and as_count(_setting(entry, "probability", 100)) < 100
        )
    ),
    "The limit to certain characters is not used in": lambda entry: any(
        as_object(_setting(entry, "characterFilter")).get(key) for key in ("names", "tags")
    ),
    "No text was found in": lambda entry: not as_text(entry.get("content")) and not studio_extension(entry),
    "Lines that start with @@ are left out of": lambda entry: DECORATOR.search(as_text(entry.get("content"))),
}


def import_world_info(book: Json, stem: str, pending: PendingImport) -> None:
    title = as_text(book.get("name")) or stem
    names = import_entries(book, safe_id(title, stem, "lore"), "", pending)
    if not names:
        raise StudioError("This lorebook has no entries.")
    pending.description = f"the lorebook “{title[:60]}” as {counted(len(names), 'memory')}"
    pending.notes.append(
        "Nobody has these memories yet. Add them under Memories, in a suspect or an archetype."
    )


def import_entries(book: Json, owner: str, character: str, pending: PendingImport) -> list[str]:
    """Add a memory for each entry, and return their names in the book's order."""
    entries = list(map(flattened, as_objects(book.get("entries"))))
    if len(entries) > MAX_ENTRIES:
        raise StudioError(f"The lorebook has {len(entries):,} entries, and the limit is {MAX_ENTRIES:,}.")
    folder = pending.folder("skills/memories", owner)
    wanted_names = unique_ids(_wanted_name(entry, owner) for entry in entries)
    memories: dict[str, Json] = {}
    for entry, wanted, step in zip(entries, wanted_names, _priority_steps(entries), strict=True):
        converter = EntryConverter(wording_for(as_text(entry.get("content")), pending.project), character)
        name = pending.layer_id(FileKind.MEMORY, folder, wanted)
        data = {"name": name, "type": "memory"} | converter.from_card(entry) | {"name": name}
        if step and not studio_extension(entry):
            priorities = pending.skills.tuning.priorities
            base = priorities.relationship if as_flag(entry.get("constant")) else priorities.evidence
            data["priority"] = float(f"{base + step:.2f}") if (base + step) % 1 else int(base + step)
        memories[name] = data
        kept = encode_kept(converter.kept_fields(entry, data))
        pending.add(f"{folder}/{name}.yaml", {**data, IMPORTED_KEY: kept})
    pending.notes += _losses(dict(zip(memories, entries, strict=True)), memories)
    return list(memories)


def _wanted_name(entry: Json, owner: str) -> str:
    titles = (as_text(entry.get("comment")), as_text(entry.get("name")), *keys_of(entry)[:1], "entry")
    title = safe_id(*(title[:40] for title in titles))
    own = as_text(as_object(studio_extension(entry).get("file")).get("name"))
    name = safe_id(own, f"{owner[:24]}-{title.removeprefix(f'{owner}-')}")
    return f"{name}-entry" if name.endswith("-template") else name


def _priority_steps(entries: Sequence[Json]) -> list[float]:
    """What each entry adds to its priority. A later place in the prompt weighs more, as a priority does."""
    orders = [as_number(entry.get("insertion_order")) for entry in entries]
    ranks = {order: rank for rank, order in enumerate(sorted(set(orders)))}
    return [ranks[order] * min(1, _PRIORITY_SPAN / len(ranks)) for order in orders]


def _setting(entry: Json, key: str, usual: object = None) -> object:
    """Look a setting up in the entry and then in its extensions, since tools differ on where it goes."""
    found = (entry.get(key), entry["extensions"].get(key))
    return next((value for value in found if value is not None), usual)


def _losses(entries: dict[str, Json], memories: dict[str, Json]) -> Iterator[str]:
    for loss, applies in _LOSSES.items():
        if names := [name for name, entry in entries.items() if applies(entry)]:
            yield f"{loss}: {short_list(names)}."
    if names := [name for name in entries if memories[name].get("template") and is_enabled(entries[name])]:
        yield f"With no key that can fire them, marked “template” and never active: {short_list(names)}."
    behaviours = {name: as_object(data.get("behavior_override")) for name, data in memories.items()}
    if names := [name for name in behaviours if MACRO.search(as_text(behaviours[name].get("mindset")))]:
        yield f"Macros other than {{{{char}}}} and {{{{user}}}} stay as text in: {short_list(names)}."
    if len(entries) > 1:
        yield "A question fires one memory at most, and only the detective's words are searched for keys."
