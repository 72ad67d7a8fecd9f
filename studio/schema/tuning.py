"""The rules' numbers, the question types and the prompt's wording. The shipped skills hold the defaults."""

from typing import Annotated

from pydantic import Field

from studio.schema.plans import Setting
from studio.schema.records import BLANK, ONCE_EACH, Document, Range, Record, field
from studio.schema.reference_types import MemoryName, TacticName
from studio.schema.terms import QuestionType
from studio.schema.text import Text
from studio.schema.value_types import Amount, Count, Lines, Number, Prose, Score, Share

Positive = Annotated[int, Field(ge=1)]


class Nature(Record):
    start: Number = field("Starts at", "Suspicion before the setting and memories are added.")
    gain: Amount = field("Gain", "Multiplies each question's impact, up or down.")
    decay: Amount = field("Decay", "What each quiet spell takes away.")
    tactic: TacticName = field("Tactic", "Used unless the suspect names one.")


class SuspicionRules(Record):
    impact: Annotated[dict[QuestionType, Number], ONCE_EACH] = field(
        "Impact", "What each type of question adds."
    )
    multiplier: Amount = field("Multiplier", "Scales every question's impact.")
    decay_seconds: Annotated[float, Field(ge=0.001)] = field(
        "Quiet spell", "Seconds of quiet for each decay."
    )
    pressure_above: Score = field("Pressure above", "Past this, the tactic adds its pressure behaviour.")


class Settings(Record):
    default: Setting = field("Default", "Used when a plan names none.")
    location: dict[Text, Number] = field("Locations", "What each adds to the starting suspicion.")
    time_of_day: dict[Text, Number] = field("Times of day", "What each adds to the starting suspicion.")
    approach: dict[Text, Amount] = field("Approaches", "What each multiplies a rise by.")


class MoodRules(Record):
    questions: Count = field("Questions", "Questions between two moves of the mood.")
    seconds: Amount = field("Seconds", "Seconds between two moves of the mood.")
    calming_questions: Count = field("Calming questions", "Kind words that it takes to leave AGGRESSIVE.")
    calm_below: Score = field("Calm below", "Under this suspicion, it leaves AGGRESSIVE without them.")


class MemoryRules(Record):
    max_active: Positive = field("Most active", "Fired memories that can be active at once.")
    duration_turns: Positive = field("Default duration", "For a memory that gives none.")
    cooldown_turns: Count = field("Default cooldown", "For a memory that gives none.")


class ContradictionRules(Record):
    confidence_above: Share = field("Confidence above", "A finding must be surer than this.")
    template: MemoryName = field("Template", "The memory that is filled in when a suspect is caught.")


class Priorities(Record):
    archetype: Number = field("Archetype", "For a file that gives none.")
    emotion: Number = field("Emotion", "For a file that gives none.")
    tactic: Number = field("Tactic", "For a file that gives none.")
    relationship: Number = field("Relationship memory", "For a file that gives none.")
    evidence: Number = field("Evidence memory", "For a file that gives none.")
    contradiction: Number = field("Contradiction memory", "For a file that gives none.")


class CrowdRules(Record):
    heat: Amount = field("Heat", "What each question adds to the killer's heat, and to their suspicion.")
    tells: Range = field("Tells", "How many the killer has in a game. There are three kinds.")
    near: Amount = field("Near", "How far a memory bank reaches, on a map that is 100 wide.")
    word_count: Range = field("Reply length", "Words in an answer.")
    wrong_rumours: Share = field("Wrong rumours", "How often gossip puts someone where they were not.")
    hear_of_props: Share = field(
        "Hear of props", "How many of those far from an inspected prop remark on it."
    )
    enough_lines: Positive = field("Enough lines", "A list this long is not reported, however many share it.")
    most_by_style: Share = field("Most by style", "A fair scene lets no guess from style win more often.")


class Tuning(Document):
    retired = ("topic_likeness",)

    type: Text = field("Kind of file", "Says that this file is the tuning.", BLANK)
    guilty: Nature = field("The guilty", "How the killer responds.")
    innocent: Nature = field("The innocent", "How everyone else responds.")
    suspicion: SuspicionRules = field("Suspicion", "How it rises and fades.")
    settings: Settings = field("Settings", "Where, when and how an interrogation happens.")
    mood: MoodRules = field("Mood", "How slowly it follows suspicion.")
    memories: MemoryRules = field("Memories", "Limits and defaults.")
    contradictions: ContradictionRules = field("Contradictions", "What counts, and what follows.")
    priorities: Priorities = field("Priorities", "The default height of each kind of layer.")
    crowd: CrowdRules = field("Crowd", "How a crowd scene is cast and played.")
    topic_threshold: Share = field("Topic threshold", "How sure the reader must be of a topic.")
    lie_threshold: Share = field("Lie threshold", "The same, for a lie, or a topic that opens a secret.")
    clue_threshold: Share = field("Clue threshold", "The same, for a topic that yields evidence.")
    turn_seconds: Amount = field("Seconds a turn", "The default time between two questions.")
    korean_word_scale: Amount = field("Korean length", "Scales a word range that has no Korean value.")


class QuestionTypes(Document):
    type: Text = field("Kind of file", "Says that this file holds the question types.", BLANK)
    examples: Annotated[dict[QuestionType, Lines], ONCE_EACH] = field(
        "Examples", "Things that a detective might say, in either language. Add any that is sorted wrongly."
    )


class Wording(Document):
    type: Text = field("Kind of file", "Says that this file holds the prompt's own words.", BLANK)
    lines: dict[Text, Prose] = field("Lines", "The headings and instructions around the layers' text.")

    def line(self, key: str, **values: object) -> Text:
        return self.lines[Text(key)].filled(values)
