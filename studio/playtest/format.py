"""The text of a playtest's file: JSON Lines, of which the first is a heading and the rest only grow."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Discriminator

from studio.playtest.events import Entry, Event, Reason, SavedPrompt, SavedTurn
from studio.playtest.tree import ROOT, Tree
from studio.schema.problems import NewerFormat, StudioError
from studio.support.json_values import adapter, plain

FORMAT = 1

_NO_PROMPT = SavedPrompt("", (), "")


@dataclass(frozen=True)
class PlaytestHeader:
    case: str
    title: str
    """The case's."""
    started: str
    """In ISO 8601."""


class Codec:
    """Most of a prompt repeats the suspect's last one, so only the difference is written."""

    def __init__(self) -> None:
        self._last: dict[str, SavedPrompt] = {}

    def copy(self) -> "Codec":
        twin = Codec()
        twin._last = dict(self._last)
        return twin

    def write(self, entry: Entry) -> bytes:
        record = plain(entry, leaving=SavedPrompt)
        if isinstance(turn := entry.event, SavedTurn):
            for attempt in record["event"]["attempts"]:
                attempt["prompt"] = self._shortened(attempt["prompt"], turn.suspect)
        return as_line(record)

    def read_into(self, tree: Tree, line: bytes) -> None:
        """Raises ValueError, and changes nothing, if the line is damaged."""
        try:
            record = json.loads(line)
            if "tip" in record:
                tree.tip = record["tip"] if record["tip"] == ROOT else tree.entries[record["tip"]].id
                return
            event = self._event(record.pop("event"))
            place = adapter(_Place).validate_python(record)
        except (LookupError, TypeError, AttributeError, RecursionError) as fault:
            raise ValueError from fault
        earlier = tree.entries.get(place.id)
        is_next = place.id == len(tree.entries) + 1 and ROOT <= place.parent < place.id
        if not (earlier.parent == place.parent if earlier else is_next):
            raise ValueError
        tree.put(Entry(place.id, place.parent, place.original, place.reason, event))
        tree.tip = tree.tip if earlier else place.id

    def _shortened(self, prompt: SavedPrompt, suspect: str) -> dict[str, Any]:
        last = self._last.get(suspect, _NO_PROMPT)
        self._last[suspect] = prompt
        first = prompt.history[:1]
        start = last.history.index(first[0]) if first and first[0] in last.history else 0
        pairs = enumerate(zip(last.history[start:], prompt.history, strict=False))
        most = min(len(last.history) - start, len(prompt.history))
        shared = next((count for count, (old, new) in pairs if old != new), most)
        return {
            "system": None if prompt.system == last.system else prompt.system,
            "repeats": [start, start + shared],
            "history": plain(prompt.history[shared:]),
            "latest": prompt.latest,
        }

    def _event(self, record: dict[str, Any]) -> Event:
        attempts = record.get("attempts", ())
        repeats = [attempt["prompt"].pop("repeats") for attempt in attempts]
        same = [attempt["prompt"]["system"] is None for attempt in attempts]
        for attempt in attempts:
            attempt["prompt"]["system"] = attempt["prompt"]["system"] or ""
        event: Event = adapter(Annotated[Event, Discriminator("kind")]).validate_python(record)
        if not isinstance(event, SavedTurn):
            return event
        if not 0 <= event.shown < len(attempts) or len(event.presented) != len(event.question.evidence):
            raise ValueError
        whole = []
        for attempt, (start, end), is_same in zip(event.attempts, repeats, same, strict=True):
            last, (system, added, latest) = self._last.get(event.suspect, _NO_PROMPT), attempt.prompt
            prompt = SavedPrompt(last.system if is_same else system, last.history[start:end] + added, latest)
            self._last[event.suspect] = prompt
            whole.append(replace(attempt, prompt=prompt))
        return replace(event, attempts=tuple(whole))


@dataclass(frozen=True)
class _Place:
    id: int
    parent: int
    original: int
    reason: Reason


def heading_line(heading: PlaytestHeader) -> bytes:
    return as_line({"format": FORMAT, **plain(heading)})


def read_heading(line: bytes) -> PlaytestHeader:
    """Raises StudioError with the reason why the file cannot be opened."""
    try:
        record = json.loads(line)
        if record["format"] > FORMAT:
            raise NewerFormat("It", record["format"], FORMAT)
        heading: PlaytestHeader = adapter(PlaytestHeader).validate_python(record)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise StudioError("Its first line is damaged, or it is not a playtest.") from None
    return heading


def as_line(record: Mapping[str, Any]) -> bytes:
    # Half an emoji, as a cut-off reply can end in, becomes its JSON escape.
    return (json.dumps(record, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
