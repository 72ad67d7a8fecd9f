"""The layers that lie over an archetype: emotions, tactics and memories."""

from typing import Annotated

from pydantic import Field, field_validator

from studio.schema.archetypes import Reactions
from studio.schema.records import (
    BLANK,
    Count,
    Document,
    EvidenceId,
    Lines,
    Names,
    Number,
    Prose,
    Range,
    Record,
    Share,
    Words,
    about,
    kept_from_import,
)
from studio.schema.terms import State, Term
from studio.schema.text import Text


class WordRules(Record):
    required: Words = about("Must use one of", "A reply must hold at least one of these.", ())
    forbidden: Words = about("Must not say", "A reply must hold none of these.", ())


class Behaviour(Record):
    mindset: Prose = about("Mindset", "What goes on in their head. Mindsets stack, highest first.", BLANK)
    tone: Prose = about("Tone", "How they sound. The highest layer's tone wins.", BLANK)
    mandatory_patterns: Lines = about("Must do", "What every reply does.", ())
    mandatory_patterns_guilty: Lines = about("Must do if guilty", "For the guilty, and for a liar.", ())
    mandatory_patterns_innocent: Lines = about("Must do if innocent", "For an honest innocent.", ())
    forbidden_patterns: Lines = about("Must not do", "What no reply does.", ())
    vocabulary_override: WordRules = about("Word rules", "Words that are checked for.", WordRules.blank())


class Adjustments(Record):
    word_count_override: Range | None = about("Reply length", "Replaces the emotion's word range.", None)
    allow_fragmented_sentences: bool | None = about(
        "Broken sentences", "Whether sentences may trail off.", None
    )
    allow_emotional_interruptions: bool | None = about(
        "Outbursts", "Whether they may interrupt themselves.", None
    )


class LayerFile(Document):
    """The keys that emotions, tactics and memories have in common."""

    name: Text = about("Name", "What other files call it. The default is the file's name.", BLANK)
    type: Text = about("Kind of file", "Says what this file is.", BLANK)
    priority: Number | None = about("Priority", "Higher layers win. The default is in the tuning.", None)
    description: Prose = about("Description", "Shown in the studio. No model sees it.", BLANK)
    guidelines: Prose = about("Guidelines", "Direction for the actor, in prose.", BLANK)
    tendencies: Lines = about("Tendencies", "What they are inclined to do.", ())
    special_behaviors: Lines = about("Habits", "Behaviour that this layer adds.", ())
    forbidden: Lines = about("Never", "Behaviour that this layer rules out.", ())
    vocabulary_additions: Words = about("Added vocabulary", "Words that join the archetype's.", ())
    behavior_override: Behaviour = about("Behaviour", "How they act under this layer.", Behaviour.blank())
    quality_adjustments: Adjustments = about("Reply form", "Changes to length and form.", Adjustments.blank())


class Cue(Record):
    cue: Text = about("Cue", "What the detective sees.", BLANK)
    narrative: Prose = about("Narration", "A line of narration for the transcript.", BLANK)


class SpeechLevel(Term):
    """How a Korean sentence ends: 합쇼체, 해요체 or 반말."""

    FORMAL = "formal"
    POLITE = "polite"
    CASUAL = "casual"


class Emotion(LayerFile):
    state: State | None = about("Variant of", "The state that a variant replaces for a suspect.", None)
    suspicion_range: Range | None = about("Suspicion band", "The band starts at the lower end.", None)
    word_count: Range | None = about("Reply length", "Words in a reply.", None)
    detail_level: Text = about("Level of detail", "How much they tell: high, medium, low or minimal.", BLANK)
    new_info_probability: Share | None = about("New information", "How readily they add something.", None)
    cooperation_level: Share | None = about("Cooperation", "From 0, none, to 1, complete.", None)
    directness: Share | None = about("Directness", "From 0, roundabout, to 1, blunt.", None)
    hostility: Share | None = about("Hostility", "From 0, none, to 1, open.", None)
    speech_levels: Names[SpeechLevel] = about(
        "Korean speech levels", "Those that suit the state: 합쇼체, 해요체, 반말. With none, any does.", ()
    )
    universal_patterns: dict[Text, Lines] = about("Markers", "Groups of phrases that show the state.", {})
    rising: Cue | None = about("On rising to it", "Shown when the mood climbs to this state.", None)
    falling: Cue | None = about("On falling to it", "Shown when the mood eases to this state.", None)
    reactions: Reactions | None = about("Stock replies", "For archetypes with none of their own.", None)


