"""A case and its suspects: evidence, testimony, secrets and the solution."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from studio.schema.archetypes import Voice
from studio.schema.records import (
    BLANK,
    ONCE_EACH,
    Amount,
    ArchetypeName,
    Document,
    EvidenceId,
    Lines,
    Many,
    MemoryName,
    Names,
    Number,
    PlaceId,
    Prose,
    Record,
    ReferenceKind,
    Refers,
    Score,
    SecretId,
    SuspectId,
    TacticName,
    TopicId,
    Words,
    about,
)
from studio.schema.terms import Language, State, Term
from studio.schema.text import Text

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
class OneFor:
    """Marks a table that may be written as one value, which then stands for this key."""

    key: str

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._as_table, handler(source))

    def _as_table(self, value: object) -> object:
        return value if isinstance(value, dict) else {self.key: value}


class Claim(Record):
    who: Annotated[Text, Refers(ReferenceKind.PERSON)] = about(
        "Who", "A suspect's id or a name. The default is the speaker.", BLANK
    )
    where: PlaceId = about("Where", "One of the case's places.", BLANK)
    start: Time | None = about("From", "21:30, 9:30 pm or 9pm.", None, key="from")
    to: Time | None = about("Until", "May be past midnight.", None)
    at: Time | None = about("At", "One moment, in place of a span.", None)
    day: Text = about("Day", "Needed only when the case covers several days.", BLANK)
    what: Prose = about("What", "What they were doing.", BLANK)
    negated: bool = about("Denied", "Whether the claim is that they were not there.", False)


class Place(Record):
    id: Text = about("Id", "What claims call this place.")
    names: Words = about("Names", "What people call it.", ())
    inside: PlaceId = about("Inside", "The place that contains it.", BLANK)


class Evidence(Record):
    id: Text = about("Id", "What other files call it.")
    name: Text = about("Name", "What the player sees.", BLANK)
    description: Prose = about("Description", "What the player, and a suspect who is shown it, learn.", BLANK)
    available: bool | None = about(
        "Available at the start", "If unset, it is, unless testimony or a secret grants it.", None
    )
    shows: Many[Claim] = about("Shows", "Who it puts where, and when.", ())

    @property
    def label(self) -> str:
        return self.name or self.id


class Victim(Record):
    shorthand = ("name",)

    name: Text = about("Name", "Who died.", BLANK)
    background: Prose = about("Background", "What everyone knows of them.", BLANK)


class Solution(Record):
    who: SuspectId = about("Who", "The killer.", BLANK)
    what: Prose = about("What", "What they did.", BLANK)
    where: Annotated[Text, Refers(ReferenceKind.SPOT)] = about("Where", "Where they did it.", BLANK)
    when: Text = about("When", "When they did it.", BLANK)
    why: Prose = about("Why", "Their motive.", BLANK)
    how: Prose = about("How", "Their method.", BLANK)
    proof: Names[Annotated[Text, Refers(ReferenceKind.PROOF)]] = about(
        "Proof", "Secrets and broken testimony, as suspect.id, and evidence ids.", ()
    )


class Case(Document):
    title: Text = about("Title", "The name of the case.", BLANK)
    language: Language = about("Language", "Picks between texts that are given in both.", Language.ENGLISH)
    summary: Prose = about("Summary", "What everyone knows. It goes into every prompt.", BLANK)
    victim: Victim = about("Victim", "Who died.", Victim.blank())
    places: Many[Place] = about("Places", "Where people can claim to have been.", ())
    evidence: Many[Evidence] = about("Evidence", "What the detective can present.", ())
    solution: Solution = about("Solution", "The truth. No model sees it.", Solution.blank())


class Testimony(Record):
    id: Text = about("Id", "The name of this topic.")
    asked: Lines = about("Asked as", "Ways to ask about it. More ways catch more questions.", ())
    raised_by: Names[EvidenceId] = about("Raised by", "Evidence that raises it if the words raise none.", ())
    says: Annotated[dict[State, Prose], ONCE_EACH, OneFor(State.COOPERATIVE)] = about(
        "Says", "One text, or one for each state. A missing state takes the nearest.", {}
    )
    again: Lines = about("Says again", "Other wordings, for when they are asked again.", ())
    keeps: Words = about("Keeps", "Phrases of the line that an actor may not reword or leave out.", ())
    claims: Many[Claim] = about("Claims", "Who it puts where, and when.", ())
    lie: bool = about("A lie", "Whether they know that it is false.", False)
    broken_by: Names[EvidenceId] = about("Broken by", "Evidence that disproves it.", ())
    when_broken: Annotated[dict[EvidenceId, Prose], OneFor(ANY_EVIDENCE)] = about(
        "Once broken", "One text, or one for each piece of evidence.", {}
    )
    grants: Names[EvidenceId] = about("Grants", "Evidence that becomes available when it is given.", ())

    def line(self, state: State) -> Text:
        nearest = state.nearest(other for other, line in self.says.items() if line)
        return self.says[nearest] if nearest else BLANK

    def broken_line(self, evidence: str) -> Text:
        return self.when_broken.get(Text(evidence)) or next(iter(self.when_broken.values()), BLANK)


class Conditions(Record):
    topics: Names[TopicId] = about("Topics given", "Testimony that they have given.", ())
    broken: Names[TopicId] = about("Testimony broken", "Testimony that evidence has broken.", ())
    evidence: Names[EvidenceId] = about("Evidence shown", "Presented to them, now or earlier.", ())
    secrets: Names[SecretId] = about("Secrets told", "Their other secrets, already unlocked.", ())
    min_suspicion: Score | None = about(
        "Least suspicion", "Suspicion must be this high: it takes pressure.", None
    )
    max_suspicion: Score | None = about("Most suspicion", "Suspicion must be this low: it takes trust.", None)
    prompted_by: Names[Annotated[Text, Refers(ReferenceKind.PROMPTER)]] = about(
        "Prompted by", "Topics, evidence or question types. One must hold on this very turn.", ()
    )
    any: Many[Conditions] = about("Any of", "Other sets of conditions, of which one must hold too.", ())

    @property
    def is_empty(self) -> bool:
        return all(getattr(self, name) in ((), None) for name in self.file_keys().values())


class Secret(Record):
    id: Text = about("Id", "The name of this secret.")
    fact: Prose = about("Fact", "The truth, addressed to the actor. Withheld while locked.", BLANK)
    cover: Prose = about("Cover", "What the actor is told while it is locked.", BLANK)
    says: Prose = about("Says", "The line in which they reveal it.", BLANK)
    tells: Words = about("Tells", "Phrases that would give it away while it is locked.", ())
    confession: bool = about("A confession", "Whether unlocking it lets them admit to the killing.", False)
    unlock: Conditions = about(
        "Unlocks when", "All must hold. With none, it never unlocks.", Conditions.blank()
    )
    grants: Names[EvidenceId] = about("Grants", "Evidence that becomes available when it unlocks.", ())
    replaces: Names[TopicId] = about("Replaces", "Once it is out, it is the answer to these topics.", ())

    @property
    def line(self) -> Text:
        """What the player hears when it comes out."""
        return self.says or self.fact


class Temper(Record):
    start: Number | None = about("Starts at", "Replaces guilt's starting suspicion.", None)
    gain: Amount | None = about("Gain", "Replaces guilt's multiplier on each question.", None)


class Role(Term):
    SUSPECT = "suspect"
    WITNESS = "witness"


class Suspect(Document):
    name: Text = about("Name", "Their full name.")
    archetype: ArchetypeName = about("Archetype", "The kind of person.")
    guilty: bool = about("Guilty", "Whether they are the killer.", False)
    role: Role = about("Role", "A witness has no suspicion and no tactic.", Role.SUSPECT)
    bio: Prose = about("Bio", "Public: the player and the other suspects know it.", BLANK)
    background: Prose = about("Background", "Private: only their own actor is told.", BLANK)
    knows: Lines = about("Knows", "Facts that they may mention freely.", ())
    temper: Temper = about("Temper", "Makes a killer cool, or an innocent jumpy.", Temper.blank())
    tactic: TacticName = about("Tactic", "Replaces the one that guilt picks.", BLANK)
    emotions: Names[Annotated[Text, Refers(ReferenceKind.EMOTION)]] = about(
        "Emotion variants", "Each replaces the shared emotion of its state.", ()
    )
    voice: Voice | None = about("Own voice", "Lies just above the archetype.", None)
    memories: Names[MemoryName] = about("Memories", "On a tie, the earlier one fires.", ())
    testimony: Many[Testimony] = about("Testimony", "What they say about each topic.", ())
    secrets: Many[Secret] = about("Secrets", "What they hide, and what brings it out.", ())

    @property
    def grants(self) -> list[Text]:
        """The evidence that their testimony and their secrets yield."""
        entries: tuple[Testimony | Secret, ...] = (*self.testimony, *self.secrets)
        return [name for entry in entries for name in entry.grants]

    def topic(self, topic_id: str | None) -> Testimony | None:
        return next((entry for entry in self.testimony if entry.id == topic_id), None)
