"""The layers that lie over an archetype: emotions, tactics and memories."""

from typing import Annotated

from pydantic import Field, field_validator

from studio.schema.archetypes import Reactions
from studio.schema.records import BLANK, Document, Range, Record, field, imported_field
from studio.schema.reference_types import EvidenceId
from studio.schema.terms import State, Term
from studio.schema.text import Text
from studio.schema.value_types import Count, Lines, Names, Number, Prose, Share, Words


class WordRules(Record):
    required: Words = field("Must use one of", "A reply must hold at least one of these.", ())
    forbidden: Words = field("Must not say", "A reply must hold none of these.", ())


class Behaviour(Record):
    mindset: Prose = field("Mindset", "What goes on in their head. Mindsets stack, highest first.", BLANK)
    tone: Prose = field("Tone", "How they sound. The highest layer's tone wins.", BLANK)
    mandatory_patterns: Lines = field("Must do", "What every reply does.", ())
    mandatory_patterns_guilty: Lines = field("Must do if guilty", "For the guilty, and for a liar.", ())
    mandatory_patterns_innocent: Lines = field("Must do if innocent", "For an honest innocent.", ())
    forbidden_patterns: Lines = field("Must not do", "What no reply does.", ())
    vocabulary_override: WordRules = field("Word rules", "Words that are checked for.", WordRules.blank())


class Adjustments(Record):
    word_count_override: Range | None = field("Reply length", "Replaces the emotion's word range.", None)
    allow_fragmented_sentences: bool | None = field(
        "Broken sentences", "Whether sentences may trail off.", None
    )
    allow_emotional_interruptions: bool | None = field(
        "Outbursts", "Whether they may interrupt themselves.", None
    )


class LayerFile(Document):
    """The keys that emotions, tactics and memories have in common."""

    name: Text = field("Name", "What other files call it. The default is the file's name.", BLANK)
    type: Text = field("Kind of file", "Says what this file is.", BLANK)
    priority: Number | None = field("Priority", "Higher layers win. The default is in the tuning.", None)
    description: Prose = field("Description", "Shown in the studio. No model sees it.", BLANK)
    guidelines: Prose = field("Guidelines", "Direction for the actor, in prose.", BLANK)
    tendencies: Lines = field("Tendencies", "What they are inclined to do.", ())
    special_behaviors: Lines = field("Habits", "Behaviour that this layer adds.", ())
    forbidden: Lines = field("Never", "Behaviour that this layer rules out.", ())
    vocabulary_additions: Words = field("Added vocabulary", "Words that join the archetype's.", ())
    behavior_override: Behaviour = field("Behaviour", "How they act under this layer.", Behaviour.blank())
    quality_adjustments: Adjustments = field("Reply form", "Changes to length and form.", Adjustments.blank())


class Cue(Record):
    cue: Text = field("Cue", "What the detective sees.", BLANK)
    narrative: Prose = field("Narration", "A line of narration for the transcript.", BLANK)


class SpeechLevel(Term):
    """How a Korean sentence ends: 합쇼체, 해요체 or 반말."""

    FORMAL = "formal"
    POLITE = "polite"
    CASUAL = "casual"


class Emotion(LayerFile):
    state: State | None = field("Variant of", "The state that a variant replaces for a suspect.", None)
    suspicion_range: Range | None = field("Suspicion band", "The band starts at the lower end.", None)
    word_count: Range | None = field("Reply length", "Words in a reply.", None)
    detail_level: Text = field("Level of detail", "How much they tell: high, medium, low or minimal.", BLANK)
    new_info_probability: Share | None = field("New information", "How readily they add something.", None)
    cooperation_level: Share | None = field("Cooperation", "From 0, none, to 1, complete.", None)
    directness: Share | None = field("Directness", "From 0, roundabout, to 1, blunt.", None)
    hostility: Share | None = field("Hostility", "From 0, none, to 1, open.", None)
    speech_levels: Names[SpeechLevel] = field(
        "Korean speech levels", "Those that suit the state: 합쇼체, 해요체, 반말. With none, any does.", ()
    )
    universal_patterns: dict[Text, Lines] = field("Markers", "Groups of phrases that show the state.", {})
    rising: Cue | None = field("On rising to it", "Shown when the mood climbs to this state.", None)
    falling: Cue | None = field("On falling to it", "Shown when the mood eases to this state.", None)
    reactions: Reactions | None = field("Stock replies", "For archetypes with none of their own.", None)


class Pressure(Record):
    behaviors: Lines = field("Behaviour", "{{OTHER_SUSPECT}} becomes another suspect's name.", ())
    phrases: Lines = field("Asides", "Short remarks that could follow any answer.", ())


class Tactic(LayerFile):
    pressure: Pressure = field("Under pressure", "Added when suspicion is high.", Pressure.blank())


class MemoryType(Term):
    RELATIONSHIP = "relationship-memory"
    EVIDENCE = "evidence-memory"
    CONTRADICTION = "contradiction-memory"


def _stated_kind(stated: str) -> MemoryType | None:
    return next((kind for kind in MemoryType if stated.casefold().startswith(kind.partition("-")[0])), None)


class Triggers(Record):
    keywords: Words = field("Keywords", "Whole words or phrases, in any inflection, that fire it.", ())
    evidence_ids: Names[EvidenceId] = field("Evidence", "Presenting any of these fires it.", ())
    requires_guilty: bool | None = field("Guilty", "Limits it to the guilty, or to the innocent.", None)

    def apply_to(self, guilty: bool) -> bool:
        return self.requires_guilty in (None, guilty)


class Effects(Record):
    suspicion_modifier: Number = field("Suspicion change", "Added once, when the memory fires.", 0)
    baseline_emotion: Number = field("Starting suspicion", "An always-on memory adds this at the start.", 0)
    force_state: State | None = field("Forced state", "Shown in place of the mood while active.", None)
    min_state: State | None = field("Lowest state", "The state shown is at least this.", None)
    duration_turns: Annotated[int, Field(ge=1)] | None = field("Lasts", "Replies that it shapes.", None)
    cooldown_turns: Count | None = field("Cooldown", "Turns after firing in which it cannot fire.", None)


class VocabularyStrategy(Record):
    preserve_archetype: bool = field(
        "Keep the archetype's words", "Yes, unless they lose their usual words.", True
    )
    add_defensive_phrases: bool = field(
        "Use the excuses", "Yes, unless the excuses below are left out.", True
    )


class Memory(LayerFile):
    template: bool = field("Template", "Whether it is only a starting point, and never active.", False)
    triggers: Triggers | None = field("Triggers", "What fires it. With none, it is always on.", None)
    effects: Effects = field("Effects", "What it does to suspicion and state.", Effects.blank())
    effects_innocent: Effects | None = field("Effects if innocent", "These replace those above.", None)
    examples: Lines = field("Example replies", "Whole replies for the turn on which it fires.", ())
    phrases: Lines = field("Asides", "Short remarks that colour other answers while it is active.", ())
    placeholders: Lines = field("Placeholders", "The {{NAMES}} that a template has filled in.", ())
    vocabulary_strategy: VocabularyStrategy = field("Word choice", "Whose words.", VocabularyStrategy.blank())
    guilty_phrases: Lines = field("Excuses if guilty", "What a liar says when caught.", ())
    innocent_phrases: Lines = field("Excuses if innocent", "What an honest person says when caught.", ())
    imported: Text = imported_field()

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
