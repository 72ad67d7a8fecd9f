"""Long playtests with one suspect: playing on, reopening, and replaying after an edit."""

import asyncio
import multiprocessing
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

from studio.backends.local.catalog import store_in
from studio.backends.local.text_models import LocalModels
from studio.engine.interrogation import Question
from studio.game.playthrough import Playthrough
from studio.lab.evaluation.rows import TalkRow, read_rows
from studio.language.text import language_of, load_dictionary
from studio.playtest.events import Entry, Reason
from studio.playtest.files import PlaytestFile
from studio.playtest.format import EntryCodec
from studio.playtest.playtest import Playtest
from studio.playtest.recording import play_and_record
from studio.project.storage.preferences import home
from studio.schema.ports import no_models
from studio.schema.terms import Language
from tests.benchmarks.figures import Figure
from tests.builders import ROOT, ScriptedActor, lenient_project, model_set

CASE, SUSPECT, RUNS = "lantern-house", "eleanor", 3
TUNING, ARCHETYPE = "skills/tuning.yaml", "skills/archetypes/loyal-butler.yaml"
SUSPECT_FILE = f"cases/{CASE}/suspects/{SUSPECT}.yaml"
LONG, SAMPLES = 1000, 100
OWN_SHARE = 0.2

project = cache(lenient_project)


class Rambler(ScriptedActor):
    """Stands in for a model with a context of 8,192 tokens. Each reply has a sentence that is new."""

    def __init__(self):
        super().__init__(prompt_tokens=7680)
        self.count = 0

    async def reply(self, request, on_draft):
        self.count += 1
        line = await model_set().understudy.reply(request, on_draft)
        return line._replace(text=f"{line.text} It is all in the household book, on page {self.count + 100}.")


@cache
def unused_lines():
    """The labelled talks' English lines, each of which is asked only once."""
    paths = sorted((ROOT / "tests/labelled/tuning/talks").glob("*.jsonl"))
    asked = (line.question for path in paths for row in read_rows(path, TalkRow) for line in row.turns)
    lines = [line for line in dict.fromkeys(asked) if language_of(line) is Language.ENGLISH]
    random.Random(1).shuffle(lines)
    return iter(lines)


def questions(own_share):
    """Yield questions, of which this share are the writer's own. One in ten comes with evidence."""
    content, shuffle = project().content(CASE), random.Random(1)
    own = [line for entry in content.suspect(SUSPECT).testimony for line in entry.asked]
    evidence = [item.id for item in content.case.evidence if item.id in content.starting_evidence]
    while True:
        words = shuffle.choice(own) if shuffle.random() < own_share else next(unused_lines())
        yield Question(words, tuple(shuffle.sample(evidence, shuffle.random() < 0.1)), 90)


class Game:
    """Plays and encodes each turn, as a server does."""

    def __init__(self):
        self.playthrough, self.codec, self.numbers = Playthrough(), EntryCodec(), count(1)

    async def ask(self, question):
        play = partial(self.playthrough.ask, project().content(CASE), SUSPECT, question)
        (_, saved), number = await play_and_record(model_set(), play), next(self.numbers)
        self.codec.write(Entry(number, number - 1, number, Reason.ASKED, saved))


class SavedPlaytest:
    """Plays and saves each turn, as the window does."""

    def __init__(self, folder, actor=None, models=no_models):
        root = Path(tempfile.mkdtemp(dir=folder))
        self.file = PlaytestFile.new(root, project().content(CASE))
        self.playtest = Playtest(self.file.tree)
        self.playtest.on_change, self.playtest.results_file = self.file.save, root / "results"
        self.model_set = replace(model_set(actor and actor()), models=models)

    async def ask(self, question):
        await self.playtest.ask(project().content(CASE), SUSPECT, question, self.model_set)


async def played(game, turns, asked):
    for _ in range(turns):
        await game.ask(next(asked))
    return game


