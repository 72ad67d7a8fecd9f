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
        return f"{line} It is all in the household book, on page {self.count + 100}."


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


def timed(playtest, project, rise):
    """To what changed on each turn. The edit changes every prompt, and adds this to a plain question."""
    texts = {name: project.files[name].text for name in (TUNING, ARCHETYPE)}
    edits = {
        TUNING: texts[TUNING].replace("neutral_question: +3", f"neutral_question: {3 + rise}"),
        ARCHETYPE: texts[ARCHETYPE].replace("You ", f"You, {rise}, ", 1),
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
            taken = statistics.median(timed(playtest, project, (run + 1) / 10_000) for run in range(RUNS))
            yield Figure(f"Replay {turns:,} of {name} turns, text results cached", taken, "ms", 2 * turns)
            if turns == 100:
                yield Figure("The same, when the edit changes their moods", timed(playtest, project, 4), "ms")
