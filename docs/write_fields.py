"""Write docs/fields.md from the schema: `uv run python -m docs.write_fields`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from studio.schema import archetypes, cases, crowd_profiles, layers, plans, question_sets, scenes
from studio.schema.records import Document, Record
from studio.schema.shapes import FieldShape, ValueKind, field_shapes
from studio.schema.terms import QuestionType, State

PAGE = Path(__file__).with_name("fields.md")

_INTRODUCTION = """\
# Look up a field

Find the keys of a [file](files.md) that you are writing by hand. A key holds text, or the keys listed
under it, unless its brackets say otherwise. The window explains those that are only named here.

A *state* is {states}. A *question type* is {types}.

For the tuning, the validator, the prompt wording and the question types, start from the shipped file,
which has every key, with comments."""


class Section(NamedTuple):
    title: str
    lead: str = ""


SECTIONS: dict[type[Record], Section] = {
    Document: Section("Every file"),
    cases.Case: Section("Case"),
    cases.Suspect: Section("Suspect"),
    cases.Testimony: Section("Topic"),
    cases.Claim: Section("Claim"),
    cases.Secret: Section("Secret"),
    cases.Conditions: Section("Conditions"),
    plans.Plan: Section("Plan"),
    archetypes.Archetype: Section("Archetype", "It has `type: archetype`, a [manner's](#manner) keys, and:"),
    archetypes.Manner: Section("Manner", "This is how an archetype, or a suspect's `voice`, talks."),
    archetypes.Reactions: Section("Reactions", "These are stock replies, for when nothing is written."),
    archetypes.ArchetypeVoice: Section(
        "Archetype voice", "It has `type: archetype-voice`, and adds to an archetype."
    ),
    layers.LayerFile: Section("Layer", "Every memory, emotion and tactic has these keys."),
    layers.Memory: Section(
        "Memory", "Its `type` is `relationship-memory`, `evidence-memory` or `contradiction-memory`."
    ),
    layers.Emotion: Section("Emotion", "It has `type: emotion`, and is named after a state or gives one."),
    layers.Tactic: Section("Tactic", "It has `type: tactic`."),
    question_sets.QuestionSet: Section("Question set", "It has `type: question-set`."),
    scenes.Scene: Section("Scene"),
    scenes.Placed: Section("Map item"),
    crowd_profiles.CrowdProfile: Section(
        "Crowd profile", "It has `type: crowd-profile`, a tactic's keys, and:"
    ),
}
"""The records with a heading of their own. Any other is listed under the first key that holds it."""

ONLY_NAMED: dict[type[Record], str] = {
    Document: "format",
    cases.Case: "title language victim places evidence",
    cases.Victim: "name image background",
    cases.Place: "id names inside",
    cases.Evidence: "id name description image",
    cases.Solution: "who what where when why how",
    cases.Suspect: "name archetype guilty testimony secrets temper tactic memories",
    cases.Testimony: "id lie",
    cases.Claim: "where from to at what negated",
    cases.Secret: "id says grants",
    cases.Conditions: "min_suspicion max_suspicion",
    plans.Plan: "title suspect setting steps",
    plans.Setting: "location approach time_of_day",
    plans.Start: "suspicion mood guilty memories evidence",
    plans.Step: "ask present",
    plans.Expectation: "suspicion state mood type topic contradiction unlocked says passed",
    archetypes.Manner: "definition personality speech background core_values greatest_fears "
    "characteristic_phrases vocabulary speech_patterns few_shot_examples",
    archetypes.StateVoice: "mindset tone reactions",
    archetypes.Example: "id emotional_state is_guilty question response response_ko analysis",
    archetypes.Reactions: "accusation challenge sympathy evidence insult greeting thanks apology farewell "
    "small_talk unknown",
    archetypes.Vocabulary: "primary secondary",
    archetypes.Archetype: "name aliases priority imported",
    archetypes.ArchetypeVoice: "archetype",
    layers.LayerFile: "name type priority guidelines tendencies special_behaviors forbidden "
    "vocabulary_additions behavior_override quality_adjustments",
    layers.Behaviour: "tone mandatory_patterns mandatory_patterns_innocent forbidden_patterns "
    "vocabulary_override",
    layers.WordRules: "forbidden",
    layers.Adjustments: "word_count_override allow_fragmented_sentences allow_emotional_interruptions",
    layers.Memory: "effects vocabulary_strategy placeholders innocent_phrases imported",
    layers.Triggers: "keywords patterns evidence_ids",
    layers.Effects: "suspicion_modifier force_state min_state",
    layers.Emotion: "suspicion_range word_count reactions new_info_probability cooperation_level directness "
    "hostility speech_levels",
    layers.Cue: "cue",
    layers.Tactic: "pressure",
    question_sets.QuestionSet: "description questions",
    scenes.Scene: "title summary victim when killer vignettes props actors",
    scenes.Placed: "id description",
    scenes.Vignette: "look",
    scenes.Prop: "look rules_out killer_says",
    scenes.CrowdActor: "clothes colour hat build",
    crowd_profiles.CrowdProfile: "temper",
}
"""The keys whose help says no more than their name, their type or another page of the manual."""

_Listed = dict[type[Record], tuple[Section, str]]
"""The section and the key under which each block is spelled out."""
_NAMED_CHOICES = {tuple(State): "state", tuple(QuestionType): "question type"}
_KIND_NAMES = {ValueKind.TEXT: "", ValueKind.PROSE: "", ValueKind.FLAG: "yes/no"}


def page() -> str:
    listed: _Listed = {}
    parts = [_INTRODUCTION.format(states=_one_of(State), types=_one_of(QuestionType))]
    for record, section in SECTIONS.items():
        parts += [f"## {section.title}", section.lead, "\n".join(_lines(record, section, listed))]
    return "\n\n".join(filter(None, parts)) + "\n"


def _lines(record: type[Record], section: Section, listed: _Listed) -> Iterator[str]:
    """List a record's own keys, and add the blocks that this spells out to `listed`."""
    named = ONLY_NAMED.get(record, "").split()
    together, apart = [], []
    for key, shape in _own_fields(record).items():
        if key == "type" and "type" in section.lead:  # The lead gives its value.
            continue
        block, kind, inner = _block(shape), _kind(shape), []
        if block in listed:
            home, first = listed[block]
            kind = f"like `{first}` above" if home is section else f"as in {_link(home.title)}"
        elif block and block not in SECTIONS:
            listed[block] = section, key
            inner = [f"  {line}" for line in _lines(block, section, listed)]
        remarks = filter(None, (kind * (kind != key.replace("_", " ")), "required" * shape.required))
        entry = f"`{key}` ({said})" if (said := ", ".join(remarks)) else f"`{key}`"
        if key not in named:
            apart += [f"- {entry}: {shape.help}", *inner]
        elif inner:
            apart += [f"- {entry}", *inner]
        else:
            together.append(entry)
    if together:
        yield f"- {', '.join(together)}"
    yield from apart


