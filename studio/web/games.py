"""The calls that play an interrogation game."""

import asyncio
from dataclasses import replace
from datetime import datetime
from functools import partial
from hashlib import sha256

from studio.analysis.hints import hint_for, next_step_for
from studio.engine.interrogation import Question
from studio.game.player_view import PlayerView, proof_found
from studio.game.playthrough import Playthrough
from studio.game.save_schema import saved_state
from studio.lab.feedback.playthroughs import Progress
from studio.lab.feedback.ratings import Rating
from studio.playtest.events import Accusation, Entry, SavedTurn
from studio.playtest.events import Reason as EntryReason
from studio.playtest.format import EntryCodec
from studio.playtest.recording import play_and_record
from studio.schema.cases import Suspect
from studio.schema.problems import StudioError
from studio.schema.text import to_nfc
from studio.web import bodies, events
from studio.web.catalog import Catalog
from studio.web.game_session import Feedback, GameSession
from studio.web.game_view import Pictured, answer_of, ending_of, game_of, pictures_of
from studio.web.limits import Limits
from studio.web.model_gate import ModelGate
from studio.web.refusals import Reason, Refusal
from studio.web.sessions import Change, Sessions
from studio.web.store import Addition, Event, Store


class Games:
    """Each method raises Refusal or StoreError, and has then changed nothing."""

    def __init__(self, catalog: Catalog, store: Store, models: ModelGate, limits: Limits) -> None:
        self._catalog, self._models = catalog, models
        self._sessions = Sessions(GameSession, store, catalog, limits.games)

    def cases(self) -> bodies.Cases:
        listed = [
            bodies.CaseListing(
                id=key, title=one.title, language=one.language, summary=one.case.summary, scenes=[*one.scenes]
            )
            for key, one in self._catalog.snapshot.cases.items()
        ]
        return bodies.Cases(cases=listed)

    async def start(self, new: bodies.NewGame) -> bodies.Game:
        content = self._catalog.snapshot.content(to_nfc(new.case))
        opening = events.Opening(
            case=content.id,
            title=content.title,
            tester=" ".join(new.tester.split()),
            evidence=sorted(content.starting_evidence),
        )
        session = await self._sessions.start(opening.model_dump_json())
        self._models.warm(content)  # While the player reads the briefing.
        return game_of(session)

    async def game(self, game: str, after: int) -> bodies.Game:
        return game_of(await self._sessions.current(game), after)

    async def picture(self, game: str, of: Pictured, key: str) -> bytes:
        session = await self._sessions.current(game)
        content, pictures = session.content, session.snapshot.project.pictures
        name = pictures_of(session, PlayerView(content, session.playthrough())).get((of, key), "")
        try:
            if name:
                return await asyncio.to_thread(pictures.read, content.id, name)
        except StudioError:
            pass  # It is a warning from `check`, and no reason to stop a game.
        raise Refusal(Reason.NO_PICTURE)

    async def ask(self, game: str, asking: bodies.Asking, key: str | None) -> bodies.Answer:
        return await self._sessions.change(game, partial(self._play, asking, key))

    async def hint(self, game: str) -> bodies.Hint:
        async def decide(session: GameSession) -> Change[bodies.Hint]:
            _refuse_if_over(session)
            hint = bodies.Hint.model_validate(hint_for(session.content, session.playthrough()))
            return Change(hint, _addition(session, events.HintGiven()))

        return await self._sessions.change(game, decide)

    async def accuse(self, game: str, suspect: str) -> bodies.Ending:
        """End the game. The same accusation again gives the same ending, for a call that was cut off."""

        async def decide(session: GameSession) -> Change[bodies.Ending]:
            if (made := session.feedback.accused) and made.suspect == suspect:
                return Change(made.ending)
            _refuse_if_over(session)
            name = _suspect(session, suspect).name
            if suspect not in session.content.accusable:
                raise Refusal(Reason.WITNESS)
            ending = ending_of(PlayerView(session.content, session.playthrough()).ending(suspect), name)
            addition = _addition(session, events.Accused(suspect=suspect, ending=ending))
            line = EntryCodec().write(_entry(session, Accusation(suspect, str(name))))
            return Change(ending, addition._replace(playtest_line=line))

        suspect = to_nfc(suspect)
        return await self._sessions.change(game, decide)

    async def rate_reply(self, game: str, turn: int, good: bool | None) -> None:
        async def decide(session: GameSession) -> Change[None]:
            if not 1 <= turn <= len(session.turns):
                raise Refusal(Reason.UNKNOWN_TURN)
            return Change(None, _addition(session, events.ReplyRated(turn=turn, good=good)))

        await self._sessions.change(game, decide)

    async def rate_conversation(self, game: str, suspect: str, stars: bodies.ConversationRating) -> None:
        async def decide(session: GameSession) -> Change[None]:
            _suspect(session, suspect)
            if not (conversation := session.conversation_with(suspect)):
                raise Refusal(Reason.NOT_QUESTIONED)
            now = datetime.now()
            rating = Rating(
                case=session.content.id,
                suspect=suspect,
                conversation=f"{session.opening.started}#{conversation.turns[0].answer.turn}",
                tester=session.opening.tester,
                date=now.date(),
                time=f"{now:%H:%M:%S}",
                **stars.model_dump(),
            )
            rated = events.ConversationRated(interrogation=conversation.key, rating=rating)
            return Change(None, _addition(session, rated))

        suspect = to_nfc(suspect)
        await self._sessions.change(game, decide)

    async def _play(
        self, asking: bodies.Asking, key: str | None, session: GameSession
    ) -> Change[bodies.Answer]:
        request = sha256(asking.model_dump_json().encode()).hexdigest()[:16] if key else ""
        if key and (earlier := session.by_key.get(key)):
            if earlier.request != request:
                raise Refusal(Reason.KEY_REUSED)
            return Change(earlier.answer)
        _refuse_if_over(session)
        content, playthrough, suspect = session.content, session.playthrough(), to_nfc(asking.suspect)
        question = _question(session, playthrough, suspect, asking)
        number, conversation = session.next_number(), session.conversation_with(suspect)
        async with self._models.for_turn(session.id, content) as model_set:
            turn, saved = await play_and_record(
                model_set, partial(playthrough.ask, content, suspect, question)
            )
        entry, prompted = _entry(session, saved), saved.attempts[-1].prompt.history
        played = events.Played(
            interrogation=conversation.key if conversation else number,
            answer=answer_of(turn, entry.id),
            heard=turn.after.history[-1].question,
            prompt_turns=len(prompted) if prompted == turn.after.history[-len(prompted) - 1 : -1] else 0,
            key=key,
            request=request,
        )
        last_prompt = conversation and conversation.last_prompt
        codec = EntryCodec({suspect: last_prompt} if last_prompt else None)
        addition = Addition(
            Event(number, played.model_dump_json(), saved_state(turn.after).model_dump_json()),
            _progress(session, playthrough, session.feedback, entry.id),
            replaces=conversation.last_event if conversation else 0,
            playtest_line=codec.write(entry),
        )

        def apply() -> None:
            added = session.add_turn(played, number)
            added.state, added.last_prompt = turn.after, codec.last_prompts[suspect]

        return Change(played.answer, addition, apply)


