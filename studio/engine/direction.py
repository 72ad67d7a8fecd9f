"""Write what the actor is to say. It follows the question, since a model heeds most what it read last."""

from collections.abc import Iterator

from studio.engine import knowledge
from studio.engine.prompt_lines import CASE, SCRIPT, PromptLine, frame_line, script_line, worded_line
from studio.engine.turn_context import TurnContext
from studio.language.text import in_language
from studio.schema.phrasing import in_quotes
from studio.schema.terms import QuestionType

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
        if answer.detail:
            yield script_line(context, "follow_up", answer.detail)
        elif answer.detail is not None:
            yield frame_line(context, "no_more")
        elif answer.line and not answer.skipped:
            yield script_line(
                context, "broken" if answer.broken and not answer.retold else "answer", answer.line
            )
    for secret in context.revealed:
        yield script_line(context, "reveal", secret.line)
    if context.keeps:
        yield worded_line(
            context, "short_words", SCRIPT, context.keeps[0].source, TEXT=in_quotes(context.keeps)
        )
    if context.answer and context.answer.noticed and not context.revealed:
        yield frame_line(context, "repeated")


def _unscripted(context: TurnContext) -> Iterator[PromptLine]:
    """The direction for a turn that no testimony answers."""
    for item in map(context.character.content.evidence, context.reading.evidence[:1]):
        if item.id not in context.question.evidence:
            source = item.source("description")
            yield worded_line(context, "mentions", CASE, source, NAME=item.label, TEXT=item.description)
    labels = [option.label for option in context.reading.options]
    if context.fact:
        yield script_line(context, "answer", context.fact)
    elif len(labels) > 1:
        yield frame_line(context, "ask_back", FIRST=labels[0], SECOND=labels[1])
    else:
        yield frame_line(context, _situation(context))
        yield from (frame_line(context, "offer", SUBJECT=label) for label in labels)


def _situation(context: TurnContext) -> str:
    """Name the direction for a line with no written answer. A small model cannot choose among them itself."""
    if context.type is QuestionType.ACCUSATION:
        return "accused"
    if not context.is_unanswered:
        return "no_topic"
    return "unwritten" if knowledge.concerns_the_case(context) else "improvise"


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
        yield worded_line(context, "word_count", layer.name, given.source, TEXT=allowed)
        usual = in_language(context.composition.vocabulary, context.character.content.language)
        if usual and (context.question.words or context.question.evidence):
            start = context.state.turn % len(usual)
            yield frame_line(
                context, "one_word", TEXT=in_quotes((usual[start:] + usual[:start])[:_OFFERED_WORDS])
            )
