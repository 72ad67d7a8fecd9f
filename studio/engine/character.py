"""A suspect with the layers that they are played from."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from studio.language.claims import Names, names_of
from studio.language.cleaning import Speakers
from studio.language.leaks import confession
from studio.schema.archetypes import Archetype
from studio.schema.cases import Role, Suspect
from studio.schema.content import Content
from studio.schema.layers import Emotion, Memory, MemoryType, Tactic
from studio.schema.problems import StudioError, no_such
from studio.schema.records import texts_in
from studio.schema.terms import State
from studio.schema.tuning import Nature, Tuning


class TriggerIndex(NamedTuple):
    """The keywords and evidence that fire a character's memories, by each memory's index."""

    keywords: tuple[str, ...]
    keyword_owners: Sequence[int]
    by_evidence: Mapping[str, Sequence[int]]


@dataclass(frozen=True, eq=False)
class Character:
    content: Content
    id: str
    suspect: Suspect
    guilty: bool
    archetype: Archetype
    memories: tuple[Memory, ...]

    def __repr__(self) -> str:
        return f"<Character {self.content.id}/{self.id}>"

    @property
    def tuning(self) -> Tuning:
        return self.content.skills.tuning

    @property
    def nature(self) -> Nature:
        return self.tuning.guilty if self.guilty else self.tuning.innocent

    @property
    def is_witness(self) -> bool:
        return self.suspect.role is Role.WITNESS

    @property
    def tactic(self) -> Tactic | None:
        if self.is_witness:
            return None
        return self.content.skills.tactics.get(self.suspect.tactic or self.nature.tactic)

    @property
    def others(self) -> list[Suspect]:
        return [suspect for name, suspect in self.content.suspects.items() if name != self.id]

    @cached_property
    def always_on(self) -> tuple[Memory, ...]:
        return tuple(memory for memory in self.memories if memory.always_on)

    @cached_property
    def triggers(self) -> TriggerIndex:
        keywords: list[tuple[str, int]] = []
        by_evidence = defaultdict(list)
        for place, memory in enumerate(self.memories):
            if memory.triggers and not memory.is_template:
                keywords += [(keyword, place) for keyword in memory.triggers.keywords]
                for evidence in memory.triggers.evidence_ids:
                    by_evidence[str(evidence)].append(place)
        return TriggerIndex(
            tuple(word for word, _ in keywords), [place for _, place in keywords], dict(by_evidence)
        )

    @cached_property
    def names(self) -> Names:
        return names_of(self.content.case.places, self.content.people, self.id)

    @cached_property
    def speakers(self) -> Speakers:
        people = self.content.people
        return Speakers(str(self.suspect.name), tuple(str(people[key]) for key in people if key != self.id))

    @cached_property
    def written(self) -> str:
        """All that the writer has put in this suspect's own file and archetype, as one text."""
        return "\n".join(texts_in((self.suspect, self.archetype)))

    def confession_in(self, text: str, question: str = "") -> str | None:
        """The sentence in which a text of theirs confesses to the killing."""
        victim, phrases = self.content.case.victim.name, self.content.skills.validator.confessions
        return confession(str(text), question, str(victim), phrases)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the texts and rules that a reply is checked against, other than the layers' words."""
        skills = self.content.skills
        parts = (self.suspect, skills.validator, skills.wording, self.tuning.contradictions, self.names)
        return hashlib.sha256(repr((parts, self.written, self.speakers)).encode(errors="replace")).hexdigest()

    def emotion(self, state: State) -> Emotion:
        skills = self.content.skills
        variants = (skills.variants.get(name) for name in self.suspect.emotions)
        return next((v for v in variants if v and v.state is state), skills.emotions[state])

    def priority(self, memory: Memory) -> float:
        if memory.priority is not None:
            return memory.priority
        defaults = self.tuning.priorities
        return {
            MemoryType.RELATIONSHIP: defaults.relationship,
            MemoryType.EVIDENCE: defaults.evidence,
            MemoryType.CONTRADICTION: defaults.contradiction,
        }[memory.kind]

    def duration(self, memory: Memory) -> int:
        return memory.effects_for(self.guilty).duration_turns or self.tuning.memories.duration_turns

    def cooldown(self, memory: Memory) -> int:
        turns = memory.effects_for(self.guilty).cooldown_turns
        return self.tuning.memories.cooldown_turns if turns is None else turns


@lru_cache(maxsize=16)
def character_of(content: Content, suspect_id: str, guilty: bool | None = None) -> Character:
    """Gather a suspect's archetype and memories. `guilty` overrides the suspect's own guilt."""
    suspect = content.suspect(suspect_id)
    archetype = content.skills.archetype(suspect.archetype)
    if archetype is None:
        stems = {known.stem for known in content.skills.archetypes.values()}
        raise StudioError(f"{suspect.source('archetype')}: {no_such('archetype', suspect.archetype, stems)}")
    is_guilty = suspect.guilty if guilty is None else guilty
    return Character(content, suspect_id, suspect, is_guilty, archetype, content.memories_of(suspect))
