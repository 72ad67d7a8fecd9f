"""Inspect a prompt: mute or solo its layers, and measure each."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from studio.analysis.preview.context import preview_context
from studio.engine import cascade, mood
from studio.engine.prompt import Prompt, PromptLine, write_prompt
from studio.engine.turn_context import TurnContext, pressure
from studio.language.text import estimate_tokens
from studio.project.loading.project import Project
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
