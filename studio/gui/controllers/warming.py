"""Load dictionaries and compile patterns in threads, since their first use would stall the window."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from threading import Thread

from studio.analysis.preview.context import preview_context
from studio.backends.factory import understudy_only
from studio.engine.character import Character
from studio.engine.interrogation import Question
from studio.engine.prompt import write_prompt
from studio.engine.quality import estimate
from studio.game.playthrough import Playthrough
from studio.game.warm_up import GREETINGS
from studio.language.cleaning import Speakers, fault_in
from studio.language.leaks import confession
from studio.language.text import load_dictionary
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language
from studio.support.fingerprints import code_fingerprint

_PLAYED: set[Language] = set()


def warm_language(language: Language, content: Content | None) -> Thread:
    """Start loading a language's dictionary, and what a first prompt and its readouts need."""

    def warm() -> None:
        load_dictionary(language)
        if content and content.language is language and content.suspects:
            context = preview_context(content, next(iter(content.suspects)))
            write_prompt(context)
            estimate(GREETINGS[language], context, ())

    return _started(warm)


async def warm_turn(content: Content, suspect: str) -> None:
    """Play a first turn in a thread and drop it, since much of a turn runs on the event loop."""

    def play() -> None:
        code_fingerprint()
        with suppress(StudioError):  # The real turn meets the same error.
            question = Question(GREETINGS[content.language])
            asyncio.run(Playthrough().ask(content, suspect, question, understudy_only()))

    if content.language not in _PLAYED:
        await asyncio.to_thread(play)
        _PLAYED.add(content.language)


def has_patterns(character: Character) -> bool:
    """Whether the patterns that hold a case's names are compiled for a suspect. If not, that is started."""
    return not _compiling(str(character.content.case.victim.name), character.speakers).is_alive()


@lru_cache(maxsize=128)
def _compiling(victim: str, speakers: Speakers) -> Thread:
    def compile_all() -> None:
        confession("I killed him.", "Did you kill him?", victim, ())
        fault_in(GREETINGS[Language.ENGLISH], speakers)

    return _started(compile_all)


def _started(work: Callable[[], None]) -> Thread:
    def run() -> None:
        # The studio may end meanwhile. If not, the first check meets the same error, and shows it.
        with suppress(StudioError):
            work()

    (thread := Thread(target=run, daemon=True)).start()
    return thread
