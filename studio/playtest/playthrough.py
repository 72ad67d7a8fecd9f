"""One play of a case: an interrogation for each suspect, and the evidence that they have yielded."""

import time
from collections.abc import Awaitable
from dataclasses import replace

from studio.engine.interrogation import Interrogation, Question
from studio.engine.opening import begin
from studio.engine.performance import Origin
from studio.engine.turn import Turn, play_turn
from studio.schema.calls import Cost, collecting
from studio.schema.cases import Evidence
from studio.schema.content import Content
from studio.schema.plans import Setting, Start
from studio.schema.ports import OnDraft, Troupe
from studio.schema.problems import StudioError


class Playthrough:
    """The content is given with each call, so that a playthrough follows edits to it."""

    def __init__(self) -> None:
        self._turns: dict[str, list[Turn]] = {}
        self._openings: dict[str, tuple[Setting, Start]] = {}

    def restart(self, suspect: str, setting: Setting | None = None, start: Start | None = None) -> None:
        self._turns.pop(suspect, None)
        self._openings[suspect] = (setting or Setting(), start or Start())

    def setting(self, suspect: str) -> Setting:
        return self._openings[suspect][0] if suspect in self._openings else Setting()

    def turns(self, suspect: str) -> list[Turn]:
        return list(self._turns.get(suspect, ()))

    def state(self, content: Content, suspect: str) -> Interrogation:
        if turns := self._turns.get(suspect):
            return turns[-1].after
        return begin(content, suspect, *self._openings.get(suspect, ()))

    def available(self, content: Content) -> list[Evidence]:
        granted = {
            evidence for turns in self._turns.values() if turns for evidence in turns[-1].after.granted
        }
        granted.update(evidence for _, start in self._openings.values() for evidence in start.evidence)
        return [item for item in content.case.evidence if item.available or item.id in granted]

    async def ask(
        self,
        content: Content,
        suspect: str,
        question: Question,
        troupe: Troupe,
        on_draft: OnDraft = lambda draft: None,
    ) -> Turn:
        available = [item.id for item in self.available(content)]
        # Held from before the wait, so that a restart meanwhile is not undone when the reply arrives.
        turns = self._turns.setdefault(suspect, [])
        state = self.state(content, suspect)
        turn = await _costed(play_turn(content, state, question, available, troupe, on_draft))
        turns.append(turn)
        return turn

    async def reroll(
        self,
        content: Content,
        suspect: str,
        troupe: Troupe,
        on_draft: OnDraft = lambda draft: None,
        question: Question | None = None,
    ) -> Turn:
        """Replace the last turn, played again from the state before it so that nothing counts twice.

        `question` stands in for the one that was asked, as when the designer corrects its type.
        """
        turns = self._turns.get(suspect)
        if not turns:
            raise StudioError("There is no reply to re-roll yet.")
        last = len(turns) - 1
        question = question or replace(turns[last].moment.question, reply=None)
        state = turns[last].before
        turn = await _costed(play_turn(content, state, question, question.evidence, troupe, on_draft))
        turns[last:] = [turn]
        return turn

    async def dismiss(
        self, content: Content, suspect: str, number: int, sentence: str, troupe: Troupe
    ) -> None:
        """Take back a false alarm, with all that followed from it. No chat model is asked.

        A model's replies stay as they were. The understudy speaks again, as it would have.
        """
        turns = self._turns.get(suspect, [])
        if not 1 <= number <= len(turns):
            raise StudioError(f"There is no turn {number} to dismiss anything in.")
        state, replayed = turns[number - 1].before, []
        quiet = replace(troupe, actor=troupe.understudy, judge=None, examiner=None)
        for turn in turns[number - 1 :]:
            question = turn.moment.question
            if turn.number == number:
                question = replace(question, dismissed=(*question.dismissed, sentence))
            kept = None if turn.performance.shown.origin is Origin.AUTHORED else turn.performance
            again = await play_turn(content, state, question, question.evidence, quiet, kept=kept)
            replayed.append(replace(again, cost=turn.cost))
            state = replayed[-1].after
        turns[number - 1 : number - 1 + len(replayed)] = replayed


async def _costed(playing: Awaitable[Turn]) -> Turn:
    """A turn that called no model gets no time, so that the understudy's output is the same every run."""
    started = time.perf_counter()
    with collecting() as calls:
        turn = await playing
    return replace(turn, cost=Cost(time.perf_counter() - started, tuple(calls))) if calls else turn
