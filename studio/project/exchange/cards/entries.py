"""A lorebook's entry as a memory, and back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from studio.project.exchange.cards.crossing import Crossing, is_edited
from studio.project.exchange.cards.prose import labelled, paragraphs, plain_text
from studio.project.exchange.data import filled
from studio.project.json_files import Json, as_flag, as_object, as_text
from studio.schema.layers import MemoryType
from studio.schema.tuning import Wording

PATTERN = re.compile(r"/.+/[a-z]*")
DECORATOR = re.compile(r"^@@.*\n?", re.MULTILINE)

_TIMERS = ("sticky", "cooldown")
_MESSAGES_A_TURN = 2
_LONGEST_TIMER = 10_000
_USUAL_ORDER = 100
_WORLD_INFO_NAMES = {"uid": "id", "key": "keys", "keysecondary": "secondary_keys", "order": "insertion_order"}
_OTHER_TOOLS_NAMES = {
    "text": "content",
    "entry": "content",
    "keywords": "keys",
    "displayName": "comment",
    "forceActivation": "constant",
}
"""NovelAI's and Agnai's."""
_BOOK_NAMES = {*_WORLD_INFO_NAMES.values(), "content", "comment", "name", "constant", "selective", "enabled"}


@dataclass
class EntryCrossing(Crossing):
    wording: Wording
    character: str
    guilty: bool | None = None
    evidence: Mapping[str, str] = field(default_factory=dict)
    """Names by id. In a chat, naming a thing is the only way to present it."""
    shared = {  # noqa: RUF012 (it is a class variable of the base)
        "keys": ("triggers.keywords",),
        "constant": ("triggers", "type"),
        "enabled": ("template",),
        "content": (
            "behavior_override.mindset",
            "behavior_override.mandatory_patterns",
            "behavior_override.forbidden_patterns",
            "guidelines",
            "tendencies",
            "special_behaviors",
            "forbidden",
            "phrases",
            "examples",
        ),
        "insertion_order": ("priority",),
        "sticky": ("effects.duration_turns",),
        "cooldown": ("effects.cooldown_turns",),
    }

    def read(self, fields: Mapping[str, object]) -> Json:
        is_constant = as_flag(fields.get("constant"))
        keywords = [
            word
            for key in keys_of(fields)
            if not PATTERN.fullmatch(key) and any(map(str.isalnum, word := self._plain(key)))
        ]
        sticky, cooldown = (whole(fields.get(timer)) for timer in _TIMERS)
        # A cooldown there starts when the entry stops being sticky, and here when the memory fires.
        effects = {
            "duration_turns": 1 + sticky // _MESSAGES_A_TURN if sticky >= _MESSAGES_A_TURN else None,
            "cooldown_turns": (sticky + cooldown) // _MESSAGES_A_TURN if cooldown else None,
        }
        return filled(
            {
                "type": (MemoryType.RELATIONSHIP if is_constant else MemoryType.EVIDENCE).value,
                "template": None if is_enabled(fields) and (is_constant or keywords) else True,
                "triggers": None if is_constant else {"keywords": list(dict.fromkeys(keywords))},
                "effects": None if is_constant else effects,
                "behavior_override": {
                    "mindset": self._plain(DECORATOR.sub("", as_text(fields.get("content"))))
                },
            }
        )

    def inward(self, fields: Json) -> Json:
        """The order of an entry that this program wrote is a priority. Any other is only a rank."""
        data = super().inward(fields)
        if is_edited(fields, "insertion_order"):
            data["priority"] = whole(fields.get("insertion_order"))
        return data

    def write(self, data: Json) -> Json:
        triggers, effects = as_object(data.get("triggers")), as_object(data.get("effects"))
        shown = [self.evidence[name] for name in _list(triggers, "evidence_ids") if name in self.evidence]
        is_theirs = self.guilty is None or triggers.get("requires_guilty") in (None, self.guilty)
        sticky = _MESSAGES_A_TURN * max(whole(effects.get("duration_turns")) - 1, 0)
        cooldown = max(_MESSAGES_A_TURN * whole(effects.get("cooldown_turns")) - sticky, 0)
        return {
            "keys": list(dict.fromkeys([*_list(triggers, "keywords"), *shown])),
            "content": self._content(data),
            "constant": "triggers" not in data and data.get("type") != MemoryType.EVIDENCE,
            "enabled": is_theirs and not data.get("template"),
            "insertion_order": whole(data.get("priority", _USUAL_ORDER)),
            **{timer: count for timer, count in zip(_TIMERS, (sticky, cooldown), strict=True) if count},
        }

    def _content(self, data: Json) -> str:
        behaviour = as_object(data.get("behavior_override"))
        lists = {
            "must": _list(behaviour, "mandatory_patterns"),
            "tendencies": _list(data, "tendencies") + _list(data, "special_behaviors"),
            "never": _list(data, "forbidden") + _list(behaviour, "forbidden_patterns"),
            "phrases": _list(data, "phrases") + _list(data, "examples"),
        }
        return paragraphs(behaviour.get("mindset"), data.get("guidelines"), *labelled(self.wording, lists))

    def _plain(self, text: str) -> str:
        return plain_text(text, self.character, self.wording)


def flattened(entry: Json) -> Json:
    """An entry of a card or of a World Info file, under a card's names, with its timers at the top."""
    extensions = dict(as_object(entry.get("extensions")))
    if "content" not in entry:
        entry = {new: entry[old] for old, new in _OTHER_TOOLS_NAMES.items() if old in entry} | entry
    if "key" in entry and "keys" not in entry:
        renamed = {
            _WORLD_INFO_NAMES.get(key, key): value for key, value in entry.items() if key != "extensions"
        }
        renamed.setdefault("enabled", not as_flag(renamed.pop("disable", False)))
        extensions |= {key: value for key, value in renamed.items() if key not in _BOOK_NAMES}
        entry = {key: value for key, value in renamed.items() if key in _BOOK_NAMES}
    timers = {timer: extensions.pop(timer) for timer in _TIMERS if timer in extensions}
    return {**entry, **timers, "extensions": extensions}


def nested(fields: Json) -> Json:
    """With its timers where SillyTavern looks for them."""
    timers = {timer: fields[timer] for timer in _TIMERS if timer in fields}
    entry = {key: value for key, value in fields.items() if key not in timers}
    return {**entry, "extensions": fields["extensions"] | timers}


def keys_of(fields: Mapping[str, object], name: str = "keys") -> list[str]:
    keys = fields.get(name)
    typed = keys if isinstance(keys, list) else as_text(keys).split(",")
    return [text for key in typed if (text := as_text(key))]


def is_enabled(fields: Mapping[str, object]) -> bool:
    return fields.get("enabled") is None or as_flag(fields["enabled"])


def whole(value: object) -> int:
    """0 for what is not a count."""
    try:
        return max(0, min(int(float(as_text(value))), _LONGEST_TIMER))
    except (ValueError, OverflowError):
        return 0


def _list(holder: Json, key: str) -> list[str]:
    value = holder.get(key)
    return list(map(as_text, value)) if isinstance(value, list) else []
