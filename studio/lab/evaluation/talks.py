"""Play labelled talks with the understudy, and score how each line was read."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from studio.engine.character import character_of
from studio.engine.interrogation import Question
from studio.engine.question_reading import interpret_question
from studio.engine.turn import Turn
from studio.game.playthrough import Playthrough
from studio.game.warm_up import warm_up_reader
from studio.lab.evaluation.rows import TalkLine, TalkRow
from studio.schema.content import Content
from studio.schema.ports import ModelSet
from studio.schema.problems import UnknownName
from studio.schema.terms import QuestionType

_CONFRONTING = (QuestionType.CONTRADICTION_POINT, QuestionType.ALIBI_CHALLENGE)


class PlayedLine(NamedTuple):
    label: TalkLine
    turn: Turn
    milliseconds: float

    @property
    def is_answered(self) -> bool:
        return self.turn.topic in (self.label.topics or ())

    @property
    def is_wrong(self) -> bool:
        return self.label.topics is not None and self.turn.topic is not None and not self.is_answered


class TalkScore(NamedTuple):
    lines: int
    answerable: int
    answered: float | None
    """Of the lines with a written answer, the share that get it."""
    follow_ups: int
    follow_ups_answered: float | None
    wrong: float | None
    """Of all lines, the share that are given a topic which does not answer them."""
    wrong_grants: int
    """The lines whose wrong topic yielded evidence."""
    false_contradictions: int
    """The lines that caught the suspect out, though their label says that they confront nobody."""


async def play_talk(row: TalkRow, content: Content, model_set: ModelSet) -> list[PlayedLine]:
    """Play a talk from its start, so that each line is read after the reader's own earlier readings."""
    character, playthrough, played = character_of(content, row.suspect), Playthrough(), []
    known = [str(entry.id) for entry in character.suspect.testimony]
    if unknown := next(
        (topic for line in row.turns for topic in line.topics or () if topic not in known), None
    ):
        raise UnknownName("topic", unknown, known)
    warm_up_reader(character, model_set.models)
    for line in row.turns:
        question, state = Question(line.question), playthrough.state(content, row.suspect)
        held = [item.id for item in playthrough.available(content)]
        started = time.perf_counter()
        # The turn finds this reading in the cache. A chat model's time is in the turn's cost.
        await interpret_question(character, state, question, replace(model_set, reader=None), held)
        seconds = time.perf_counter() - started
        turn = await playthrough.ask(content, row.suspect, question, model_set)
        played.append(
            PlayedLine(line, turn, round(1000 * (seconds + (turn.cost.seconds if turn.cost else 0)), 2))
        )
    return played


def score_talks(played: Sequence[PlayedLine]) -> TalkScore:
    labelled = [line for line in played if line.label.topics is not None]
    answerable = [line for line in labelled if line.label.topics]
    follow_ups = [line for line in answerable if line.label.kind == "follow_up"]
    return TalkScore(
        len(labelled),
        len(answerable),
        _share([line.is_answered for line in answerable]),
        len(follow_ups),
        _share([line.is_answered for line in follow_ups]),
        _share([line.is_wrong for line in labelled]),
        sum(line.is_wrong and bool(line.turn.granted) for line in labelled),
        sum(
            bool(one.turn.prepared.confrontations) and one.label.type not in _CONFRONTING for one in labelled
        ),
    )


def _share(outcomes: Sequence[bool]) -> float | None:
    return sum(outcomes) / len(outcomes) if outcomes else None
