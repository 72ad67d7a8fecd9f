"""Note what a judge or an examiner answers, and give those answers again, so that a replay calls no model."""

from collections.abc import Sequence
from dataclasses import dataclass

from studio.schema.ports import (
    Assessment,
    Brief,
    Examination,
    Examiner,
    Inquiry,
    Judge,
    ModelError,
    OnDraft,
    RawReply,
    Submission,
)


@dataclass(frozen=True)
class Judged:
    reply: str
    assessment: Assessment | None
    fault: str = ""


@dataclass(frozen=True)
class Examined:
    inquiry: Inquiry
    examination: Examination


class NotingJudge:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.label = judge.label
        self.notes: list[Judged] = []

    async def assess(self, submission: Submission) -> Assessment:
        try:
            assessment = await self._judge.assess(submission)
        except ModelError as fault:
            self.notes.append(Judged(submission.reply, None, str(fault)))
            raise
        self.notes.append(Judged(submission.reply, assessment))
        return assessment


class RecordedJudge:
    label = "Recorded"

    def __init__(self, notes: Sequence[Judged]) -> None:
        self._unused = list(notes)

    async def assess(self, submission: Submission) -> Assessment:
        """Two attempts may have the same words and different scores, so each note is used once."""
        note = next((note for note in self._unused if note.reply == submission.reply), None)
        if note is None:
            raise ModelError("The judge has not seen this reply.")
        self._unused.remove(note)
        if note.assessment is None:
            raise ModelError(note.fault)
        return note.assessment


class NotingExaminer:
    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner
        self.notes: list[Examined] = []

    async def examine(self, inquiry: Inquiry) -> Examination:
        self.notes.append(Examined(inquiry, await self._examiner.examine(inquiry)))
        return self.notes[-1].examination


class RecordedExaminer:
    def __init__(self, notes: Sequence[Examined]) -> None:
        self._notes = notes

    async def examine(self, inquiry: Inquiry) -> Examination:
        for note in self._notes:
            asked, answer = note.inquiry, note.examination
            if (asked.sentences, asked.pairs) == (inquiry.sentences, inquiry.pairs):
                placings = tuple(found for found in answer.placings if found.place in inquiry.places)
                return answer._replace(placings=placings)
        raise ModelError("The judge has not seen these sentences.")


@dataclass(frozen=True)
class RecordedActor:
    """Gets the prompt that the real actor would, for a reply that has already been given."""

    label: str
    small: bool
    prompt_tokens: int | None
    authored: bool = False

    async def reply(self, brief: Brief, on_draft: OnDraft) -> RawReply:
        raise ModelError(f"{self.label} is not asked in a replay.")