def _own_fields(record: type[Record]) -> dict[str, FieldShape]:
    inherited = {key for base in record.__mro__[1:] if base in SECTIONS for key in field_shapes(base)}
    return {key: shape for key, shape in field_shapes(record).items() if key not in inherited}


def _block(shape: FieldShape) -> type[Record] | None:
    return _block(shape.item) if shape.item else shape.record


def _kind(shape: FieldShape) -> str:
    """Say what a field holds. It is empty for text, and for a block that has only the keys under it."""
    if shape.record:
        return next((_link(SECTIONS[each].title) for each in shape.record.__mro__ if each in SECTIONS), "")
    if shape.item:
        item = _kind(shape.item)
        if shape.key:
            return f"{item} by {_kind(shape.key) or 'name'}".strip()
        return f"list of {item}" if item else "list"
    if shape.choices:
        return _NAMED_CHOICES.get(shape.choices) or _one_of(shape.choices)
    if shape.minimum is not None and shape.maximum is not None:
        return f"{shape.minimum:g} to {shape.maximum:g}"
    return shape.target or _KIND_NAMES.get(shape.kind, shape.kind.name.lower().replace("_", " "))


def _link(title: str) -> str:
    return f"[{title.lower()}](#{title.lower().replace(' ', '-')})"


def _one_of(choices: Iterable[str]) -> str:
    *others, last = (f"`{choice}`" for choice in choices)
    return f"{', '.join(others)} or {last}"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
