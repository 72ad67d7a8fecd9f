"""Pick the topic of a turn, and record the testimony that is given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from studio.engine.character import Character
from studio.engine.interrogation import Interrogation, Question, Statement
from studio.language import whereabouts
from studio.language.topics import best_topic
from studio.schema.cases import Claim, Testimony
from studio.schema.problems import UnknownName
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


def pick_topic(question: Question, just_broken: Sequence[str], character: Character) -> Testimony | None:
    suspect = character.suspect
    if question.topic and not suspect.topic(question.topic):
        raise UnknownName("topic", question.topic, (entry.id for entry in suspect.testimony))
    asked: dict[str, Sequence[str]] = {entry.id: entry.asked for entry in suspect.testimony}
    topic = question.topic or best_topic(question.words, asked, character.tuning.topic_threshold)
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
            answer = replace(answer, line=secret.says or secret.fact, repeated=True, retold=True)
    state = replace(
        state,
        given=joined(state.given, [topic]),
        broken=joined(state.broken, [topic] * answer.broken),
        granted=joined(state.granted, entry.grants),
        answered=joined(state.answered, [key]),
    )
    return state, answer


def record_statements(
    reply: str, answer: Answer | None, state: Interrogation, character: Character
) -> Interrogation:
    """Testimony brings the writer's claims, whatever the reply's words. It is recorded only once."""
    heard = whereabouts.stated_in(reply, whereabouts.SUSPECT_SPEAKS, character.content.case.places)
    if answer is None or answer.broken:
        made = [Statement(state.turn, sentence, claims=(claim,)) for sentence, claim in heard]
    elif answer.repeated:
        made = []
    else:
        written = [whereabouts.from_claim(c) for c in answer.entry.claims if _is_about_speaker(c, character)]
        claims = tuple(filter(None, written)) or tuple(claim for _, claim in heard)
        made = [Statement(state.turn, str(answer.line or reply), str(answer.entry.id), claims)]
    known = {statement.claims for statement in state.statements}
    new = [statement for statement in made if statement.topic or statement.claims not in known]
    return replace(state, statements=(*state.statements, *new))


def joined(ids: tuple[str, ...], more: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*ids, *map(str, more))))


def _is_about_speaker(claim: Claim, character: Character) -> bool:
    return claim.who in ("", character.id, character.suspect.name)
