"""Archetypes: who a character is, and how they talk in each state."""

from typing import Annotated, Any

from studio.schema.records import BLANK, ONCE_EACH, Document, Range, Record, field, imported_field
from studio.schema.reference_types import ArchetypeName, MemoryName
from studio.schema.terms import Language, State
from studio.schema.text import Text
from studio.schema.value_types import Lines, Many, Names, Number, Prose, Words


class Vocabulary(Record):
    shorthand = ("primary",)

    primary: Words = field("Main words", "Words that mark this character. A reply should use one.", ())
    secondary: Words = field("Other words", "Words that they use less often. These count too.", ())


class Reactions(Record):
    """The understudy's lines for turns that the testimony does not cover."""

    accusation: Lines = field("When accused", "Whole replies to a direct accusation.", ())
    challenge: Lines = field("When doubted", "Whole replies when their story is doubted.", ())
    sympathy: Lines = field("When comforted", "Whole replies to sympathy or support.", ())
    evidence: Lines = field("When shown something", "Whole replies to evidence that has no topic.", ())
    unknown: Lines = field("When they have no answer", "Short replies to a question with no topic.", ())
    again: Lines = field("When asked again", "Short openings for an answer that they gave before.", ())
    insult: Lines = field("When abused", "Short replies to an insult or a threat.", ())
    greeting: Lines = field("When greeted", "Short replies to a greeting.", ())
    thanks: Lines = field("When thanked", "Short replies to thanks.", ())
    apology: Lines = field("When apologised to", "Short replies to an apology.", ())
    farewell: Lines = field("When left", "Short replies to a goodbye.", ())
    small_talk: Lines = field("In other small talk", "Short replies to any other pleasantry.", ())
    no_more: Lines = field("When there is no more", "Short replies to a follow-up that adds nothing.", ())
    ask_back: Lines = field("When unsure what is meant", "Questions with {{FIRST}} and {{SECOND}}.", ())
    offer: Lines = field("When offering a subject", "Short lines with {{SUBJECT}}, after two misses.", ())
    confessed: Lines = field("Once they have confessed", "Short replies in place of any denial.", ())


class StateVoice(Record):
    mindset: Prose = field("Mindset", "What goes on in their head in this state.", BLANK)
    tone: Prose = field("Tone", "How they sound. The highest layer's tone wins.", BLANK)
    patterns: Lines = field("Turns of phrase", "Short asides that could follow any answer.", ())
    reactions: Reactions = field(
        "Stock replies", "What the understudy says off the script.", Reactions.blank()
    )


class Example(Record):
    id: Text = field("Id", "A name for this example.", BLANK)
    emotional_state: State = field("State", "The state in which the actor is shown this example.")
    is_guilty: bool | None = field("Guilty", "Show it only to the guilty, or only to the innocent.", None)
    question: Prose = field("Question", "What the detective asks.", BLANK)
    response: Prose = field("Reply", "A model reply.")
    response_ko: Prose = field("Reply in Korean", "Replaces the reply in Korean cases.", BLANK)
    analysis: Any = field("Analysis", "Why the reply is good. No model sees it.", None)

    def reply_in(self, language: Language) -> Text:
        return self.response_ko if language is Language.KOREAN and self.response_ko else self.response


class Manner(Record):
    """The keys that an archetype and a suspect's own voice have in common."""

    definition: Prose = field("Definition", "Who this kind of person is, in a few sentences.", BLANK)
    personality: Lines = field("Personality", "Their traits, one to a line.", ())
    background: Lines = field("Background", "The life that made them so.", ())
    core_values: Lines = field("Values", "What they care about most.", ())
    greatest_fears: Lines = field("Fears", "What they dread.", ())
    vocabulary: Vocabulary = field("Vocabulary", "Words that are typical of them.", Vocabulary.blank())
    characteristic_phrases: Lines = field("Catchphrases", "Things that they often say.", ())
    speech_patterns: Annotated[dict[State, StateVoice], ONCE_EACH] = field(
        "Voice by state", "How they talk in each state.", {}
    )
    few_shot_examples: Many[Example] = field("Examples", "Model replies, by state and guilt.", ())


class Voice(Manner):
    word_count: Range | None = field("Reply length", "Words in a reply. Beats the emotion's range.", None)


class Archetype(Manner, Document):
    name: Text = field("Name", "What the archetype is called. Suspects may use it to choose it.", BLANK)
    type: Text = field("Kind of file", "Says that this file is an archetype.", BLANK)
    aliases: Words = field("Other names", "More names that suspects may choose it by.", ())
    priority: Number | None = field("Priority", "Higher layers win. The default is in the tuning.", None)
    memories: Names[MemoryName] = field(
        "Memories", "Every suspect of this kind has them, after their own.", ()
    )
    imported: Text = imported_field()


class ArchetypeVoice(Document):
    """An archetype's voice for each state, kept in a file apart from its base."""

    type: Text = field("Kind of file", "Says that this file is an archetype's voice.", BLANK)
    archetype: ArchetypeName = field("Archetype", "Whose voice this is.")
    speech_patterns: Annotated[dict[State, StateVoice], ONCE_EACH] = field(
        "Voice by state", "How they talk in each state. These replace the archetype's own.", {}
    )
    few_shot_examples: Many[Example] = field("Examples", "Model replies, added to the archetype's own.", ())
