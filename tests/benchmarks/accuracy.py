"""How often reading is right: `uv run python -m tests.benchmarks.accuracy [tuning]`.

It needs the text models of both languages. By default it reads the rows that nothing was tuned on.
"""

import asyncio
import json
import sys
from dataclasses import replace
from statistics import mean

from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.engine.quick_checks import invented_fact
from studio.lab.evaluation.detectors import DETECTORS
from studio.lab.evaluation.rows import QuestionRow, read_rows
from studio.lab.evaluation.scores import score
from studio.language.questions import question_type
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.schema.ports import no_models
from studio.schema.terms import Language
from tests.benchmarks.reading import LABELLED
from tests.builders import Interview, model_set, small_case
from tests.fitting.invention_examples import first_turns


def detected(folder, name, language, players):
    detector, project = DETECTORS[name], Project(())
    rows = [row for row in read_rows(folder / f"{name}.jsonl", detector.row_type) if row.language is language]
    result = score([(row.label, asyncio.run(detector.prepare(row, project, players)())) for row in rows])
    shares = (("", result.right), (" caught", result.caught), (" false alarms", result.false_alarms))
    return (
        ", ".join(f"{share:.1%}{what}" for what, share in shares if share is not None) + f" of {result.rows}"
    )


def manner(folder, language, players):
    """Kind words must lower suspicion, insults and threats raise it, and small talk not raise it."""
    examples, impact = (
        Project(()).skills(language).questions,
        Project(()).skills(language).tuning.suspicion.impact,
    )
    rows = [row for row in read_rows(folder / "manner.jsonl", QuestionRow) if row.language is language]
    found = [(impact[row.type], impact[question_type(row.text, examples, players.models)]) for row in rows]
    right = sum(wanted * got > 0 or (wanted == 0 and got <= 0) for wanted, got in found)
    return f"{right / len(rows):.1%} of {len(rows)}"


def interrogations(folder, language, players):
    """Whole turns, with each reply pinned. A slip is tried as turn 31, and then taken back."""
    alarms, turns, caught = 0, 0, []
    for row in _rows(folder / "interrogations.jsonl"):
        if row["language"] == language:
            interview = Interview(small_case(language=language.value, case={"places": []}))
            interview.model_set = players
            for turn in row["turns"]:
                alarms += len(interview.ask(turn["ask"], reply=turn["reply"]).contradictions)
                turns += 1
            interview.ask()
            for slip in row["slips"]:
                caught.append(bool(interview.reroll(words=slip["ask"], reply=slip["reply"]).contradictions))
    return f"{alarms} false alarms in {turns} turns; {sum(caught)} of {len(caught)} slips caught"


def inventions(folder, language, players):
    found = {True: [], False: []}
    for row, context in first_turns(folder, language):
        found[row["invented"]].append(bool(invented_fact(row["reply"], context, players.models(language))))
    rows = sum(map(len, found.values()))
    return f"{mean(found[True]):.1%} caught, {mean(found[False]):.1%} false alarms of {rows}"


def _rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def main(split="held_out"):
    folder, models = LABELLED / split, LocalModels(store_in(home()))
    assert all(map(models, Language)), "Install the text models first."
    print("| What | Read by | English | Korean |\n|---|---|---|---|")
    for name in (
        "questions",
        "manner",
        "triggers",
        "contradictions",
        "interrogations",
        "leaks",
        "inventions",
    ):
        for how, reading in (("models", models), ("rules", no_models))[name == "triggers" :]:
            if (folder / f"{name}.jsonl").exists():
                players = replace(model_set(), models=reading)
                whole = {"manner": manner, "interrogations": interrogations, "inventions": inventions}.get(
                    name
                )
                cells = [
                    whole(folder, language, players) if whole else detected(folder, name, language, players)
                    for language in Language
                ]
                print(f"| {name} | {how} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
