"""The rules' numbers, the question types and the prompt's wording. The shipped skills hold the defaults."""

from typing import Annotated

from pydantic import Field

from studio.schema.plans import Setting
from studio.schema.records import (
    BLANK,
    ONCE_EACH,
    Amount,
    Count,
    Document,
    Lines,
    MemoryName,
    Number,
    Prose,
    Range,
    Record,
    Score,
    Share,
    TacticName,
    about,
)
from studio.schema.terms import QuestionType
from studio.schema.text import Text

Positive = Annotated[int, Field(ge=1)]


class Nature(Record):
    start: Number = about("Starts at", "Suspicion before the setting and memories are added.")
    gain: Amount = about("Gain", "Multiplies each question's impact, up or down.")
    decay: Amount = about("Decay", "What each quiet spell takes away.")
    tactic: TacticName = about("Tactic", "Used unless the suspect names one.")


class SuspicionRules(Record):
    impact: Annotated[dict[QuestionType, Number], ONCE_EACH] = about(
        "Impact", "What each type of question adds."
    )
    multiplier: Amount = about("Multiplier", "Scales every question's impact.")
    decay_seconds: Annotated[float, Field(ge=0.001)] = about(
        "Quiet spell", "Seconds of quiet for each decay."
    )
    pressure_above: Score = about("Pressure above", "Past this, the tactic adds its pressure behaviour.")


class Settings(Record):
    default: Setting = about("Default", "Used when a plan names none.")
    location: dict[Text, Number] = about("Locations", "What each adds to the starting suspicion.")
    time_of_day: dict[Text, Number] = about("Times of day", "What each adds to the starting suspicion.")
    approach: dict[Text, Amount] = about("Approaches", "What each multiplies a rise by.")


class MoodRules(Record):
    questions: Count = about("Questions", "Questions between two moves of the mood.")
    seconds: Amount = about("Seconds", "Seconds between two moves of the mood.")
    calming_questions: Count = about("Calming questions", "Kind words that it takes to leave AGGRESSIVE.")
    calm_below: Score = about("Calm below", "Under this suspicion, it leaves AGGRESSIVE without them.")


class MemoryRules(Record):
    max_active: Positive = about("Most active", "Fired memories that can be active at once.")
    duration_turns: Positive = about("Default duration", "For a memory that gives none.")
    cooldown_turns: Count = about("Default cooldown", "For a memory that gives none.")


class ContradictionRules(Record):
    confidence_above: Share = about("Confidence above", "A finding must be surer than this.")
    template: MemoryName = about("Template", "The memory that is filled in when a suspect is caught.")


class Priorities(Record):
    archetype: Number = about("Archetype", "For a file that gives none.")
    emotion: Number = about("Emotion", "For a file that gives none.")
    tactic: Number = about("Tactic", "For a file that gives none.")
    relationship: Number = about("Relationship memory", "For a file that gives none.")
    evidence: Number = about("Evidence memory", "For a file that gives none.")
    contradiction: Number = about("Contradiction memory", "For a file that gives none.")


class CrowdRules(Record):
    heat: Amount = about("Heat", "What each question adds to the killer's heat, and to their suspicion.")
    tells: Range = about("Tells", "How many the killer has in a game. There are three kinds.")
    near: Amount = about("Near", "How far a memory bank reaches, on a map that is 100 wide.")
    word_count: Range = about("Reply length", "Words in an answer.")
    wrong_rumours: Share = about("Wrong rumours", "How often gossip puts someone where they were not.")
    hear_of_props: Share = about(
        "Hear of props", "How many of those far from an inspected prop remark on it."
    )
    enough_lines: Positive = about("Enough lines", "A list this long is not reported, however many share it.")
    most_by_style: Share = about("Most by style", "A fair scene lets no guess from style win more often.")


class Tuning(Document):
    type: Text = about("Kind of file", "Says that this file is the tuning.", BLANK)
    guilty: Nature = about("The guilty", "How the killer responds.")
    innocent: Nature = about("The innocent", "How everyone else responds.")
    suspicion: SuspicionRules = about("Suspicion", "How it rises and fades.")
    settings: Settings = about("Settings", "Where, when and how an interrogation happens.")
    mood: MoodRules = about("Mood", "How slowly it follows suspicion.")
    memories: MemoryRules = about("Memories", "Limits and defaults.")
    contradictions: ContradictionRules = about("Contradictions", "What counts, and what follows.")
    priorities: Priorities = about("Priorities", "The default height of each kind of layer.")
    crowd: CrowdRules = about("Crowd", "How a crowd scene is cast and played.")
    topic_threshold: Share = about(
        "Topic threshold", "How closely a question's words must match an asked line."
    )
    topic_likeness: Share = about("Topic likeness", "With the text models, how close its meaning must be.")
    turn_seconds: Amount = about("Seconds a turn", "The default time between two questions.")
    korean_word_scale: Amount = about("Korean length", "Scales a word range that has no Korean value.")


class QuestionTypes(Document):
    type: Text = about("Kind of file", "Says that this file holds the question types.", BLANK)
    examples: Annotated[dict[QuestionType, Lines], ONCE_EACH] = about(
        "Examples", "Things that a detective might say, in either language. Add any that is sorted wrongly."
    )


class Wording(Document):
    type: Text = about("Kind of file", "Says that this file holds the prompt's own words.", BLANK)
    lines: dict[Text, Prose] = about("Lines", "The headings and instructions around the layers' text.")

    def line(self, key: str, **values: object) -> Text:
        return self.lines[Text(key)].filled(values)
