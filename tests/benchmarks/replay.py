"""Working a playtest out again after an edit, with one suspect and with the text models in use."""

import asyncio
import random
import statistics
import time
from dataclasses import replace
from functools import cache

from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.engine.interrogation import Question
from studio.playtest.saved.playtest import Playtest
from studio.project.preferences import home
from tests.benchmarks.figures import Figure
from tests.builders import ScriptedActor, shipped_project, troupe

CASE, SUSPECT, RUNS = "lantern-house", "eleanor", 5
TUNING, ARCHETYPE = "skills/tuning.yaml", "skills/archetypes/loyal-butler.yaml"


class Rambler(ScriptedActor):
    """Stands in for a model with a context of 8,192 tokens. Each reply has a sentence that is new."""

    def __init__(self):
        super().__init__(prompt_tokens=7680)
        self.count = 0

    async def reply(self, brief, on_draft):
        self.count += 1
        line = await troupe().understudy.reply(brief, on_draft)
        return f"{line} The household has {self.count + 100} spoons, as is proper."


@cache
def models():
    return LocalModels(store_in(home()))


def playtest_of(turns, actor):
    project, playtest, shuffle = shipped_project(), Playtest(), random.Random(1)
    content = project.content(CASE)
    lines = [line for entry in content.suspect(SUSPECT).testimony for line in entry.asked]
    evidence = [item.id for item in content.case.evidence if item.available]
    players = replace(troupe(actor and Rambler()), models=models())

    async def play():
        for _ in range(turns):
            shown = tuple(shuffle.sample(evidence, shuffle.random() < 0.1))
            await playtest.ask(content, SUSPECT, Question(shuffle.choice(lines), shown, 90), players)

    asyncio.run(play())
    return playtest, project


def timed(playtest, project, run):
    """From the edited text to what changed on each turn. The edit moves suspicion, and every prompt."""
    texts = {name: project.files[name].text for name in (TUNING, ARCHETYPE)}
    edits = {
        TUNING: texts[TUNING].replace("neutral_question: +3", f"neutral_question: {3 + run / 10_000}"),
        ARCHETYPE: texts[ARCHETYPE].replace("You ", f"You, {run}, ", 1),
    }

    async def work():
        content = project.edited(edits).content(CASE)
        started = time.perf_counter()
        await playtest.follow(content, models())
        changed = [(row.changes, row.prompt_changed) for row in playtest.line.rows()]
        elapsed = time.perf_counter() - started
        assert changed[0][0] and all(prompt for _, prompt in changed)
        return elapsed * 1000

    return asyncio.run(work())


def figures():
    for actor, name in ((None, "the understudy's"), ("model", "a model's")):
        for turns in (100, 1000):
            playtest, project = playtest_of(turns, actor)
            taken = statistics.median(timed(playtest, project, run) for run in range(RUNS))
            yield Figure(f"Replay {turns:,} of {name} turns after an edit", taken, "ms", 2 * turns)
