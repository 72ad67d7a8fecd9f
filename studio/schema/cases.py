"""A case and its suspects: evidence, testimony, secrets and the solution."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from studio.schema.archetypes import Voice
from studio.schema.records import BLANK, ONCE_EACH, Document, Record, field
from studio.schema.reference_types import (
    ArchetypeName,
    EvidenceId,
    MemoryName,
    PlaceId,
    ReferenceKind,
    Refers,
    SecretId,
    SuspectId,
    TacticName,
    TopicId,
)
from studio.schema.terms import Language, State, Term
from studio.schema.text import Text
from studio.schema.value_types import Amount, Lines, Many, Names, Number, Prose, Score, Words

ANY_EVIDENCE = Text("*")

_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d)(?::00)?)?\s*(?:([ap])\.?m\.?)?")
_KOREAN_TIME = re.compile(r"(오전|오후)\s*(\d{1,2})(?:시|:)\s*(?:(\d{1,2})분?)?")


def _minutes(value: object) -> object:
    if isinstance(value, list | dict):
        raise ValueError("expected one time, such as 21:30. For a span, use “from” and “to”")
    if not isinstance(value, str):
        return value
    typed = value.strip().casefold()
    if korean := _KOREAN_TIME.fullmatch(typed):
        half = "am" if korean[1] == "오전" else "pm"
        typed = f"{korean[2]}:{korean[3] or 0:0>2}{half}"
    found = _TIME.fullmatch({"noon": "12pm", "midnight": "12am"}.get(typed, typed))
    if not found or not (found[2] or found[3]) or int(found[1]) > (12 if found[3] else 24):
        raise ValueError(f"“{value}” is not a time. Write it as 21:30, 9:30 pm or 9pm")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1]) % 24
    return hour * 60 + int(found[2] or 0)


@dataclass(frozen=True)
class ClockTime:
    """Marks a field that is typed as a time of day, and held as minutes after midnight."""


Time = Annotated[int, BeforeValidator(_minutes), ClockTime()]


@dataclass(frozen=True)
class BareKey:
    """Marks a table that may be written as one value, which then stands for this key."""

    key: str

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._as_table, handler(source))

    def _as_table(self, value: object) -> object:
        return value if isinstance(value, dict) else {self.key: value}


class Claim(Record):
    who: Annotated[Text, Refers(ReferenceKind.PERSON)] = field(
        "Who", "A suspect's id or a name. The default is the speaker.", BLANK
    )
    where: PlaceId = field("Where", "One of the case's places.", BLANK)
    start: Time | None = field("From", "21:30, 9:30 pm or 9pm.", None, key="from")
    to: Time | None = field("Until", "May be past midnight.", None)
    at: Time | None = field("At", "One moment, in place of a span.", None)
    day: Text = field("Day", "Needed only when the case covers several days.", BLANK)
    what: Prose = field("What", "What they were doing.", BLANK)
    negated: bool = field("Denied", "Whether the claim is that they were not there.", False)


class Place(Record):
    id: Text = field("Id", "What claims call this place.")
    names: Words = field("Names", "What people call it.", ())
    inside: PlaceId = field("Inside", "The place that contains it.", BLANK)


class Evidence(Record):
    id: Text = field("Id", "What other files call it.")
    name: Text = field("Name", "What the player sees.", BLANK)
    description: Prose = field("Description", "What the player, and a suspect who is shown it, learn.", BLANK)
    available: bool | None = field(
        "Available at the start", "If unset, it is, unless testimony or a secret grants it.", None
    )
    shows: Many[Claim] = field("Shows", "Who it puts where, and when.", ())

    @property
    def label(self) -> str:
        return self.name or self.id


class Victim(Record):
    shorthand = ("name",)

    name: Text = field("Name", "Who died.", BLANK)
    background: Prose = field("Background", "What everyone knows of them.", BLANK)


class Solution(Record):
    who: SuspectId = field("Who", "The killer.", BLANK)
    what: Prose = field("What", "What they did.", BLANK)
    where: Annotated[Text, Refers(ReferenceKind.SPOT)] = field("Where", "Where they did it.", BLANK)
    when: Text = field("When", "When they did it.", BLANK)
    why: Prose = field("Why", "Their motive.", BLANK)
    how: Prose = field("How", "Their method.", BLANK)
    proof: Names[Annotated[Text, Refers(ReferenceKind.PROOF)]] = field(
        "Proof", "Secrets and broken testimony, as suspect.id, and evidence ids.", ()
    )


class Case(Document):
    title: Text = field("Title", "The name of the case.", BLANK)
    language: Language = field("Language", "Picks between texts that are given in both.", Language.ENGLISH)
    summary: Prose = field("Summary", "What everyone knows. It goes into every prompt.", BLANK)
    victim: Victim = field("Victim", "Who died.", Victim.blank())
    places: Many[Place] = field("Places", "Where people can claim to have been.", ())
    evidence: Many[Evidence] = field("Evidence", "What the detective can present.", ())
    solution: Solution = field("Solution", "The truth. No model sees it.", Solution.blank())


class Testimony(Record):
    id: Text = field("Id", "The name of this topic.")
    asked: Lines = field("Asked as", "Ways to ask about it. More ways catch more questions.", ())
    raised_by: Names[EvidenceId] = field("Raised by", "Evidence that raises it if the words raise none.", ())
    says: Annotated[dict[State, Prose], ONCE_EACH, BareKey(State.COOPERATIVE)] = field(
        "Says", "One text, or one for each state. A missing state takes the nearest.", {}
    )
    again: Lines = field("Says again", "Other wordings, for when they are asked again.", ())
    keeps: Words = field("Keeps", "Phrases of the line that an actor may not reword or leave out.", ())
    claims: Many[Claim] = field("Claims", "Who it puts where, and when.", ())
    lie: bool = field("A lie", "Whether they know that it is false.", False)
    broken_by: Names[EvidenceId] = field("Broken by", "Evidence that disproves it.", ())
    when_broken: Annotated[dict[EvidenceId, Prose], BareKey(ANY_EVIDENCE)] = field(
        "Once broken", "One text, or one for each piece of evidence.", {}
    )
    grants: Names[EvidenceId] = field("Grants", "Evidence that becomes available when it is given.", ())

    def line(self, state: State) -> Text:
        nearest = state.nearest(other for other, line in self.says.items() if line)
        return self.says[nearest] if nearest else BLANK

    def broken_line(self, evidence: str) -> Text:
        return self.when_broken.get(Text(evidence)) or next(iter(self.when_broken.values()), BLANK)


class Conditions(Record):
    topics: Names[TopicId] = field("Topics given", "Testimony that they have given.", ())
    broken: Names[TopicId] = field("Testimony broken", "Testimony that evidence has broken.", ())
    evidence: Names[EvidenceId] = field("Evidence shown", "Presented to them, now or earlier.", ())
    secrets: Names[SecretId] = field("Secrets told", "Their other secrets, already unlocked.", ())
    min_suspicion: Score | None = field(
        "Least suspicion", "Suspicion must be this high: it takes pressure.", None
    )
    max_suspicion: Score | None = field("Most suspicion", "Suspicion must be this low: it takes trust.", None)
    prompted_by: Names[Annotated[Text, Refers(ReferenceKind.PROMPTER)]] = field(
        "Prompted by", "Topics, evidence or question types. One must hold on this very turn.", ()
    )
    any: Many[Conditions] = field("Any of", "Other sets of conditions, of which one must hold too.", ())

    @property
    def is_empty(self) -> bool:
        return all(getattr(self, name) in ((), None) for name in self.file_keys().values())


class Secret(Record):
    id: Text = field("Id", "The name of this secret.")
    fact: Prose = field("Fact", "The truth, addressed to the actor. Withheld while locked.", BLANK)
    cover: Prose = field("Cover", "What the actor is told while it is locked.", BLANK)
    says: Prose = field("Says", "The line in which they reveal it.", BLANK)
    tells: Words = field("Tells", "Phrases that would give it away while it is locked.", ())
    confession: bool = field("A confession", "Whether unlocking it lets them admit to the killing.", False)
    unlock: Conditions = field(
        "Unlocks when", "All must hold. With none, it never unlocks.", Conditions.blank()
    )
    grants: Names[EvidenceId] = field("Grants", "Evidence that becomes available when it unlocks.", ())
    replaces: Names[TopicId] = field("Replaces", "Once it is out, it is the answer to these topics.", ())

    @property
    def line(self) -> Text:
        """What the player hears when it comes out."""
        return self.says or self.fact


class Temper(Record):
    start: Number | None = field("Starts at", "Replaces guilt's starting suspicion.", None)
    gain: Amount | None = field("Gain", "Replaces guilt's multiplier on each question.", None)


class Role(Term):
    SUSPECT = "suspect"
    WITNESS = "witness"


class Suspect(Document):
    name: Text = field("Name", "Their full name.")
    archetype: ArchetypeName = field("Archetype", "The kind of person.")
    guilty: bool = field("Guilty", "Whether they are the killer.", False)
    role: Role = field("Role", "A witness has no suspicion and no tactic.", Role.SUSPECT)
    bio: Prose = field("Bio", "Public: the player and the other suspects know it.", BLANK)
    background: Prose = field("Background", "Private: only their own actor is told.", BLANK)
    knows: Lines = field("Knows", "Facts that they may mention freely.", ())
    temper: Temper = field("Temper", "Makes a killer cool, or an innocent jumpy.", Temper.blank())
    tactic: TacticName = field("Tactic", "Replaces the one that guilt picks.", BLANK)
    emotions: Names[Annotated[Text, Refers(ReferenceKind.EMOTION)]] = field(
        "Emotion variants", "Each replaces the shared emotion of its state.", ()
    )
    voice: Voice | None = field("Own voice", "Lies just above the archetype.", None)
    memories: Names[MemoryName] = field("Memories", "On a tie, the earlier one fires.", ())
    testimony: Many[Testimony] = field("Testimony", "What they say about each topic.", ())
    secrets: Many[Secret] = field("Secrets", "What they hide, and what brings it out.", ())

    @property
    def grants(self) -> list[Text]:
        """The evidence that their testimony and their secrets yield."""
        entries: tuple[Testimony | Secret, ...] = (*self.testimony, *self.secrets)
        return [name for entry in entries for name in entry.grants]

    def topic(self, topic_id: str | None) -> Testimony | None:
        return next((entry for entry in self.testimony if entry.id == topic_id), None)
