"""Work a line of a playtest out again from its inputs, with the files as they are now and no chat model."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from studio.backends.recorded import RecordedActor, RecordedContradictionJudge, RecordedJudge
from studio.backends.understudy import Understudy
from studio.engine.interrogation import Question
from studio.engine.replies import Origin, RecordedReplies
from studio.engine.turn import Turn
from studio.game.playthrough import Playthrough
from studio.playtest.changes import changes
from studio.playtest.events import Entry, Opening, SavedPrompt, SavedTurn, TurnOutcome
from studio.playtest.recording import outcome_of, sent
from studio.playtest.renames import Renames
from studio.schema.content import Content
from studio.schema.ports import Models, ModelSet
from studio.schema.problems import StudioError
from studio.support.time_slicer import TimeSlicer


@dataclass(frozen=True, eq=False)
class ReplayedTurn:
    """A saved turn beside the way in which it now plays."""

    entry: Entry
    saved: SavedTurn
    suspect: str
    turn: Turn | None = None
    """None if it cannot be played, or has not been worked out yet."""
    fault: str = ""
    basis: Hashable = None
    """What it was worked out with."""

    @cached_property
    def outcome(self) -> TurnOutcome:
        return outcome_of(self.turn) if self.turn else self.saved.outcome

    @cached_property
    def changes(self) -> list[str]:
        return changes(self.saved.outcome, self.outcome)

    @cached_property
    def prompts(self) -> tuple[SavedPrompt, SavedPrompt]:
        """The first that was sent, and the one that would be now."""
        then = self.saved.attempts[0].prompt
        return then, sent(self.turn.reply_result.attempts[0].prompt) if self.turn else then

    @cached_property
    def prompt_changed(self) -> bool:
        """Only a model reads the history, and a change there is already shown at its own turn."""
        then, now = self.prompts
        return then != now if self.saved.by_model else (then.system, then.latest) != (now.system, now.latest)

    @property
    def is_stale(self) -> bool:
        return self.saved.by_model and self.prompt_changed

    @property
    def differs(self) -> bool:
        """From what is saved, in a way that keeping the changes would settle."""
        return bool(self.changes) or (self.prompt_changed and not self.saved.by_model)

    @property
    def speaker(self) -> str:
        return self.turn.context.character.suspect.name if self.turn else self.saved.speaker

    @property
    def question(self) -> Question:
        return self.turn.context.question if self.turn else self.saved.question


def basis_of(content: Content, models: Models) -> Hashable:
    return content, models(content.language)


async def replay(
    content: Content,
    models: Models,
    line: Sequence[Entry],
    known: Mapping[int, ReplayedTurn],
    renames: Renames,
) -> dict[int, ReplayedTurn]:
    """Each turn by its entry's id. A `known` one is kept, if nothing that it rests on has changed."""
    basis = basis_of(content, models)
    playthrough, rows = Playthrough(), {}
    halted: dict[str, str] = {}
    pace, is_as_known = TimeSlicer(), True
    for entry in line:
        event = entry.event
        suspect = renames.suspect(entry)
        if isinstance(event, Opening):
            fitted = renames.opening(event)
            playthrough.restart(suspect, fitted.setting, fitted.start)
            halted.pop(suspect, None)
        if not isinstance(event, SavedTurn):
            continue
        row = known.get(entry.id)
        if is_as_known and row and row.entry is entry and row.basis == basis:
            if row.turn:
                playthrough.keep(row.turn)
        else:
            is_as_known, row = (
                False,
                ReplayedTurn(entry, event, suspect, None, halted.get(suspect, ""), basis),
            )
            if not row.fault:
                row = await _played(row, renames.question(event), content, models, playthrough)
        if row.fault:
            halted.setdefault(suspect, f"It follows turn {event.outcome.number}, which cannot be played.")
        rows[entry.id] = row
        await pace.give_way()
    return rows


async def _played(
    row: ReplayedTurn, question: Question, content: Content, models: Models, playthrough: Playthrough
) -> ReplayedTurn:
    saved, understudy = row.saved, Understudy()
    actor = RecordedActor(saved.actor.label, saved.actor.small, saved.actor.prompt_tokens)
    model_set = ModelSet(
        understudy if saved.attempts[0].origin is Origin.AUTHORED else actor,
        understudy,
        None if saved.judged is None else RecordedJudge(saved.judged),
        models,
        None if saved.examined is None else RecordedContradictionJudge(saved.examined),
    )
    take = RecordedReplies(
        tuple((one.reply, one.origin) for one in saved.attempts), saved.shown, saved.outcome.reply
    )
    try:
        turn = await playthrough.ask(content, row.suspect, question, model_set, kept=take)
    except StudioError as fault:
        return replace(row, fault=str(fault))
    return replace(row, turn=replace(turn, cost=saved.cost) if saved.cost else turn)
