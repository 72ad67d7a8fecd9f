"""Pick the topic of a turn, and the testimony that answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from studio.engine.character import Character
from studio.engine.interrogation import Interrogation, Question
from studio.language.questions import LineKind, detail_in
from studio.schema.cases import Secret, Testimony
from studio.schema.records import BLANK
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
    story: Text = BLANK
    """What a climbdown takes back, if the player has not heard it yet. It is said first."""
    skipped: bool = False
    """A secret comes out on this turn, and is said in its place."""
    noticed: bool = False
    """They were asked the same thing before, and show it."""
    detail: Text | None = None
    """For a follow-up, the sentence that holds what was asked. It is blank if there is no more to tell."""


def pick_topic(
    topic: str | None, question: Question, just_broken: Sequence[str], character: Character
) -> Testimony | None:
    """Choose the testimony that answers: one just broken, the `topic` asked, or one that evidence raises."""
    suspect = character.suspect
    if just_broken and topic not in just_broken:
        topic = just_broken[0]
    raised = (entry for entry in suspect.testimony if set(entry.raised_by) & set(question.evidence))
    return suspect.topic(topic) or next(raised, None)


def breaking_evidence(entry: Testimony, presented: Sequence[str]) -> str | None:
    """The most recently presented evidence that breaks this testimony."""
    return next((evidence for evidence in reversed(presented) if evidence in entry.broken_by), None)


def replacing_secret(
    entry: Testimony, is_broken: bool, state: Interrogation, character: Character
) -> Secret | None:
    """The secret that is out and is told in place of this testimony. Of several, it is the last listed."""
    out = (secret for secret in reversed(character.suspect.secrets) if secret.id in state.unlocked)
    # Nobody goes back to a lie after confessing.
    is_standing_lie = entry.lie and not is_broken
    return next(
        (one for one in out if entry.id in one.replaces or (is_standing_lie and one.confession)), None
    )


def give(
    entry: Testimony, shown: State, state: Interrogation, character: Character
) -> tuple[Interrogation, Answer]:
    """Count the testimony as given, and pick its line: the story, its climbdown, or a secret that is out."""
    breaking = breaking_evidence(entry, state.presented)
    topic = str(entry.id)
    key = topic if breaking is None else f"{topic}/{entry.broken_line(breaking)}"
    line = entry.line(shown) if breaking is None else entry.broken_line(breaking)
    answer = Answer(entry, line, broken=breaking is not None, repeated=key in state.answered)
    is_new_climbdown, was_told = answer.broken and not answer.repeated, topic in state.answered
    if is_new_climbdown and not was_told:
        answer = replace(answer, story=entry.line(shown))
    secret = replacing_secret(entry, answer.broken, state, character)
    if secret and not (is_new_climbdown and was_told):
        answer = replace(answer, line=secret.line, repeated=True, retold=True, story=BLANK)
    state = replace(
        state,
        given=with_ids(state.given, [topic]),
        broken=with_ids(state.broken, [topic] * answer.broken),
        granted=with_ids(state.granted, entry.grants),
        answered=with_ids(state.answered, [] if answer.retold else [topic] * bool(answer.story) + [key]),
    )
    return state, answer


def in_reply_to(answer: Answer, kind: LineKind, words: str, character: Character) -> Answer:
    """Narrow an answer that they have given before to what this line asks for."""
    if not answer.repeated:
        return answer
    if kind is LineKind.REPEAT:
        return replace(answer, noticed=True)
    detail = detail_in(answer.line, words, tuple(character.content.people.values()))
    is_whole = kind is LineKind.NEW and not detail
    return answer if is_whole else replace(answer, detail=Text.at(detail, answer.line.source))


def beside_reveal(
    answer: Answer, revealed: Sequence[Secret], state: Interrogation
) -> tuple[Interrogation, Answer]:
    """Skip the answer of a turn that reveals a secret, unless the game goes on from what it says."""
    entry = answer.entry
    is_replaced = any(entry.id in secret.replaces for secret in revealed)
    matters = entry.grants or (not is_replaced and (entry.claims or entry.broken_by))
    if answer.broken or (matters and not answer.repeated):
        return state, answer
    answered = (key for key in state.answered if answer.repeated or key != entry.id)
    return replace(state, answered=tuple(answered)), replace(answer, skipped=True)


def with_ids(ids: tuple[str, ...], more: Sequence[str]) -> tuple[str, ...]:
    """Append ids, keeping each once and in the order of arrival."""
    return tuple(dict.fromkeys((*ids, *map(str, more))))
