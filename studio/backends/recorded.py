"""Record what judges and readers answer and give it again, so that a replay calls no model."""

from collections.abc import Sequence
from dataclasses import dataclass

from studio.schema.ports import (
    Actor,
    Assessment,
    ChatReading,
    ContradictionJudge,
    ContradictionReport,
    ContradictionRequest,
    Judge,
    JudgeRequest,
    ModelError,
    OnDraft,
    RawReply,
    Reader,
    ReadingRequest,
    ReplyRequest,
)


@dataclass(frozen=True)
class JudgeRecord:
    reply: str
    assessment: Assessment | None
    fault: str = ""


@dataclass(frozen=True)
class ContradictionRecord:
    inquiry: ContradictionRequest
    examination: ContradictionReport


class RecordingJudge:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.label = judge.label
        self.notes: list[JudgeRecord] = []

    async def assess(self, request: JudgeRequest) -> Assessment:
        try:
            assessment = await self._judge.assess(request)
        except ModelError as fault:
            self.notes.append(JudgeRecord(request.reply, None, str(fault)))
            raise
        self.notes.append(JudgeRecord(request.reply, assessment))
        return assessment


class RecordedJudge:
    label = "Recorded"

    def __init__(self, records: Sequence[JudgeRecord]) -> None:
        self._unused = list(records)

    async def assess(self, request: JudgeRequest) -> Assessment:
        """Give each record once, since two attempts may have the same words and different scores."""
        record = next((record for record in self._unused if record.reply == request.reply), None)
        if record is None:
            raise ModelError("The judge has not seen this reply.")
        self._unused.remove(record)
        if record.assessment is None:
            raise ModelError(record.fault)
        return record.assessment


class RecordingContradictionJudge:
    def __init__(self, contradiction_judge: ContradictionJudge) -> None:
        self._contradiction_judge = contradiction_judge
        self.notes: list[ContradictionRecord] = []

    async def examine(self, inquiry: ContradictionRequest) -> ContradictionReport:
        self.notes.append(ContradictionRecord(inquiry, await self._contradiction_judge.examine(inquiry)))
        return self.notes[-1].examination


class RecordedContradictionJudge:
    def __init__(self, records: Sequence[ContradictionRecord]) -> None:
        self._records = records

    async def examine(self, inquiry: ContradictionRequest) -> ContradictionReport:
        for record in self._records:
            asked, answer = record.inquiry, record.examination
            if (asked.sentences, asked.pairs) == (inquiry.sentences, inquiry.pairs):
                placings = tuple(found for found in answer.placings if found.place in inquiry.places)
                return answer._replace(placings=placings)
        raise ModelError("The judge has not seen these sentences.")


class RecordingReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.label = reader.label
        self.reading: ChatReading | None = None

    async def read(self, request: ReadingRequest) -> ChatReading:
        self.reading = await self._reader.read(request)
        return self.reading


@dataclass
class RecordedReader:
    reading: ChatReading
    label: str = "Recorded"

    async def read(self, request: ReadingRequest) -> ChatReading:
        return self.reading


@dataclass
class RecordedActor(Actor):
    """Gets the prompt that the real actor would, for a reply that has already been given."""

    label: str
    small: bool = False
    prompt_tokens: int | None = None

    async def reply(self, request: ReplyRequest, on_draft: OnDraft) -> RawReply:
        raise ModelError(f"{self.label} is not asked in a replay.")
