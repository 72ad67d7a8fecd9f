"""Pick the topic of a turn, and the testimony that answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from studio.engine.character import Character
from studio.engine.interrogation import Interrogation, Question
from studio.schema.cases import Testimony
from studio.schema.terms import State
from studio.schema.text import Text


@dataclass(frozen=True)
class Answer:
    """The testimony that a reply is to give."""

    entry: Testimony
    line: Text
    broken: bool
    repeated: bool
    retold: bool = False
    """The line is a secret that is already out, in place of the story that covered it."""


def pick_topic(
    topic: str | None, question: Question, just_broken: Sequence[str], character: Character
) -> Testimony | None:
    """`topic` is the one that the words raise."""
    suspect = character.suspect
    if just_broken and topic not in just_broken:
        topic = just_broken[0]
    raised = (entry for entry in suspect.testimony if set(entry.raised_by) & set(question.evidence))
    return suspect.topic(topic) or next(raised, None)


def breaking_evidence(entry: Testimony, presented: Sequence[str]) -> str | None:
    """Of several pieces, the suspect answers to the one that they saw last."""
    return next((evidence for evidence in reversed(presented) if evidence in entry.broken_by), None)


def give(
    entry: Testimony, shown: State, state: Interrogation, character: Character
) -> tuple[Interrogation, Answer]:
    """A suspect who has seen the evidence against a story does not try it."""
    breaking = breaking_evidence(entry, state.presented)
    topic = str(entry.id)
    key = topic if breaking is None else f"{topic}/{entry.broken_line(breaking)}"
    line = entry.line(shown) if breaking is None else entry.broken_line(breaking)
    answer = Answer(entry, line, broken=breaking is not None, repeated=key in state.answered)
    for secret in character.suspect.secrets:
        is_new_climbdown = answer.broken and not answer.repeated
        if topic in secret.replaces and secret.id in state.unlocked and not is_new_climbdown:
            answer = replace(answer, line=secret.line, repeated=True, retold=True)
    state = replace(
        state,
        given=with_ids(state.given, [topic]),
        broken=with_ids(state.broken, [topic] * answer.broken),
        granted=with_ids(state.granted, entry.grants),
        answered=with_ids(state.answered, [key]),
    )
    return state, answer


def with_ids(ids: tuple[str, ...], more: Sequence[str]) -> tuple[str, ...]:
    """Each once, in the order of arrival."""
    return tuple(dict.fromkeys((*ids, *map(str, more))))
