"""List a project's problems: those that reading its files shows, and those that take the engine to find."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from studio.analysis.banned_lines import banned_lines, unused_bans
from studio.analysis.killer_mood import killer_mood_problems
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
from studio.schema.records import BLANK
from studio.schema.terms import Language, State
from studio.schema.text import Text
from studio.schema.trigger_keys import TriggerKeys, is_pattern
from studio.schema.validator import CheckName

# An example shows a manner, and need not use the character's vocabulary or keep one case's secrets.
_EXAMPLE_CHECKS = (CheckName.PLACEHOLDER, CheckName.WORD_COUNT, CheckName.REQUIRED, CheckName.FORBIDDEN)

_Seen = set[tuple[str, Language]]
"""The layers' files whose examples have been checked, each with the language."""


class _Reviewed(NamedTuple):
    seen_before: _Seen
    seen_after: _Seen
    problems: list[Problem]


# An edit to one case leaves the others' content as it was.
_REVIEWED: WeakKeyDictionary[Content, _Reviewed] = WeakKeyDictionary()


def review(project: Project) -> list[Problem]:
    return sorted_problems(chain.from_iterable(filter(None, review_steps(project))))


def review_steps(
    project: Project, is_ready: Callable[[Character], bool] = lambda _: True
) -> Iterator[Iterable[Problem] | None]:
    """Yield the problems in small batches, so that a window can stay responsive between them.

    None is yielded for as long as the caller is not ready for the suspect who is to be checked next.
    """
    yield from check_steps(project)
    seen: _Seen = set()
    for content in filter(None, map(project.find_content, project.case_ids)):
        yield unused_bans(project, content)
        if (reviewed := _REVIEWED.get(content)) and reviewed.seen_before == seen:
            yield reviewed.problems
        else:
            reviewed = _Reviewed(seen, set(seen), [])
            for step in _case_steps(content, reviewed.seen_after):
                if isinstance(step, Character):
                    while not is_ready(step):
                        yield None
                else:
                    reviewed.problems.extend(problems := tuple(step))
                    yield problems
            _REVIEWED[content] = reviewed
        seen = reviewed.seen_after


def _case_steps(content: Content, seen: _Seen) -> Iterator[Iterable[Problem] | Character]:
    """Yield batches of problems, and a suspect before the steps that need their patterns."""
    yield from islice(_playable_characters(content), 1)  # Anyone's include those with the victim's name.
    yield killer_mood_problems(content)
    for character in _playable_characters(content):
        yield _outranked_keywords(character)
        yield from _exposed_secrets(character)
        yield banned_lines(character)
        # Their own speech leaves out the archetype's examples, which another suspect may still use.
        archetypes = [character.archetype] if character.has_archetypes_speech else []
        for layer in (*archetypes, *character.memories):
            if not is_shipped(layer.file) and (layer.file, content.language) not in seen:
                seen.add((layer.file, content.language))
                yield character
                if isinstance(layer, Memory):
                    yield _memory_examples(layer, character)
                else:
                    yield from _archetype_examples(character)


def _playable_characters(content: Content) -> Iterator[Character]:
    for name in content.suspects:
        try:
            begin(content, name)
        except StudioError:
            continue  # The broken reference that stops it is already listed.
        yield character_of(content, name)


def _outranked_keywords(character: Character) -> Iterator[Problem]:
    """Warn of keywords that always fire a higher memory, which is ready again on the very next turn."""
    always_ready: dict[str, list[tuple[Text, Memory, TriggerKeys]]] = {}
    for memory in sorted(character.memories, key=lambda memory: -character.priority(memory)):
        triggers = memory.triggers
        if triggers is None or memory.is_template or not triggers.apply_to(character.guilty):
            continue
        is_always_ready = character.duration(memory) == 1 and not character.cooldown(memory)
        keys = triggers.word_keys
        for keyword in (key for key in keys.leading if is_pattern(key) or split_words(key)):
            rivals = always_ready.setdefault(
                keyword if is_pattern(keyword) else split_words(keyword)[0].lemma, []
            )
            winners = (
                rival
                for word, rival, its_keys in rivals
                if rival is not memory
                and (word == keyword or same_phrase(word, keyword))
                and _asks_no_more(its_keys, keys)
            )
            winner = next(winners, None)
            if winner:
                message = (
                    f"For {character.suspect.name}, “{keyword}” always fires {winner.name} instead. "
                    "Raise this memory's priority, or give that one a cooldown."
                )
                yield warning("outranked-keyword", keyword.source, message)
            elif is_always_ready:
                rivals.append((keyword, memory, keys))


def _asks_no_more(rival: TriggerKeys, keys: TriggerKeys) -> bool:
    """Whether a question that meets the conditions in `keys` always meets the rival's too."""
    return (
        set(rival.all_of) <= set(keys.all_of)
        and set(rival.none_of) <= set(keys.none_of)
        and (not rival.any_of or set(rival.any_of) >= set(keys.any_of) != set())
        and (not rival.not_all_of or set(rival.not_all_of) >= set(keys.not_all_of) != set())
    )


def _exposed_secrets(character: Character) -> Iterator[Iterable[Problem]]:
    """Yield a batch for each text, since reading one in Korean takes a call to another process."""
    suspect = character.suspect
    layers = [voice_layer(character, state) for state in State] + [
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
    return (_exposures_in(text, tells_only, character) for text, tells_only in texts)


def _exposures_in(text: Text, tells_only: bool, character: Character) -> Iterator[Problem]:
    suspect = character.suspect
    for sentence, secret in exposures(text, character, (), tells_only):
        gives_away = f"the secret “{secret}”" if secret else "the killing"
        message = (
            f"“{sentence}” gives away {gives_away}, so the actor of {suspect.name} is not told it "
            "until that is out. It belongs in a secret's “fact”."
        )
        yield warning("exposed-secret", text.source, message)


def _archetype_examples(character: Character) -> Iterator[Iterable[Problem]]:
    """Check them against the archetype alone, since they serve every suspect who has it."""
    suspect = character.suspect.model_copy(
        update={"voice": None, "personality": (), "speech": BLANK, "emotions": ()}
    )
    bare, start = replace(character, suspect=suspect, memories=()), begin(character.content, character.id)
    for example in character.archetype.few_shot_examples:
        context = context_of(bare, replace(start, mood=Mood(example.emotional_state)), Question(""))
        yield _failures(example.reply_in(character.content.language), context)


def _memory_examples(memory: Memory, character: Character) -> Iterator[Problem]:
    if not memory.examples or memory.is_template:
        return
    context = preview_context(character.content, character.id, None, [memory.name])
    sets_length = memory.effects.force_state or memory.quality_adjustments.word_count_override
    for example in memory.examples:
        yield from _failures(example, context, any_length=not sets_length)


def _failures(example: Text, context: TurnContext, any_length: bool = False) -> Iterator[Problem]:
    if language_of(example) is not context.character.content.language:
        return
    for check in quick_checks(example, context, authored=False, only=_EXAMPLE_CHECKS):
        excused = any_length and check.name is CheckName.WORD_COUNT
        if check.outcome is CheckOutcome.FAIL and not excused:
            message = f"A model that copies this example would fail in {context.shown.state}. {check.message}"
            yield warning("failing-example", example.source, message)
