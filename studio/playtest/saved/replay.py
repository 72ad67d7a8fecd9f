"""Work a line of a playtest out again from its inputs, with the files as they are now and no chat model."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from studio.backends.recorded import RecordedActor, RecordedExaminer, RecordedJudge
from studio.backends.understudy import Understudy
from studio.engine.interrogation import Question
from studio.engine.performance import Origin, Take
from studio.engine.turn import Turn
from studio.playtest.playthrough import Playthrough
from studio.playtest.saved.changes import changes
from studio.playtest.saved.events import Entry, Opening, Outcome, SavedTurn, Sent
from studio.playtest.saved.pace import Pace
from studio.playtest.saved.recording import outcome_of, sent
from studio.playtest.saved.renames import Renames
from studio.schema.content import Content
from studio.schema.ports import Models, Troupe
from studio.schema.problems import StudioError


@dataclass(frozen=True, eq=False)
class Replayed:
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
    def outcome(self) -> Outcome:
        return outcome_of(self.turn) if self.turn else self.saved.outcome

    @cached_property
    def changes(self) -> list[str]:
        return changes(self.saved.outcome, self.outcome)

    @cached_property
    def prompts(self) -> tuple[Sent, Sent]:
        """The first that was sent, and the one that would be now."""
        then = self.saved.attempts[0].prompt
        return then, sent(self.turn.performance.attempts[0].prompt) if self.turn else then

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
    def reply_for_player(self) -> str:
        """The reply, unless it is a model's that the checks bar by now, or have not been run on."""
        if self.turn is None:
            return "…" if self.saved.by_model else self.outcome.reply
        substitute = self.turn.performance.substitute
        return self.outcome.reply if substitute is None else substitute

    @property
    def speaker(self) -> str:
        return self.turn.moment.character.suspect.name if self.turn else self.saved.speaker

    @property
    def question(self) -> Question:
        return self.turn.moment.question if self.turn else self.saved.question


def basis_of(content: Content, models: Models) -> Hashable:
    return content, models(content.language)


async def replay(
    content: Content, models: Models, line: Sequence[Entry], known: Mapping[int, Replayed], renames: Renames
) -> dict[int, Replayed]:
    """Each turn by its entry's id. A `known` one is kept, if nothing that it rests on has changed."""
    basis = basis_of(content, models)
    playthrough, rows = Playthrough(), {}
    halted: dict[str, str] = {}
    pace, is_as_known = Pace(), True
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
            is_as_known, row = False, Replayed(entry, event, suspect, None, halted.get(suspect, ""), basis)
            if not row.fault:
                row = await _played(row, renames.question(event), content, models, playthrough)
        if row.fault:
            halted.setdefault(suspect, f"It follows turn {event.outcome.number}, which cannot be played.")
        rows[entry.id] = row
        await pace.give_way()
    return rows


async def _played(
    row: Replayed, question: Question, content: Content, models: Models, playthrough: Playthrough
) -> Replayed:
    saved, understudy = row.saved, Understudy()
    actor = RecordedActor(saved.actor.label, saved.actor.small, saved.actor.prompt_tokens)
    troupe = Troupe(
        understudy if saved.attempts[0].origin is Origin.AUTHORED else actor,
        understudy,
        None if saved.judged is None else RecordedJudge(saved.judged),
        models,
        None if saved.examined is None else RecordedExaminer(saved.examined),
    )
    take = Take(tuple((one.reply, one.origin) for one in saved.attempts), saved.shown, saved.outcome.reply)
    try:
        turn = await playthrough.ask(content, row.suspect, question, troupe, kept=take)
    except StudioError as fault:
        return replace(row, fault=str(fault))
    return replace(row, turn=replace(turn, cost=saved.cost) if saved.cost else turn)
