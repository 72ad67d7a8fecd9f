"""Turn the labelled replies into clauses that do and do not invent a case fact."""

import asyncio
import json
from functools import cache

from studio.backends.factory import understudy_only
from studio.engine.character import character_of
from studio.engine.interrogation import Question
from studio.engine.knowledge import supporting_texts
from studio.engine.question_reading import interpret_question
from studio.engine.start import begin
from studio.engine.turn import prepare_turn
from studio.language.leaks.inventions import (
    WORTH_INFERRING,
    assertions,
    compared,
    inference_features,
    similarity,
)
from studio.language.text import main_words
from studio.language.text.weights import log_odds
from studio.project.loading.project import Project
from tests.fitting.claim_examples import TUNING, Example


def first_turns(folder, language):
    """Yield each row in a language, with the context of the first turn that it stands for."""
    project = Project.open(folder)
    for row in map(json.loads, (folder / "inventions.jsonl").read_text(encoding="utf-8").splitlines()):
        content, question = project.content(row["case"]), Question(row["question"])
        if content.language is language:
            character, state = character_of(content, row["suspect"]), begin(content, row["suspect"])
            reading = asyncio.run(interpret_question(character, state, question, understudy_only()))
            yield row, prepare_turn(character, state, question, reading).context


@cache
def labelled_clauses(language):
    """Of an inventing reply, only the clause that is nearest to the quoted one is sure to invent."""
    clauses = []
    for row, context in first_turns(TUNING, language):
        given, names = supporting_texts(context), context.character.names
        found = list(assertions(compared(row["reply"], context.asked, given, names)))
        if row["invented"]:
            shared = {one.clause: len(main_words(row["quote"]) & main_words(one.clause)) for one in found}
            found = [max(found, key=lambda one: shared[one.clause])] if any(shared.values()) else []
        clauses += [(row, one) for one in found]
    return clauses


def word_examples(language, models, fitted):
    return [Example(one.features, row["invented"], row["case"]) for row, one in labelled_clauses(language)]


def inferred_examples(language, models, fitted):
    weights = fitted["invention"][language.value]
    for row, one in labelled_clauses(language):
        odds = weights["intercept"] + sum(weights[name] * value for name, value in one.features.items())
        if odds > log_odds(WORTH_INFERRING):
            known = {"by_words": odds, "similarity": similarity(one.clause, one.nearest, models(language))}
            inference = models(language).infer(one.nearest, one.clause)
            yield Example(known | inference_features(inference), row["invented"], row["case"])
