"""The replies that a writer has marked good or bad, kept as rows for `evaluate replies`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, ValidationError

from studio.engine.interrogation import MAX_QUESTION_LENGTH
from studio.engine.turn import Turn
from studio.engine.validation import ScoreBasis
from studio.lab.evaluation.rows import ReplyRow
from studio.lab.feedback.files import read_records, write_records
from studio.lab.feedback.renames import follow_mark
from studio.project.loading.current_ids import NO_RENAMES, CurrentIds
from studio.project.storage.atomic import locked
from studio.project.storage.folder import MARKS_FILE
from studio.schema.plans import Setting, Start
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc
from studio.support.timestamps import now

MarkKey = tuple[str, ...]
"""Identifies a mark: the same words from the same suspect in the same state, in any playtest."""


class Mark(ReplyRow):
    model_config = ConfigDict(extra="allow")

    @property
    def key(self) -> MarkKey:
        return _key(self.case, self.suspect, self.state, self.question, self.reply, *self.evidence)


def key_of(turn: Turn) -> MarkKey:
    context = turn.context
    who = (context.character.content.id, context.character.id, context.shown.state)
    return _key(*who, context.question.words, turn.reply, *context.question.evidence)


def mark_of(turns: Sequence[Turn], opening: tuple[Setting, Start], good: bool) -> Mark:
    """Make a mark for the last of one suspect's turns."""
    *earlier, turn = turns
    character, validation = turn.context.character, turn.reply_result.shown.validation
    setting, start = (part.model_dump(mode="json", exclude_defaults=True) for part in opening)
    keys = {
        "good": good,
        "marked_at": now(),
        "case": character.content.id,
        "suspect": character.id,
        "speaker": character.suspect.name,
        "archetype": character.suspect.archetype,
        "guilty": character.guilty,
        "state": turn.context.shown.state,
        **_asked(turn),
        "passed": validation.passed,
        "judged": validation.basis is ScoreBasis.JUDGED,
        "score": validation.score,
        "failures": validation.failures,
        "setting": setting,
        "start": start,
        "before": [_asked(one) for one in earlier],
    }
    try:
        return Mark.model_validate(keys)
    except ValidationError:
        limit = f"{MAX_QUESTION_LENGTH:,}"
        raise StudioError(
            f"This reply or one before it has over {limit} characters, too many to mark."
        ) from None


def load_marks(root: Path, ids: CurrentIds = NO_RENAMES) -> list[Mark]:
    return [follow_mark(mark, ids) for mark in read_records(root / MARKS_FILE, Mark)]


def save_mark(root: Path, mark: Mark, ids: CurrentIds = NO_RENAMES) -> None:
    _replace(root, mark.key, [mark], ids)


def remove_mark(root: Path, key: MarkKey, ids: CurrentIds = NO_RENAMES) -> None:
    _replace(root, key, [], ids)


def _replace(root: Path, key: MarkKey, new: list[Mark], ids: CurrentIds) -> None:
    with locked(root / MARKS_FILE):
        marks = read_records(root / MARKS_FILE, Mark)
        others = [one for one in marks if follow_mark(one, ids).key != key]
        if new or len(others) < len(marks):
            write_records(root / MARKS_FILE, others + new)


def _key(*parts: str) -> MarkKey:
    return tuple(map(to_nfc, parts))


def _asked(turn: Turn) -> dict[str, Any]:
    """Return the keys of an `AskedTurn`."""
    # The type and the topic are pinned, so that the turn plays the same with or without the text models.
    question, reading = turn.context.question, turn.prepared.reading
    optional = {
        "evidence": list(question.evidence),
        "dismissed": list(question.dismissed),
        "authored": turn.reply_result.shown.is_authored,
    }
    return {
        "question": question.words,
        "reply": turn.reply,
        "question_type": turn.type_to_pin,
        "topic": reading.topic or "",
        "seconds": question.seconds,
        **{name: value for name, value in optional.items() if value},
    }