class Pressure(Record):
    behaviors: Lines = about("Behaviour", "{{OTHER_SUSPECT}} becomes another suspect's name.", ())
    phrases: Lines = about("Asides", "Short remarks that could follow any answer.", ())


class Tactic(LayerFile):
    pressure: Pressure = about("Under pressure", "Added when suspicion is high.", Pressure.blank())


class MemoryType(Term):
    RELATIONSHIP = "relationship-memory"
    EVIDENCE = "evidence-memory"
    CONTRADICTION = "contradiction-memory"


def _stated_kind(stated: str) -> MemoryType | None:
    return next((kind for kind in MemoryType if stated.casefold().startswith(kind.partition("-")[0])), None)


class Triggers(Record):
    keywords: Words = about("Keywords", "Whole words or phrases, in any inflection, that fire it.", ())
    evidence_ids: Names[EvidenceId] = about("Evidence", "Presenting any of these fires it.", ())
    requires_guilty: bool | None = about("Guilty", "Limits it to the guilty, or to the innocent.", None)

    def apply_to(self, guilty: bool) -> bool:
        return self.requires_guilty in (None, guilty)


class Effects(Record):
    suspicion_modifier: Number = about("Suspicion change", "Added once, when the memory fires.", 0)
    baseline_emotion: Number = about("Starting suspicion", "An always-on memory adds this at the start.", 0)
    force_state: State | None = about("Forced state", "Shown in place of the mood while active.", None)
    min_state: State | None = about("Lowest state", "The state shown is at least this.", None)
    duration_turns: Annotated[int, Field(ge=1)] | None = about("Lasts", "Replies that it shapes.", None)
    cooldown_turns: Count | None = about("Cooldown", "Turns after firing in which it cannot fire.", None)


class VocabularyStrategy(Record):
    preserve_archetype: bool = about(
        "Keep the archetype's words", "Yes, unless they lose their usual words.", True
    )
    add_defensive_phrases: bool = about(
        "Use the excuses", "Yes, unless the excuses below are left out.", True
    )


class Memory(LayerFile):
    template: bool = about("Template", "Whether it is only a starting point, and never active.", False)
    triggers: Triggers | None = about("Triggers", "What fires it. With none, it is always on.", None)
    effects: Effects = about("Effects", "What it does to suspicion and state.", Effects.blank())
    effects_innocent: Effects | None = about("Effects if innocent", "These replace those above.", None)
    examples: Lines = about("Example replies", "Whole replies for the turn on which it fires.", ())
    phrases: Lines = about("Asides", "Short remarks that colour other answers while it is active.", ())
    placeholders: Lines = about("Placeholders", "The {{NAMES}} that a template has filled in.", ())
    vocabulary_strategy: VocabularyStrategy = about("Word choice", "Whose words.", VocabularyStrategy.blank())
    guilty_phrases: Lines = about("Excuses if guilty", "What a liar says when caught.", ())
    innocent_phrases: Lines = about("Excuses if innocent", "What an honest person says when caught.", ())
    imported: Text = kept_from_import()

    @property
    def kind(self) -> MemoryType:
        return _stated_kind(self.type) or (MemoryType.EVIDENCE if self.triggers else MemoryType.RELATIONSHIP)

    @property
    def is_template(self) -> bool:
        return self.template or bool(self.placeholders) or self.name.endswith("-template")

    @property
    def always_on(self) -> bool:
        return self.triggers is None and not self.is_template

    def effects_for(self, guilty: bool) -> Effects:
        if guilty or self.effects_innocent is None:
            return self.effects
        replaced = self.effects_innocent.model_fields_set - {"sources"}
        return self.effects.model_copy(update={key: getattr(self.effects_innocent, key) for key in replaced})

    @field_validator("type")
    @classmethod
    def _known_type(cls, stated: Text) -> Text:
        if stated and stated.casefold() != "memory" and not _stated_kind(stated):
            raise ValueError(f"a memory's type is one of {', '.join(MemoryType)}, not “{stated}”")
        return stated
