"""Load dictionaries and compile patterns in threads, since their first use would stall the window."""

from contextlib import suppress
from functools import lru_cache
from threading import Thread

from studio.analysis.preview.context import preview_context
from studio.engine.character import Character
from studio.engine.prompt import write_prompt
from studio.engine.quality import estimate
from studio.language.cleaning import Speakers, fault_in
from studio.language.leaks import confession
from studio.language.text import load_dictionary
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_GREETINGS = {Language.ENGLISH: "Good evening.", Language.KOREAN: "안녕하세요."}


def warm_language(language: Language, content: Content | None) -> Thread:
    """Start loading a language's dictionary, and what a first prompt and its readouts need."""

    def warm() -> None:
        # The studio may end meanwhile. If not, the first check meets the same error, and shows it.
        with suppress(StudioError):
            load_dictionary(language)
            if content and content.language is language and content.suspects:
                context = preview_context(content, next(iter(content.suspects)))
                write_prompt(context)
                estimate(_GREETINGS[language], context, ())

    (thread := Thread(target=warm, daemon=True)).start()
    return thread


def has_patterns(character: Character) -> bool:
    """Whether the patterns that hold a case's names are compiled for a suspect. If not, that is started."""
    return not _compiling(str(character.content.case.victim.name), character.speakers).is_alive()


@lru_cache(maxsize=128)
def _compiling(victim: str, speakers: Speakers) -> Thread:
    def compile_all() -> None:
        with suppress(StudioError):
            confession("I killed him.", "Did you kill him?", victim, ())
            fault_in(_GREETINGS[Language.ENGLISH], speakers)

    (thread := Thread(target=compile_all, daemon=True)).start()
    return thread
