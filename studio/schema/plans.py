"""Plans: scripted interrogations, with what should happen on each turn."""

from typing import Annotated

from studio.schema.records import (
    BLANK,
    Amount,
    Document,
    EvidenceId,
    Lines,
    Many,
    MemoryName,
    Names,
    Prose,
    Range,
    Record,
    ReferenceKind,
    Refers,
    Score,
    SecretId,
    SuspectId,
    TopicId,
    Words,
    about,
)
from studio.schema.terms import QuestionType, State
from studio.schema.text import Text

LayerName = Annotated[Text, Refers(ReferenceKind.LAYER)]


class Setting(Record):
    location: Annotated[Text, Refers(ReferenceKind.LOCATION)] = about("Location", "Where it happens.", BLANK)
    approach: Annotated[Text, Refers(ReferenceKind.APPROACH)] = about(
        "Approach", "The detective's style.", BLANK
    )
    time_of_day: Annotated[Text, Refers(ReferenceKind.TIME_OF_DAY)] = about(
        "Time of day", "When it happens.", BLANK
    )


class Start(Record):
    suspicion: Score | None = about("Suspicion", "Replaces the whole starting sum.", None)
    mood: State | None = about("Mood", "The default is the band of the starting suspicion.", None)
    guilty: bool | None = about("Guilty", "Replaces the suspect's own guilt.", None)
    memories: Names[MemoryName] = about("Memories", "Active from the first turn.", ())
    evidence: Names[EvidenceId] = about("Evidence", "Available from the first turn.", ())


class Expectation(Record):
    suspicion: Range | None = about("Suspicion", "A value or a range, at the end of the turn.", None)
    state: State | None = about("State", "The state shown.", None)
    mood: State | None = about("Mood", "The mood under the state shown.", None)
    type: QuestionType | None = about("Question type", "How the question was classified.", None)
    topic: TopicId | None = about("Topic", "The testimony that was picked.", None)
    memories: Names[LayerName] | None = about("Memories", "All that shaped the reply.", None)
    layers: Names[LayerName] | None = about("Layers", "The whole stack, highest first.", None)
    contradiction: bool | None = about("Contradiction", "Whether one was caught.", None)
    unlocked: Names[SecretId] | None = about("Unlocked", "The secrets unlocked on this turn.", None)
    says: Words = about("Says", "Words or phrases that the reply holds.", ())
    passed: bool | None = about("Passed", "Whether the reply passed validation.", None)


class Step(Record):
    shorthand = ("ask",)

    suspect: SuspectId = about("Suspect", "Changes who is questioned from here on.", BLANK)
    ask: Prose = about("Ask", "The detective's words.", BLANK)
    present: Names[EvidenceId] = about("Present", "Evidence shown with the question.", ())
    after: Amount | None = about("After", "Seconds since this suspect's last turn.", None)
    type: QuestionType | None = about("Question type", "Pins the type.", None)
    topic: TopicId | None = about("Topic", "Pins the topic.", None)
    reply: Prose | None = about("Reply", "Pins the reply. It is validated, but never retried.", None)
    dismiss: Lines = about("Dismiss", "Sentences of this turn that contradict nothing: false alarms.", ())
    setting: Setting | None = about("New setting", "Begins this suspect's interrogation afresh in it.", None)
    start: Start | None = about("New start", "Begins this suspect's interrogation afresh from it.", None)
    expect: Expectation = about("Expect", "What should hold after this turn.", Expectation.blank())


class Plan(Document):
    title: Text = about("Title", "What this plan shows.", BLANK)
    suspect: SuspectId = about("Suspect", "Who is questioned first.", BLANK)
    setting: Setting = about("Setting", "Where, how and when.", Setting.blank())
    start: Start = about("Start", "Sets up a moment for the first suspect.", Start.blank())
    steps: Many[Step] = about("Steps", "One for each turn.", ())
