"""Inspect a preview: mute, solo and measure its layers, and find words that just miss a memory's keyword."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from studio.analysis.preview.context import preview_context
from studio.engine import cascade, mood
from studio.engine.character import Character
from studio.engine.prompt import Prompt, write_prompt
from studio.engine.prompt_lines import PromptLine
from studio.engine.turn_context import TurnContext, pressure
from studio.language.text import estimate_tokens, find_phrases, has_hangul, split_words
from studio.project.loading.project import Project
from studio.schema.layers import Memory
from studio.schema.records import file_stem
from studio.schema.terms import State


class Size(NamedTuple):
    words: int
    tokens: int


def without_layers(context: TurnContext, muted: Collection[str], solo: str = "") -> TurnContext:
    """Compose a context again without the muted layers, or with only the solo one.

    A muted memory forces no state. A solo layer keeps the state that all the layers make.
    """
    if not muted and not solo:
        return context
    active = tuple(memory for memory in context.active if memory.name not in muted)
    shown = mood.shown(context.state.mood.state, active)
    character = context.character
    stacked = cascade.stack(character, shown.state, active, pressure(character, context.state))
    kept = [layer for layer in stacked if layer.name not in muted and solo in ("", layer.name)]
    return replace(context, active=active, shown=shown, composition=cascade.compose(shown.state, kept))


def archetype_prompt(project: Project, file: str, state: State) -> list[str]:
    """List the prompt lines of an innocent, then a guilty, suspect who has nothing but this archetype."""
    suspect = json.dumps({"name": "The suspect", "archetype": file_stem(file)}, ensure_ascii=False)
    trial = project.edited({"cases/ /case.yaml": "title: Trial", "cases/ /suspects/one.yaml": suspect})
    contexts = [preview_context(trial.content(" "), "one", state, (), guilty) for guilty in (False, True)]
    return list(dict.fromkeys(line.text for context in contexts for line in own_lines(write_prompt(context))))


def own_lines(prompt: Prompt) -> list[PromptLine]:
    """Return a prompt's lines without its history."""
    return [*prompt.standing, *prompt.latest]


def sizes(prompt: Prompt) -> dict[str, Size]:
    texts = defaultdict(list)
    for line in own_lines(prompt):
        texts[line.layer].append(line.text)
    return {layer: size_of("\n".join(lines)) for layer, lines in texts.items()}


def size_of(text: str) -> Size:
    return Size(len(text.split()), estimate_tokens(text))


_SHARED_START = 4


class NearMiss(NamedTuple):
    memory: Memory
    keyword: str
    word: str


def near_misses(question: str, character: Character) -> list[NearMiss]:
    major = (word for word in split_words(question) if not word.is_minor)
    words = [word.lemma if has_hangul(word.text) else word.text for word in major]
    misses: list[NearMiss] = []
    for memory in character.memories:
        keywords = memory.triggers.keywords if memory.triggers else ()
        if not find_phrases(keywords, question):
            pairs = product(keywords, words)
            close = {word: keyword for keyword, word in pairs if _looks_like(word, keyword.casefold())}
            misses += (NearMiss(memory, str(keyword), word) for word, keyword in close.items())
    return misses


def _looks_like(word: str, keyword: str) -> bool:
    # English builds on a word's start (blood, bloody). Korean compounds on either side (칼, 식칼).
    shorter, longer = sorted((word, keyword), key=len)
    if has_hangul(keyword):
        return bool(shorter) and shorter in longer
    if " " in keyword:
        return word == keyword.split()[-1]
    return len(shorter) >= _SHARED_START and longer.startswith(shorter.removesuffix("e").removesuffix("y"))
