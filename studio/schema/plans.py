"""Plans: scripted interrogations, with what should happen on each turn."""

from typing import Annotated

from studio.schema.records import BLANK, Document, Range, Record, field
from studio.schema.reference_types import (
    EvidenceId,
    MemoryName,
    ReferenceKind,
    Refers,
    SecretId,
    SuspectId,
    TopicId,
)
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text
from studio.schema.value_types import Amount, Lines, Many, Names, Prose, Score, Words

LayerName = Annotated[Text, Refers(ReferenceKind.LAYER)]


class Setting(Record):
    location: Annotated[Text, Refers(ReferenceKind.LOCATION)] = field("Location", "Where it happens.", BLANK)
    approach: Annotated[Text, Refers(ReferenceKind.APPROACH)] = field(
        "Approach", "The detective's style.", BLANK
    )
    time_of_day: Annotated[Text, Refers(ReferenceKind.TIME_OF_DAY)] = field(
        "Time of day", "When it happens.", BLANK
    )


class Start(Record):
    suspicion: Score | None = field("Suspicion", "Replaces the whole starting sum.", None)
    mood: State | None = field("Mood", "The default is the band of the starting suspicion.", None)
    guilty: bool | None = field("Guilty", "Replaces the suspect's own guilt.", None)
    memories: Names[MemoryName] = field("Memories", "Active from the first turn.", ())
    evidence: Names[EvidenceId] = field("Evidence", "Available from the first turn.", ())


class Expectation(Record):
    suspicion: Range | None = field("Suspicion", "A value or a range, at the end of the turn.", None)
    state: State | None = field("State", "The state shown.", None)
    mood: State | None = field("Mood", "The mood under the state shown.", None)
    type: QuestionType | None = field("Question type", "How the question was classified.", None)
    topic: TopicId | None = field("Topic", "The testimony that was picked.", None)
    memories: Names[LayerName] | None = field("Memories", "All that shaped the reply.", None)
    layers: Names[LayerName] | None = field("Layers", "The whole stack, highest first.", None)
    contradiction: bool | None = field("Contradiction", "Whether one was caught.", None)
    unlocked: Names[SecretId] | None = field("Unlocked", "The secrets unlocked on this turn.", None)
    says: Words = field("Says", "Words or phrases that the reply holds.", ())
    passed: bool | None = field("Passed", "Whether the reply passed validation.", None)


class Step(Record):
    shorthand = ("ask",)

    suspect: SuspectId = field("Suspect", "Changes who is questioned from here on.", BLANK)
    ask: Prose = field("Ask", "The detective's words.", BLANK)
    present: Names[EvidenceId] = field("Present", "Evidence shown with the question.", ())
    after: Amount | None = field("After", "Seconds since this suspect's last turn.", None)
    type: QuestionType | None = field("Question type", "Pins the type.", None)
    topic: TopicId | None = field("Topic", "Pins the topic.", None)
    reply: Prose | None = field("Reply", "Pins the reply. It is validated, but never retried.", None)
    dismiss: Lines = field("Dismiss", "Sentences of this turn that contradict nothing: false alarms.", ())
    setting: Setting | None = field("New setting", "Begins this suspect's interrogation afresh in it.", None)
    start: Start | None = field("New start", "Begins this suspect's interrogation afresh from it.", None)
    expect: Expectation = field("Expect", "What should hold after this turn.", Expectation.blank())


class Plan(Document):
    title: Text = field("Title", "What this plan shows.", BLANK)
    suspect: SuspectId = field("Suspect", "Who is questioned first.", BLANK)
    setting: Setting = field("Setting", "Where, how and when.", Setting.blank())
    start: Start = field("Start", "Sets up a moment for the first suspect.", Start.blank())
    steps: Many[Step] = field("Steps", "One for each turn.", ())
