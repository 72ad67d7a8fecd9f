"""The speed and memory of reading, with the text models that are installed. Every reply is new to them."""

import asyncio
import json
import random
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from studio.analysis.preview.context import preview_context
from studio.backends.factory import understudy_only
from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.engine import cross_check
from studio.engine.guard import check_with_models
from studio.engine.interrogation import Question, Statement
from studio.engine.quick_checks import quick_checks
from studio.game.warm_up import warm_up
from studio.lab.evaluation.rows import TalkLine, TalkRow, read_rows
from studio.lab.evaluation.talks import play_talk
from studio.language.claims.parser import claims_in
from studio.language.text import analyser
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.schema.terms import Language, State
from tests.benchmarks.figures import Figure, milliseconds, p95
from tests.builders import model_set, sample_case, small_case

LABELLED = Path(__file__).parents[1] / "labelled"
MOST_MEGABYTES = {Language.ENGLISH: 700, Language.KOREAN: 1300}
MOST_MILLISECONDS = {Language.ENGLISH: 60, Language.KOREAN: 120}
GUARDED_REPLIES = 100


def rows(name, language):
    paths = sorted(LABELLED.glob(f"*/{name}.jsonl"))
    found = [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return [row for row in found if row["language"] == language]


def figures():
    for language in Language:
        name = language.name.capitalize()
        if models := _fresh(language):
            for part, taken in _lines_read(language, models).items():
                yield Figure(f"{name}: reading a line, {part}", taken, "ms", MOST_MILLISECONDS[language])
            models.stop()
        for count in (10, 50, 500):
            if models := _fresh(language):
                yield Figure(
                    f"{name}: a reply against {count} statements",
                    _checked(language, count, models),
                    "ms",
                    100,
                )
                models.stop()
        if models := _fresh(language):
            yield Figure(f"{name}: the guard", _guarded(language, models), "ms", 150)
            children = [models(language).worker, *[analyser.WORKER] * (language is Language.KOREAN)]
            held = sum(peak_megabytes(child.process.pid) for child in children)
            yield Figure(f"{name}: the models' peak memory", held, "MB", MOST_MEGABYTES[language])
            models.stop()


def _fresh(language):
    models = LocalModels(store_in(home()))
    if not models(language):
        return None
    warm_up(language, sample_case().skills, models)
    claims_in.cache_clear()
    return models


def _lines_read(language, models):
    """One talk of 400 held-out lines, with a suspect who has the topics of many."""
    project = Project.open(LABELLED / "held_out")
    cases = [content for content in map(project.content, project.case_ids) if content.language is language]
    entries = [
        entry for content in cases for suspect in content.suspects.values() for entry in suspect.testimony
    ]
    testimony = [
        {"id": f"t{number}", "asked": list(map(str, entry.asked)), "says": str(entry.line(State.COOPERATIVE))}
        for number, entry in zip(range(100), cycle(entries))
    ]
    talks = [
        row for c in cases for row in read_rows(LABELLED / "held_out" / "talks" / f"{c.id}.jsonl", TalkRow)
    ]
    lines = [TalkLine(question=line.question) for row in talks for line in row.turns][:400]
    content = small_case(language=language.value, testimony=testimony)
    played = asyncio.run(play_talk(TalkRow(suspect="ada", turns=lines), content, understudy_only(models)))
    times = [line.milliseconds for line in played]
    return {"turns 1 to 200": p95(times[:200]), "turns 201 to 400": p95(times[200:])}


def _checked(language, count, models):
    """Each interrogation's last ten turns, against its first twenty and other suspects' sentences."""
    interrogations = [row["turns"] for row in rows("interrogations", language)]
    spare = [row[key] for row in rows("contradictions", language) for key in ("earlier", "later")]
    players, rules = replace(model_set(), models=models), sample_case().skills.tuning.contradictions
    runs = []
    for turns in interrogations:
        texts = [*(turn["reply"] for turn in turns[:20]), *spare][:count]
        assert len(texts) == count
        statements = [Statement(1, text, claims=claims_in(text, True)) for text in texts]
        models(language).vectors([claim.text for statement in statements for claim in statement.claims])
        runs += [(cross_check.Speech(turn["reply"], True, turn["ask"]), statements) for turn in turns[20:]]
    with asyncio.Runner() as runner:
        return milliseconds(lambda run: runner.run(cross_check.check(*run, rules, players)), runs)


def _guarded(language, models):
    """English is the sample's killer. Korean is a suspect with five secrets and twenty topics."""
    turns = [turn for row in rows("interrogations", language) for turn in row["turns"]]
    if language is Language.ENGLISH:
        context = preview_context(sample_case(), sample_case().case.solution.who)
    else:
        facts = list(dict.fromkeys(row["fact"] for row in rows("leaks", language)))[:5]
        testimony = [
            {"id": f"t{n}", "asked": [t["ask"]], "says": t["reply"]} for n, t in enumerate(turns[:20])
        ]
        secrets = [{"id": f"s{number}", "fact": fact} for number, fact in enumerate(facts)]
        context = preview_context(small_case(language="ko", testimony=testimony, secrets=secrets), "ada")

    def guard(turn):
        asked = replace(context, question=Question(turn["ask"]))
        checks = quick_checks(turn["reply"], asked, False, models(language))
        return check_with_models(checks, turn["reply"], asked, models)

    guard(turns[20])  # The suspect's own lines are read once, on their first reply.
    return milliseconds(guard, random.Random(1).sample(turns[21:], GUARDED_REPLIES))


def peak_megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