def _refuse_if_over(session: GameSession) -> None:
    if session.feedback.accused:
        raise Refusal(Reason.GAME_OVER)


def _suspect(session: GameSession, key: str) -> Suspect:
    if key not in session.content.suspects:
        raise Refusal(Reason.UNKNOWN_SUSPECT)
    return session.content.suspects[key]


def _question(
    session: GameSession, playthrough: Playthrough, suspect: str, asking: bodies.Asking
) -> Question:
    """Evidence that is still to be won is refused just as if the case had none of that id."""
    _suspect(session, suspect)
    presented = tuple(dict.fromkeys(map(to_nfc, asking.present)))
    if not {item.id for item in playthrough.available(session.content)}.issuperset(presented):
        raise Refusal(Reason.EVIDENCE_NOT_HELD)
    question = Question(asking.question.strip(), presented)
    return replace(question, seconds=playthrough.seconds_for(session.content, suspect))


def _entry(session: GameSession, event: SavedTurn | Accusation) -> Entry:
    number = len(session.turns) + 1
    return Entry(number, number - 1, number, EntryReason.ASKED, event)


def _addition(
    session: GameSession,
    event: events.HintGiven | events.ReplyRated | events.ConversationRated | events.Accused,
) -> Addition:
    feedback = session.feedback_after(event)
    number = session.next_number(is_last=isinstance(event, events.Accused))
    progress = _progress(session, session.playthrough(), feedback, len(session.turns))
    return Addition(Event(number, event.model_dump_json()), progress, is_over=feedback.accused is not None)


def _progress(session: GameSession, playthrough: Playthrough, feedback: Feedback, turns: int) -> str:
    found, proof = proof_found(session.content, playthrough)
    ending = feedback.accused.ending if feedback.accused else None
    progress = Progress(
        turns=turns,
        hints=feedback.hints,
        found=ending.found if ending else found,
        proof=ending.proof if ending else proof,
        next_step=next_step_for(session.content, playthrough),
        accused=ending.accused if ending else "",
        correct=bool(ending and ending.correct),
        proved=bool(ending and ending.proved),
        replies=list(feedback.replies.values()),
        conversations=list(feedback.conversations.values()),
    )
    return progress.model_dump_json()
