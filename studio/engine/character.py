"""A suspect with the layers that they are played from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

from studio.engine.banned_phrases import allowed_manner
from studio.engine.triggers import TriggerIndex
from studio.language.claims import Names, names_of
from studio.language.cleaning import Speakers
from studio.language.leaks import confession
from studio.schema.archetypes import Archetype, Manner, Voice
from studio.schema.cases import Role, Suspect
from studio.schema.content import Content
from studio.schema.layers import Emotion, Memory, MemoryType, Tactic
from studio.schema.manners import archetype_of, outweighed
from studio.schema.records import texts_in
from studio.schema.terms import State
from studio.schema.text import Source
from studio.schema.tuning import Nature, Tuning
from studio.support.cache import ResultCache
from studio.support.fingerprints import fingerprint

_Result = TypeVar("_Result")


@dataclass(frozen=True, eq=False)
class Character:
    content: Content
    id: str
    suspect: Suspect
    guilty: bool
    archetype: Archetype
    """What their own personality and manner of speech leave of it. It is blank if they have none."""
    memories: tuple[Memory, ...]
    derived: dict[object, Any] = field(default_factory=dict, init=False)
    """The results of the `per_character` functions."""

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
    def voice(self) -> Voice | None:
        """Their own voice, with the personality and manner of speech from the top of their file."""
        suspect = self.suspect
        if not (suspect.personality or suspect.speech):
            return suspect.voice and allowed_manner(suspect.voice, self.content)
        voice = suspect.voice or Voice.blank()
        own = {key: suspect.sources[key] for key in ("personality", "speech") if key in suspect.sources}
        merged = {
            "personality": (*suspect.personality, *voice.personality),
            "speech": suspect.speech or voice.speech,
            "sources": voice.sources | own,
        }
        return allowed_manner(voice.model_copy(update=merged), self.content)

    @property
    def manners(self) -> list[Manner]:
        """What says how they talk, highest first."""
        return [manner for manner in (self.voice, self.archetype) if manner]

    @property
    def has_archetypes_speech(self) -> bool:
        return bool(self.suspect.archetype and not self.suspect.speech)

    def manner_source(self, archetype_key: str, own_key: str) -> Source:
        """Where to mend how they come across: in their archetype or, if they go by none, their own file."""
        if self.suspect.archetype and not getattr(self.suspect, own_key):
            return self.archetype.source(archetype_key)
        return self.suspect.source(own_key)

    @cached_property
    def always_on(self) -> tuple[Memory, ...]:
        return tuple(memory for memory in self.memories if memory.always_on)

    @cached_property
    def triggers(self) -> TriggerIndex:
        return TriggerIndex([None if memory.is_template else memory.triggers for memory in self.memories])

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
        """A hash of the texts and rules that a reply is checked against, other than the layers' own."""
        skills = self.content.skills
        parts = (self.suspect, skills.validator, skills.wording, self.tuning.contradictions, self.speakers)
        victim = self.content.case.victim.name
        sources = [line.source for line in skills.wording.lines.values()]  # A check's feedback points at one.
        return fingerprint((repr(parts), sources, self.names, self.guilty, victim))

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


def per_character(work: Callable[[Character], _Result]) -> Callable[[Character], _Result]:
    """Keep a function's result for as long as its character. It must not refer back to the character."""

    @wraps(work)
    def kept(character: Character) -> _Result:
        if work not in character.derived:
            character.derived[work] = work(character)
        result: _Result = character.derived[work]
        return result

    return kept


class _Cast(NamedTuple):
    size: int
    characters: dict[tuple[str, bool | None], Character]


# Each edit makes a new snapshot of the case. This keeps 64 of a small case, 10 of 50 suspects, and 4 of any.
_KEPT_SUSPECTS, _LEAST_SIZE, _MOST_SIZE = 512, 8, 128
_CASTS: ResultCache[_Cast] = ResultCache(_KEPT_SUSPECTS, lambda cast: cast.size)


def character_of(content: Content, suspect_id: str, guilty: bool | None = None) -> Character:
    """Gather a suspect's archetype and memories. `guilty` overrides the suspect's own guilt."""
    size = min(max(len(content.suspects), _LEAST_SIZE), _MOST_SIZE)
    characters = _CASTS.now(content, lambda: _Cast(size, {})).characters
    if (suspect_id, guilty) not in characters:
        characters.setdefault((suspect_id, guilty), _gathered(content, suspect_id, guilty))
    return characters[suspect_id, guilty]


def _gathered(content: Content, suspect_id: str, guilty: bool | None) -> Character:
    suspect = content.suspect(suspect_id)
    archetype = allowed_manner(outweighed(archetype_of(suspect, content), suspect), content)
    is_guilty = suspect.guilty if guilty is None else guilty
    return Character(content, suspect_id, suspect, is_guilty, archetype, content.memories_of(suspect))
