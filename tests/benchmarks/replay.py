"""Replaying a playtest after an edit, with one suspect."""

import asyncio
import random
import statistics
import time
from dataclasses import replace
from functools import partial

from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.engine.interrogation import Question
from studio.playtest.playtest import Playtest
from studio.project.storage.preferences import home
from studio.schema.ports import no_models
from tests.benchmarks.figures import Figure
from tests.builders import ScriptedActor, lenient_project, model_set

CASE, SUSPECT, RUNS = "lantern-house", "eleanor", 5
TUNING, ARCHETYPE = "skills/tuning.yaml", "skills/archetypes/loyal-butler.yaml"
SUSPECT_FILE = f"cases/{CASE}/suspects/{SUSPECT}.yaml"


class Rambler(ScriptedActor):
    """Stands in for a model with a context of 8,192 tokens. Each reply has a sentence that is new."""

    def __init__(self):
        super().__init__(prompt_tokens=7680)
        self.count = 0

    async def reply(self, request, on_draft):
        self.count += 1
        line = await model_set().understudy.reply(request, on_draft)
        return line._replace(text=f"{line.text} It is all in the household book, on page {self.count + 100}.")


def playtest_of(turns, actor, models):
    project, playtest, shuffle = lenient_project(), Playtest(), random.Random(1)
    content = project.content(CASE)
    lines = [line for entry in content.suspect(SUSPECT).testimony for line in entry.asked]
    evidence = [item.id for item in content.case.evidence if item.id in content.starting_evidence]
    chosen = replace(model_set(actor and Rambler()), models=models)

    async def play():
        for _ in range(turns):
            shown = tuple(shuffle.sample(evidence, shuffle.random() < 0.1))
            await playtest.ask(content, SUSPECT, Question(shuffle.choice(lines), shown, 90), chosen)

    asyncio.run(play())
    return playtest, project


def timed(playtest, project, models, rise, worded=ARCHETYPE):
    """Time a replay, in ms. The edit changes every prompt, and adds `rise` to a neutral question."""
    texts = {name: project.files[name].text for name in (TUNING, worded)}
    edits = {
        TUNING: texts[TUNING].replace("neutral_question: +3", f"neutral_question: {3 + rise}"),
        worded: texts[worded].replace("You ", f"You, {rise}, ", 1),
    }

    async def work():
        content = project.edited(edits).content(CASE)
        started = time.perf_counter()
        await playtest.replay(content, models)
        changed = [(replayed.changes, replayed.prompt_changed) for replayed in playtest.branch.turns()]
        elapsed = time.perf_counter() - started
        assert changed[0][0] and all(prompt for _, prompt in changed)
        return elapsed * 1000

    return asyncio.run(work())


def figures():
    installed = LocalModels(store_in(home()))
    for actor, name in ((None, "the understudy's"), ("model", "a model's")):
        # With the text models, only playing a model's 1,000 turns would take minutes.
        for turns, models in ((100, installed), (1000, no_models if actor else installed)):
            replay = partial(timed, *playtest_of(turns, actor, models), models)
            taken = statistics.median(replay((run + 1) / 10_000) for run in range(RUNS))
            yield Figure(f"Replay {turns:,} of {name} turns, text results cached", taken, "ms", 2 * turns)
            if turns == 100:
                own = statistics.median(replay((run + 1) / 9_000, SUSPECT_FILE) for run in range(RUNS))
                yield Figure("The same, when the suspect's own text changes", own, "ms")
                yield Figure("The same, when their moods change too", replay(4), "ms")
    installed.stop()