async def early_and_late(new_game, early, asked):
    """Return a long game, and the median ms of the turns around the `early` one and of its last hundred.

    The two are timed by turns, so that both meet the same load. Short games go on until there are as many.
    """

    async def timed_turn(game):
        question, started = next(asked), time.perf_counter()
        await game.ask(question)
        return (time.perf_counter() - started) * 1000

    long, times = await played(new_game(), LONG - SAMPLES, asked), []
    while len(times) < SAMPLES:
        short = await played(new_game(), early // 2, asked)
        times += [(await timed_turn(short), await timed_turn(long)) for _ in range(early)]
    return long, *map(statistics.median, zip(*times, strict=True))


def reopened(game, with_models=False, with_results=True):
    """Time, in a new process that has loaded the project, from the playtest's file to its last turn."""
    times = []
    for run in range(RUNS):
        results = game.playtest.results_file if with_results else game.file.path.with_name(f"empty {run}")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            times.append(process.submit(_reopen, game.file.path, results, with_models).result())
    return statistics.median(times)


def _reopen(path, results, with_models):
    content, installed = project().content(CASE), LocalModels(store_in(home()))
    started = time.perf_counter()
    playtest = Playtest(PlaytestFile.open(path).tree)
    playtest.results_file = results
    load_dictionary(content.language)
    asyncio.run(playtest.replay(content, installed if with_models else no_models))
    unchanged = [one for one in playtest.branch.turns() if one.turn and not (one.differs or one.is_stale)]
    elapsed = time.perf_counter() - started
    installed.stop()
    assert len(unchanged) == LONG
    return elapsed


def replayed(game, rise, worded=ARCHETYPE):
    """Time a replay, in ms. The edit changes every prompt, and adds `rise` to a neutral question."""
    texts = {name: project().files[name].text for name in (TUNING, worded)}
    edits = {
        TUNING: texts[TUNING].replace("neutral_question: +3", f"neutral_question: {3 + rise}"),
        worded: texts[worded].replace("You ", f"You, {rise}, ", 1),
    }

    async def work():
        content = project().edited(edits).content(CASE)
        started = time.perf_counter()
        await game.playtest.replay(content, game.model_set.models)
        changed = [(one.changes, one.prompt_changed) for one in game.playtest.branch.turns()]
        elapsed = time.perf_counter() - started
        assert any(changes for changes, _ in changed) and all(prompt for _, prompt in changed)
        return elapsed * 1000

    return asyncio.run(work())


def replay_figures(name, short, long):
    for game, turns in ((short, 100), (long, LONG)):
        taken = statistics.median(replayed(game, (run + 1) / 10_000) for run in range(RUNS))
        yield Figure(f"Replay {turns:,} of {name} turns", taken, "ms", 2 * turns)
        if game is short:
            own = statistics.median(replayed(game, (run + 1) / 9_000, SUSPECT_FILE) for run in range(RUNS))
            yield Figure("The same, their own text edited", own, "ms")
            yield Figure("The same, moods changed", replayed(game, 4), "ms")


def figures():
    installed, varied, repeated = LocalModels(store_in(home())), questions(OWN_SHARE), questions(1)
    for name, asked in (("varied", varied), ("repeated", repeated)):
        _, early, late = asyncio.run(early_and_late(Game, 10, asked))
        yield Figure(f"A game's 1,000th turn beside its 10th, {name} questions", late / early, "×", 1.5)
    with tempfile.TemporaryDirectory() as folder:
        new = partial(SavedPlaytest, folder)
        by_rules, early, late = asyncio.run(early_and_late(new, 100, varied))
        yield Figure("A playtest's 1,000th turn beside its 100th, the understudy", late / early, "×", 1.5)
        # With the text models, only playing a model's 1,000 turns would take minutes.
        acted, early, late = asyncio.run(early_and_late(partial(new, Rambler), 100, repeated))
        yield Figure("The same, with a model's replies", late / early, "×", 1.5)
        by_models = asyncio.run(played(new(models=installed), LONG, varied))
        yield Figure("Reopen 1,000 of the understudy's turns, by rules", reopened(by_rules), "s", 3)
        yield Figure("The same, with no stored results", reopened(by_rules, with_results=False), "s")
        yield Figure("Reopen 1,000 of the understudy's turns, text models", reopened(by_models, True), "s", 3)
        yield Figure("Reopen 1,000 of a model's turns, by rules", reopened(acted), "s", 3)
        for name, actor, long in (("the understudy's", None, by_models), ("a model's", Rambler, acted)):
            yield from replay_figures(name, asyncio.run(played(new(actor, installed), 100, repeated)), long)
    installed.stop()
