"""A snapshot of everything that one case is played from, in that case's language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from studio.schema.archetypes import Archetype
from studio.schema.cases import Case, Evidence, Role, Suspect
from studio.schema.crowd_profiles import CrowdProfile
from studio.schema.layers import Emotion, Memory, Tactic
from studio.schema.plans import Plan
from studio.schema.problems import StudioError, UnknownName
from studio.schema.question_sets import QuestionSet
from studio.schema.scenes import Scene
from studio.schema.terms import STATES, Language, QuestionType, State
from studio.schema.text import Text
from studio.schema.tuning import Tuning, Wording
from studio.schema.validator import Validator


@lru_cache(maxsize=1024)
def archetype_key(name: str) -> str:
    """Normalise an archetype's name. Letter case, spaces or hyphens, and a final `-base` do not count."""
    return "-".join(name.casefold().replace("_", " ").split()).removesuffix("-base")


@dataclass(frozen=True)
class Skills:
    archetypes: Mapping[str, Archetype]
    """By `archetype_key` of every name that they answer to."""
    emotions: Mapping[State, Emotion]
    variants: Mapping[str, Emotion]
    tactics: Mapping[str, Tactic]
    memories: Mapping[str, Memory]
    tuning: Tuning
    validator: Validator
    judge_prompt: Text
    wording: Wording
    questions: Callable[[], Mapping[QuestionType, Sequence[str]]]
    """Returns the examples of each type. There are many, so they are read only when first needed."""
    question_sets: Mapping[str, QuestionSet]
    """By name. These too are read only when first needed."""
    profiles: Mapping[str, CrowdProfile]

    def archetype(self, name: str) -> Archetype | None:
        return self.archetypes.get(archetype_key(name))

    def band_start(self, state: State) -> float:
        band = self.emotions[state].suspicion_range
        return band.min if band else 0

    def band(self, suspicion: float) -> State:
        return next((state for state in STATES[::-1] if suspicion >= self.band_start(state)), STATES[0])


@dataclass(frozen=True, eq=False)
class Content:
    id: str
    case: Case
    skills: Skills
    suspects: Mapping[str, Suspect]
    memories: Mapping[str, Memory]
    """The case's own over those in the skills, by name and by file stem."""
    plans: Mapping[str, Plan]
    scenes: Mapping[str, Scene]
    broken_suspects: Mapping[str, str]
    """The files of the suspects who are left out because of errors."""

    @property
    def language(self) -> Language:
        return self.case.language

    @property
    def title(self) -> str:
        return self.case.title or self.id

    @property
    def killers(self) -> list[str]:
        """The ids of the suspects who are marked guilty."""
        return [key for key, suspect in self.suspects.items() if suspect.guilty]

    @property
    def accusable(self) -> list[str]:
        return [key for key, suspect in self.suspects.items() if suspect.role is Role.SUSPECT]

    @property
    def culprits(self) -> list[str]:
        """The ids of those whom it is right to accuse: whoever the solution names, or else the killers."""
        named = self.case.solution.who
        return [str(named)] if named in self.suspects else self.killers

    @cached_property
    def starting_evidence(self) -> frozenset[str]:
        """The ids of the evidence that the player holds before anything is granted."""
        granted = {name for suspect in self.suspects.values() for name in suspect.grants}
        return frozenset(
            str(item.id)
            for item in self.case.evidence
            if item.available or (item.available is None and item.id not in granted)
        )

    def suspect(self, suspect_id: str) -> Suspect:
        if suspect_id in self.broken_suspects:
            raise StudioError(
                f"{self.broken_suspects[suspect_id]} has errors, so this suspect cannot be used."
            )
        if suspect_id not in self.suspects:
            raise UnknownName("suspect", suspect_id, self.suspects)
        return self.suspects[suspect_id]

    def memory(self, name: str) -> Memory:
        if name not in self.memories:
            raise UnknownName("memory", name, self.memories)
        return self.memories[name]

    def memories_of(self, suspect: Suspect) -> tuple[Memory, ...]:
        """A suspect's own memories, then their archetype's. A missing one is a problem, and is left out."""
        archetype = self.skills.archetype(suspect.archetype)
        listed = map(self.memories.get, (*suspect.memories, *(archetype.memories if archetype else ())))
        return tuple({memory.name: memory for memory in listed if memory}.values())

    @cached_property
    def people(self) -> dict[str, str]:
        """Everyone's name, by id. The victim's id is their name."""
        victim = str(self.case.victim.name)
        return {**({victim: victim} if victim else {}), **{key: s.name for key, s in self.suspects.items()}}

    def evidence(self, evidence_id: str) -> Evidence:
        for item in self.case.evidence:
            if item.id == evidence_id:
                return item
        raise UnknownName("evidence", evidence_id, (item.id for item in self.case.evidence))
