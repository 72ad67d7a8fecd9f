"""The calls that play a crowd game. All that they answer comes through the `CrowdView`."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from studio.engine.crowd.casting import cast_crowd
from studio.game.crowd.game import CrowdGame
from studio.game.crowd.loading import layout_named, unguessable_seed
from studio.game.crowd.player_view import CrowdView
from studio.game.crowd.save_schema import Answered, Inspected, saved_casting
from studio.game.save_schema import saved_state
from studio.schema.content import Content
from studio.schema.text import to_nfc
from studio.web import crowd_bodies as bodies
from studio.web.catalog import Catalog
from studio.web.crowd_events import Accused, Moved, Opening
from studio.web.crowd_session import CrowdSession
from studio.web.limits import Limits
from studio.web.model_gate import ModelGate
from studio.web.refusals import Reason, Refusal
from studio.web.sessions import Change, Sessions
from studio.web.store import Addition, Event, Store

_Decide = Callable[[CrowdSession], Awaitable[tuple[int, Addition | None]]]
"""Gives the index of a call's move and, unless it was made before, what to store."""


class CrowdGames:
    """Each method raises Refusal or StoreError, and has then changed nothing."""

    def __init__(self, catalog: Catalog, store: Store, models: ModelGate, limits: Limits) -> None:
        self._catalog, self._models = catalog, models
        self._sessions = Sessions(CrowdSession, store, catalog, limits.games)

    async def start(self, new: bodies.NewCrowd) -> bodies.Crowd:
        content = self._catalog.snapshot.content(to_nfc(new.case))
        session = await self._sessions.start(await asyncio.to_thread(_opening, content, new))
        self._models.warm(content)
        return await _crowd_of(session)

    async def crowd(self, crowd: str) -> bodies.Crowd:
        return await _crowd_of(await self._sessions.current(crowd))

    async def question(self, crowd: str, actor: str, key: str | None) -> bodies.CrowdAnswer:
        view, move = await self._change(crowd, partial(self._question, to_nfc(actor), key))
        return bodies.CrowdAnswer.model_validate(view.answer(move))

    async def inspect(self, crowd: str, prop: str) -> bodies.Inspection:
        view, move = await self._change(crowd, partial(_inspect, to_nfc(prop)))
        return bodies.Inspection.model_validate(view.inspection(move))

    async def accuse(self, crowd: str, actor: str) -> bodies.CrowdEnding:
        view, _ = await self._change(crowd, partial(_accuse, to_nfc(actor)))
        return bodies.CrowdEnding.model_validate(view.ending())

    async def _change(self, crowd: str, decide: _Decide) -> tuple[CrowdView, int]:
        """The game changes only by taking in what was stored, so the view is of the game after that."""

        async def change(session: CrowdSession) -> Change[tuple[CrowdSession, int]]:
            move, addition = await decide(session)
            apply = partial(session.take_in, [addition.event]) if addition else None
            return Change((session, move), addition, apply)

        session, move = await self._sessions.change(crowd, change)
        return CrowdView((await session.crowd()).game), move

    async def _question(
        self, actor: str, key: str | None, session: CrowdSession
    ) -> tuple[int, Addition | None]:
        stored = await session.crowd()
        game = stored.game
        if key in stored.by_key:
            earlier = game.moves[stored.by_key[key]]
            if not isinstance(earlier, Answered) or earlier.actor != actor:
                raise Refusal(Reason.KEY_REUSED)
            return stored.by_key[key], None
        _refuse_if_over(game)
        _refuse_if_absent(game, actor)
        number = session.next_number()
        async with self._models.for_turn(session.id, game.casting.scene_layout.content) as model_set:
            move, turn = await game.next_answer(actor, model_set)
        body, state = Moved(move=move, key=key), saved_state(turn.after)
        event = Event(number, body.model_dump_json(), state.model_dump_json())
        return len(game.moves), Addition(event, replaces=stored.last_events.get(actor, 0))


async def _inspect(prop: str, session: CrowdSession) -> tuple[int, Addition | None]:
    game, move = (await session.crowd()).game, Inspected(prop=prop)
    _refuse_if_over(game)
    if all(one.id != prop for one in game.casting.scene_layout.scene.props):
        raise Refusal(Reason.UNKNOWN_PROP)
    if move in game.moves:
        return game.moves.index(move), None
    return len(game.moves), Addition(Event(session.next_number(), Moved(move=move).model_dump_json()))


async def _accuse(actor: str, session: CrowdSession) -> tuple[int, Addition | None]:
    """The same accusation again gives the same ending, for a call that was cut off."""
    game = (await session.crowd()).game
    if game.accused == actor:
        return len(game.moves), None
    _refuse_if_over(game)
    _refuse_if_absent(game, actor)
    event = Event(session.next_number(is_last=True), Accused(actor=actor).model_dump_json())
    return len(game.moves), Addition(event, is_over=True)


def _refuse_if_over(game: CrowdGame) -> None:
    if game.accused is not None:
        raise Refusal(Reason.GAME_OVER)


def _refuse_if_absent(game: CrowdGame, actor: str) -> None:
    if actor not in game.casting.parts:
        raise Refusal(Reason.UNKNOWN_ACTOR)


def _opening(content: Content, new: bodies.NewCrowd) -> str:
    scene = next(iter(content.scenes), None) if new.scene is None else to_nfc(new.scene)
    if scene is None or scene not in content.scenes:
        raise Refusal(Reason.UNKNOWN_SCENE)
    casting = cast_crowd(layout_named(content, scene), unguessable_seed() if new.seed is None else new.seed)
    opening = Opening(case=content.id, title=content.title, scene=scene, casting=saved_casting(casting))
    return opening.model_dump_json()


async def _crowd_of(session: CrowdSession) -> bodies.Crowd:
    view = CrowdView((await session.crowd()).game)
    fields = {
        "id": session.id,
        "case": view.case,
        "scene": view.scene,
        "title": view.title,
        "language": view.language,
        "summary": view.summary,
        "vignettes": view.vignettes(),
        "props": view.props(),
        "actors": view.actors(),
        "bag": view.bag(),
        "ending": view.ending(),
    }
    return bodies.Crowd.model_validate(fields)
