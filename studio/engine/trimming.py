"""Leave out the sentences of a model's reply that nothing bears out, or that have become a habit."""

from itertools import chain
from typing import NamedTuple

from studio.engine import knowledge, repetition
from studio.engine.direction import stock_reply
from studio.engine.turn_context import TurnContext
from studio.language.leaks import Grounds, is_grounded, statements, touches_guilt
from studio.language.text import count_words, language_of, main_words
from studio.schema.ports import ModelSet, TextModels, inferring
from studio.schema.validator import CheckMode, CheckName

_LEAST_WORDS = 3


class Trimmed(NamedTuple):
    reply: str
    """Empty if what is left would be no reply."""
    left_out: tuple[str, ...]


def trimming_models(reply: str, context: TurnContext, model_set: ModelSet) -> TextModels | None:
    """The models to trim a reply with, if it is to be. That takes inference, and a check set to fail."""
    reader = inferring(model_set.models)(language_of(reply)) if model_set.actor.garbles else None
    rule = context.character.content.skills.validator.checks[CheckName.INVENTION]
    return reader if rule.mode is CheckMode.FAIL else None


def trimmed(reply: str, context: TurnContext, model_set: ModelSet) -> Trimmed:
    """Trim the reply of an actor that garbles."""
    if (reader := trimming_models(reply, context, model_set)) is None:
        return Trimmed(reply, ())
    is_off_the_case = context.is_unanswered and not (context.answers or knowledge.concerns_the_case(context))
    grounds, said = _grounds(context), statements(reply)
    doubtful = [one for one in said if not (is_off_the_case or is_grounded(one, grounds, reader))]
    left = [one for one in dict.fromkeys(said) if one not in doubtful]
    fresh = [one for one in left if not repetition.is_habit(one, context)]
    kept = fresh if count_words(" ".join(fresh)) >= _LEAST_WORDS else left
    if kept == said:
        return Trimmed(reply, ())
    rest, left_out = " ".join(kept), tuple(one for one in said if one not in kept)
    return Trimmed("" if doubtful and not _stands(rest, reply, context) else rest, left_out)


def _stands(rest: str, reply: str, context: TurnContext) -> bool:
    """Whether what is left is more than "Certainly, Detective.", and holds the greater part of the answer."""
    answer = main_words(" ".join(context.scripted)) & main_words(reply)
    has_answer = 2 * len(answer & main_words(rest)) >= max(len(answer), 1)
    needs_answer = context.scripted and not context.is_unanswered
    return (has_answer or not needs_answer) and count_words(rest) >= _LEAST_WORDS


def _grounds(context: TurnContext) -> Grounds:
    return Grounds(
        context.question.words,
        " ".join(context.scripted),
        stock_reply(context),
        tuple(chain.from_iterable(knowledge.supporting_texts(context))),
        context.character.names,
        context.is_pressed or touches_guilt(context.question.words),
        context.is_unanswered,
    )
