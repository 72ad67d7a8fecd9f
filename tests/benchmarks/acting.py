"""How well a model acts: `uv run python -m tests.benchmarks.acting [--split tuning --case C] [--lines N]`.

It needs `builtin` and the case's text models. Every attempt goes to standard error, to be read.
"""

import argparse
import asyncio
import json
import sys
from contextlib import closing, redirect_stdout
from itertools import islice
from statistics import mean, median

from studio.backends.factory import ModelFactory
from studio.engine.interrogation import Question
from studio.engine.replies import Origin
from studio.game.playthrough import Playthrough
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.support.calls import seeded
from tests.benchmarks.figures import Figure
from tests.benchmarks.reading import LABELLED

CASE, LEADING_CASE = "observatory", "vineyard"
NATURAL = "natural lines"
SEEN_TALKS = 2
"""The first talks of that case, whose replies were read while tuning."""


def lines_of(path, case, most, skip=0):
    """Return the first lines of a case's talks, each with its talk's number and its suspect."""
    rows = [
        row for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()) if row["case"] == case
    ]
    lines = (
        (n, row["suspect"], turn["question"]) for n, row in enumerate(rows[skip:]) for turn in row["turns"]
    )
    return list(islice(lines, most))


async def play(content, lines, model_set):
    playthroughs, turns = {}, []
    for talk, suspect, words in lines:
        with seeded(f"{talk} {words}"):
            turn = await playthroughs.setdefault(talk, Playthrough()).ask(
                content, suspect, Question(words), model_set
            )
        turns.append(turn)
        with redirect_stdout(sys.stderr):
            show(len(turns), turn)
    return turns


def show(number, turn):
    context, result = turn.context, turn.reply_result
    heard = f"{context.shown.state}, {context.reading.kind}, {turn.topic or context.reading.fact}"
    print(f"\n{number}. {context.character.id} [{heard}] {context.question.words}")
    print(f"    ({turn.cost.seconds:.0f} s, {new_tokens(turn)} new tokens)", *turn.volunteered)
    for line in (*(answer.line for answer in context.answers), context.fact):
        if line:
            print(f"  = {line}")
    for place, attempt in enumerate(result.attempts):
        print(
            f"  {'>' if place == result.place else ' '} {attempt.reply}",
            *attempt.validation.failures,
            *(f"Left out: {sentence}" for sentence in attempt.left_out),
            sep="\n      ! ",
        )
    for caught in turn.contradictions:
        print(f"    * {caught.method}: {caught.later} / {caught.earlier}")
    sys.stdout.flush()


def new_tokens(turn):
    first = turn.cost.calls[0]
    return first.prompt_tokens - (first.cached_tokens or 0)


def measured(turns):
    later = [turn for turn in turns if turn.number > 1]
    tokens, results = list(map(new_tokens, later)), [turn.reply_result for turn in turns]
    passed = mean(result.attempts[0].validation.passed for result in results)
    return [
        Figure("Pass at the first attempt", 100 * passed, "%", 75, at_least=True),
        Figure("Model calls a turn", mean(len(turn.cost.calls) for turn in turns), "", 1.4),
        Figure("An authored line stood in", sum(r.shown.origin is Origin.STAND_IN for r in results), ""),
        Figure("Shown with a sentence left out", sum(bool(r.shown.left_out) for r in results), ""),
        Figure("New prompt tokens on a later turn, median", median(tokens), "", 300),
        Figure("Later turns with more than 300", 100 * mean(count > 300 for count in tokens), "%"),
        Figure("Seconds for a later turn, median", median(turn.cost.seconds for turn in later), ""),
    ]


def target_of(figure):
    if figure.target is None:
        return ""
    return f"{'≥' if figure.at_least else '≤'} {figure.target:g}{figure.unit}, {figure.verdict}"


def print_table(runs):
    """Print each run's figures as a column. Only the natural lines have targets."""
    columns = {"What": [figure.what for figure in next(iter(runs.values()))]}
    for name, figures in runs.items():
        columns[name] = [f"{figure.rounded:,g}{figure.unit}" for figure in figures]
        if name.endswith(NATURAL):
            columns["Their target"] = list(map(target_of, figures))
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for row in zip(*columns.values(), strict=True):
        print("|", " | ".join(row), "|")


def main(split="held_out", case=CASE, lines=60, leading=40, actor="builtin", skip=SEEN_TALKS):
    folder, found = LABELLED / split, {}
    runs = {
        NATURAL: (case, f"talks/{case}.jsonl", lines, skip),
        "leading questions": (LEADING_CASE, "leading.jsonl", leading, 0),
    }
    with closing(ModelFactory(home())) as factory:
        for name, (case, file, most, skipped) in runs.items():
            if most:
                content, asked = (
                    Project.open(folder).content(case),
                    lines_of(folder / file, case, most, skipped),
                )
                turns = asyncio.run(play(content, asked, factory.create(actor)))
                found[f"{len(turns)} {name}"] = measured(turns)
    print_table(found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS)
    parser.add_argument("--split", choices=("held_out", "tuning"))
    parser.add_argument("--case")
    parser.add_argument("--lines", type=int)
    parser.add_argument("--leading", type=int)
    parser.add_argument("--skip", type=int, help="the talks to leave out")
    parser.add_argument("--actor", help="a built-in model or a GGUF file")
    main(**vars(parser.parse_args()))
