"""One player's way through a case."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from studio.api._values import Answer, Contradiction, Evidence, Suspect, Verdict
from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.playtest.ending import accusable, ending_for
from studio.playtest.playthrough import Playthrough
from studio.playtest.saved_games import write_game
from studio.schema.content import Content
from studio.schema.ports import ModelDeclined, Troupe
from studio.schema.problems import StudioError


class Game:
    """Made by `Project.start` or `Project.restore`. It shows only what the player may know."""

    def __init__(self, _content: Content, _troupe: Troupe, _playthrough: Playthrough, /) -> None:
        self._content = _content
        self._troupe = _troupe
        self._playthrough = _playthrough
        self._answering: set[str] = set()

    @property
    def case(self) -> str:
        return str(self._content.id)

    @property
    def title(self) -> str:
        return str(self._content.title)

    @property
    def summary(self) -> str:
        return str(self._content.case.summary)

    @property
    def suspects(self) -> tuple[Suspect, ...]:
        return tuple(map(self._suspect, self._content.suspects))

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        """What can be presented now."""
        return tuple(
            Evidence(id=str(item.id), name=str(item.label), description=str(item.description))
            for item in self._playthrough.available(self._content)
        )

    def ask(
        self,
        suspect: str,
        question: str = "",
        *,
        present: str | Iterable[str] = (),
        seconds: float | None = None,
    ) -> Answer:
        """Play a turn, and wait for it. One that raises StudioError changes nothing.

        `seconds` is the time since this suspect's last turn. The default is the tuning's.
        """
        turn = self.ask_async(suspect, question, present=present, seconds=seconds)
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            pass
        else:
            # A notebook has a loop running already, and a thread can have only one.
            with ThreadPoolExecutor(1) as aside:
                return aside.submit(asyncio.run, turn).result()
        return asyncio.run(turn)

    async def ask_async(
        self,
        suspect: str,
        question: str = "",
        *,
        present: str | Iterable[str] = (),
        seconds: float | None = None,
    ) -> Answer:
        """As `ask`. A turn that is cancelled changes nothing."""
        if suspect in self._answering:
            raise StudioError(f"{self._content.suspect(suspect).name} is still answering the last question.")
        asked = Question(question, (present,) if isinstance(present, str) else tuple(present), seconds)
        self._answering.add(suspect)
        try:
            return _answer(await self._playthrough.ask(self._content, suspect, asked, self._troupe))
        except ModelDeclined as declined:
            raise StudioError(declined.for_player) from declined
        finally:
            self._answering.discard(suspect)

    def accuse(self, suspect: str) -> Verdict:
        """It changes nothing, so a game may allow a second try."""
        accused = self._content.suspect(suspect)
        if suspect not in accusable(self._content):
            raise StudioError(f"{accused.name} is a witness, and cannot be accused.")
        ending = ending_for(suspect, self._content, self._playthrough)
        return Verdict(correct=ending.is_right, proved=ending.is_right and ending.proved == ending.proof)

    def save(self) -> str:
        """The whole state as JSON, for `Project.restore`."""
        return write_game(self._content, self._playthrough)

    def _suspect(self, key: str) -> Suspect:
        suspect, state = self._content.suspects[key], self._playthrough.state(self._content, key)
        return Suspect(
            id=key,
            name=str(suspect.name),
            bio=str(suspect.bio),
            suspicion=state.meter.value,
            mood=state.mood.state.value,
            witness=key not in accusable(self._content),
        )


def _answer(turn: Turn) -> Answer:
    return Answer(
        turn=turn.number,
        reply=str(turn.reply),
        suspicion=turn.after.meter.value,
        state=turn.moment.shown.state.value,
        topic=turn.topic,
        contradictions=tuple(
            Contradiction(earlier=str(found.earlier), later=str(found.later), evidence=found.evidence)
            for found in turn.contradictions
        ),
        unlocked=tuple(turn.unlocked),
        granted=tuple(map(str, turn.granted)),
        passed=turn.performance.shown.validation.passed,
        model_failed=turn.performance.model_failed,
    )
