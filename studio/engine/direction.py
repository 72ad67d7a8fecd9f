"""Write what the actor is to say. It follows the question, since a model heeds most what it read last."""

from collections.abc import Iterator
from functools import lru_cache

from studio.engine import knowledge
from studio.engine.prompt_lines import CASE, SCRIPT, PromptLine, frame_line, script_line, worded_line
from studio.engine.script import situation_of, stock_replies
from studio.engine.turn_context import TurnContext
from studio.language.text import in_language, main_words, sentences, subject_words, word_runs
from studio.schema.phrasing import in_quotes
from studio.schema.terms import QuestionType
from studio.schema.text import Text

_OFFERED_WORDS = 4


def closing_lines(context: TurnContext) -> Iterator[PromptLine]:
    yield frame_line(context, "your_reply")
    yield from _standpoint(context)
    yield from _scripted(context)
    if context.is_resigned:
        yield frame_line(context, "confessed")
    elif not context.answers and not context.revealed:
        yield from _unscripted(context)
    yield from _form(context)


def _standpoint(context: TurnContext) -> Iterator[PromptLine]:
    """What has changed since the system message was written, and the covers that the question touches on."""
    out = [secret for secret in context.character.suspect.secrets if secret.id in context.state.unlocked]
    if not context.answers and not context.revealed:
        lines = dict.fromkeys(knowledge.corrections(context).values())
        yield from (
            script_line(context, "corrected", line)
            for line in lines
            if line and all(line != s.line for s in out)
        )
    yield from (script_line(context, "admitted", secret.fact) for secret in out if secret.fact)
    yield from (script_line(context, "cover", cover) for cover in knowledge.covers(context))


def _scripted(context: TurnContext) -> Iterator[PromptLine]:
    for answer in () if context.is_resigned else context.answers:
        if answer.story:
            yield script_line(context, "story", answer.story)
        if detail := answer.detail or (answer.detail is not None and _untold(answer.line, context)):
            yield script_line(context, "follow_up", detail)
        elif answer.detail is not None:
            yield frame_line(context, "no_more", TEXT=stock_reply(context))
        elif answer.line and not answer.skipped:
            yield script_line(
                context, "broken" if answer.broken and not answer.retold else "answer", answer.line
            )
    for secret in context.revealed:
        yield script_line(context, "reveal", secret.line)
    if context.keeps:
        yield worded_line(
            context.character, "short_words", SCRIPT, context.keeps[0].source, TEXT=in_quotes(context.keeps)
        )
    if context.answer and context.answer.noticed and not context.revealed:
        yield frame_line(context, "repeated")


def _untold(line: Text, context: TurnContext) -> Text:
    """The sentences of a written answer that a model has left out, and that a follow-up may be after."""
    said = frozenset().union(*map(main_words, context.recent_replies))
    left = (one for one in sentences(line) if 2 * len(subject_words(one) & said) < len(subject_words(one)))
    return Text.at(" ".join(left), line.source)


def _unscripted(context: TurnContext) -> Iterator[PromptLine]:
    """The direction for a turn that no testimony answers."""
    for item in map(context.character.content.evidence, context.reading.evidence[:1]):
        if item.id not in context.question.evidence:
            source = item.source("description")
            yield worded_line(
                context.character, "mentions", CASE, source, NAME=item.label, TEXT=item.description
            )
    labels = [option.label for option in context.reading.options]
    if context.fact:
        yield script_line(context, "answer", context.fact)
    elif len(labels) > 1:
        yield frame_line(context, "ask_back", FIRST=labels[0], SECOND=labels[1])
    else:
        yield frame_line(context, _situation(context), TEXT=stock_reply(context))
        yield from (frame_line(context, "offer", SUBJECT=label) for label in labels)


def _situation(context: TurnContext) -> str:
    """Name the direction for a line with no written answer. A small model cannot choose among them itself."""
    if context.type is QuestionType.ACCUSATION:
        return "insulted" if context.reading.manner == "insult" else "accused"
    if context.type is QuestionType.SMALL_TALK:
        return "pleasantry"
    if context.type.soothes:
        return "comforted"
    if not context.is_unanswered:
        return "no_topic"
    return "unwritten" if knowledge.concerns_the_case(context) else "improvise"


def stock_reply(context: TurnContext) -> str:
    """A line to go by. Told only to say that it does not know, a small model guesses instead."""
    character, state = context.character, context.shown.state
    situation = "no_more" if context.answers else situation_of(context)
    neutral = getattr(character.emotion(state).reactions, situation, ())
    return _least_said((*stock_replies(character, state, situation), *neutral), context.recent_replies)


@lru_cache(maxsize=4096)
def _least_said(lines: tuple[str, ...], replies: tuple[str, ...]) -> str:
    said = list(map(word_runs, replies))
    return str(max(lines, key=lambda line: sum(map(word_runs(line).isdisjoint, said)), default="…"))


def fallback_line(context: TurnContext) -> PromptLine:
    """What to keep to, for a model whose own words could not be shown."""
    answer = context.answer
    written = (answer.line if answer.detail is None else answer.detail) if answer else context.fact
    return frame_line(context, "retry_like", TEXT=written or stock_reply(context))


def _form(context: TurnContext) -> Iterator[PromptLine]:
    """The length of a reply that is not to be padded, or the words that a full one needs."""
    allowed = context.word_range
    if context.is_brief or context.is_improvised:
        yield frame_line(context, "brief")
    elif context.has_short_answer and (words := context.words_wanted):
        yield frame_line(context, "about_words", COUNT=f"{words:g}")
    elif allowed:
        if context.answer:
            yield frame_line(context, "own_words")
        layer, given = context.composition.settings["word_count"][0]
        yield worded_line(context.character, "word_count", layer.name, given.source, TEXT=allowed)
        usual = in_language(context.composition.vocabulary, context.character.content.language)
        if usual and (context.question.words or context.question.evidence):
            start = context.state.turn % len(usual)
            yield frame_line(
                context, "one_word", TEXT=in_quotes((usual[start:] + usual[:start])[:_OFFERED_WORDS])
            )
