"""List a project's problems: those that reading its files shows, and those that take the engine to find."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from studio.analysis.preview.context import preview_context
from studio.engine.character import Character, character_of
from studio.engine.interrogation import Mood, Question
from studio.engine.layers import PERSONAL, LayerKind, memory_layer, voice_layer
from studio.engine.memories import ActiveMemory
from studio.engine.quick_checks import CheckOutcome, quick_checks
from studio.engine.start import begin
from studio.engine.turn_context import TurnContext, context_of
from studio.engine.withholding import exposures
from studio.language.text import language_of, same_phrase, split_words
from studio.project.checks import check_steps, sorted_problems
from studio.project.kinds import is_shipped
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.layers import Memory
from studio.schema.problems import Problem, StudioError, warning
from studio.schema.terms import Language, State
from studio.schema.text import Text
from studio.schema.validator import CheckName

# An example shows a manner, and need not use the character's vocabulary or keep one case's secrets.
_EXAMPLE_CHECKS = (CheckName.PLACEHOLDER, CheckName.WORD_COUNT, CheckName.REQUIRED, CheckName.FORBIDDEN)


def review(project: Project) -> list[Problem]:
    return sorted_problems(chain.from_iterable(review_steps(project)))


def review_steps(project: Project) -> Iterator[Iterable[Problem]]:
    """Yield the problems in small batches, so that a window can stay responsive between them."""
    yield from check_steps(project)
    seen: set[tuple[str, Language]] = set()
    for content in filter(None, map(project.find_content, project.case_ids)):
        for character in _playable_characters(content):
            yield _outranked_keywords(character)
            yield _exposed_secrets(character)
            for layer in (character.archetype, *character.memories):
                if not is_shipped(layer.file) and (layer.file, content.language) not in seen:
                    seen.add((layer.file, content.language))
                    if isinstance(layer, Memory):
                        yield _memory_examples(layer, character)
                    else:
                        yield _archetype_examples(character)


def _playable_characters(content: Content) -> Iterator[Character]:
    for name in content.suspects:
        try:
            begin(content, name)
        except StudioError:
            continue  # The broken reference that stops it is already listed.
        yield character_of(content, name)


def _outranked_keywords(character: Character) -> Iterator[Problem]:
    """Warn of keywords that always fire a higher memory, which is ready again on the very next turn."""
    always_ready: dict[str, list[tuple[Text, Memory]]] = {}
    for memory in sorted(character.memories, key=lambda memory: -character.priority(memory)):
        triggers = memory.triggers
        if triggers is None or memory.is_template or not triggers.apply_to(character.guilty):
            continue
        is_always_ready = character.duration(memory) == 1 and not character.cooldown(memory)
        for keyword in filter(split_words, triggers.keywords):
            rivals = always_ready.setdefault(split_words(keyword)[0].lemma, [])
            winner = next((m for word, m in rivals if m is not memory and same_phrase(word, keyword)), None)
            if winner:
                message = (
                    f"For {character.suspect.name}, “{keyword}” always fires {winner.name} instead. "
                    "Raise this memory's priority, or give that one a cooldown."
                )
                yield warning("outranked-keyword", keyword.source, message)
            elif is_always_ready:
                rivals.append((keyword, memory))


def _exposed_secrets(character: Character) -> Iterator[Problem]:
    suspect = character.suspect
    layers = [voice_layer(character, state, 0) for state in State if suspect.voice] + [
        memory_layer(ActiveMemory(m.name, m, 0, m.effects, character.guilty), character)
        for m in character.memories
    ]
    texts = [(text, False) for text in (suspect.background, *suspect.knows)]
    texts += [(secret.cover, True) for secret in suspect.secrets]
    texts += [
        (text, layer.kind is not LayerKind.VOICE)
        for layer in layers
        if layer and layer.kind in PERSONAL
        for passage in (*layer.standing, *layer.per_turn)
        for text in passage.texts
    ]
    for text, tells_only in texts:
        for sentence, secret in exposures(text, character, (), tells_only):
            gives_away = f"the secret “{secret}”" if secret else "the killing"
            message = (
                f"“{sentence}” gives away {gives_away}, so the actor of {suspect.name} is not told it "
                "until that is out. It belongs in a secret's “fact”."
            )
            yield warning("exposed-secret", text.source, message)


def _archetype_examples(character: Character) -> Iterator[Problem]:
    for example in character.archetype.few_shot_examples:
        context = _archetype_context(character, example.emotional_state)
        yield from _failures(example.reply_in(character.content.language), context)


def _memory_examples(memory: Memory, character: Character) -> Iterator[Problem]:
    if not memory.examples or memory.is_template:
        return
    context = preview_context(character.content, character.id, None, [memory.name])
    sets_length = memory.effects.force_state or memory.quality_adjustments.word_count_override
    for example in memory.examples:
        yield from _failures(example, context, any_length=not sets_length)


def _archetype_context(character: Character, state: State) -> TurnContext:
    """Build a context with the archetype alone, since its examples serve every suspect who has it."""
    suspect = character.suspect.model_copy(update={"voice": None, "emotions": ()})
    bare = replace(character, suspect=suspect, memories=())
    return context_of(bare, replace(begin(character.content, character.id), mood=Mood(state)), Question(""))


def _failures(example: Text, context: TurnContext, any_length: bool = False) -> Iterator[Problem]:
    if language_of(example) is not context.character.content.language:
        return
    for check in quick_checks(example, context, authored=False):
        excused = any_length and check.name is CheckName.WORD_COUNT
        if check.outcome is CheckOutcome.FAIL and check.name in _EXAMPLE_CHECKS and not excused:
            message = f"A model that copies this example would fail in {context.shown.state}. {check.message}"
            yield warning("failing-example", example.source, message)
