"""The built-in model beside llama-server, on the same weights in 8 bits.

`uv run --group real-models python -m tests.benchmarks.generation [builtin-small]`
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from studio.backends.local.builtin import BuiltinActor
from studio.backends.local.catalog import BUILTIN, CONTEXT_TOKENS, store_in
from studio.backends.server.actor import ServerActor
from studio.backends.server.chat import Chat
from studio.engine.interrogation import Question
from studio.engine.replies import prompt_for
from studio.game.playthrough import Playthrough
from studio.project.storage.preferences import home
from studio.schema.ports import Message, ReplyRequest, Script
from studio.schema.profiles import Profile
from studio.schema.terms import Language
from studio.support import calls
from tests.benchmarks.reading import peak_megabytes
from tests.builders import model_set, sample_case
from tests.real_models.llama_server import published, serving, write_gguf

TURNS = 9


async def prompts(actor):
    """One interrogation, with the understudy's replies as its history, so that both read the same."""
    content, playthrough = sample_case(), Playthrough()
    asked = [entry.asked[0] for entry in content.suspects["eleanor"].testimony[:TURNS]]
    turns = [await playthrough.ask(content, "eleanor", Question(words), model_set()) for words in asked]
    return [prompt_for(turn.context, actor).messages for turn in turns]


async def measured(actor, warms):
    firsts, speeds = [], []
    for messages in await prompts(actor):
        if warms:
            await actor.warm(Language.ENGLISH, lambda opening=messages[:-1]: opening)
        times, started = [], time.perf_counter()
        with calls.collecting() as made:
            request = ReplyRequest(messages, Script("en", 40, 80))
            await actor.reply(request, lambda draft, times=times: draft and times.append(time.perf_counter()))
        firsts.append(times[0] - started)
        speeds.append(((made[-1].reply_tokens or len(times)) - 1) / (times[-1] - times[0]))
    return statistics.median(speeds), statistics.median(firsts[1:]), max(firsts[1:])


async def filled(actor):
    """Memory is at its peak when the context is full."""
    await actor.warm(Language.ENGLISH, lambda: [Message("user", "word " * (CONTEXT_TOKENS - 50))])


def main(name="builtin"):
    model = BUILTIN[name]
    print("| | Tokens a second | First token: median | worst | Peak memory |\n|---|---|---|---|---|")
    row = "| {} | {:.1f} | {:.1f} s | {:.1f} s | {:,.0f} MB |".format
    for label, warms in (("Built in", True), ("Built in, with no pause between turns", False)):
        actor = BuiltinActor(model, store_in(home()), seed=1)
        speed = asyncio.run(measured(actor, warms))
        if warms:
            asyncio.run(filled(actor))
        print(row(label, *speed, peak_megabytes(actor.worker.process.pid)), flush=True)
        actor.worker.stop()
    with tempfile.TemporaryDirectory() as scratch:
        write_gguf(published(model), Path(scratch, "model.gguf"))
        with serving(Path(scratch, "model.gguf")) as (address, server):
            profile = Profile(name="llama", base_url=address, model="model", small=True, reply_tokens=110)
            speed = asyncio.run(measured(ServerActor(Chat(profile)), warms=False))
            print(row("llama-server", *speed, peak_megabytes(server.pid)))


if __name__ == "__main__":
    main(*sys.argv[1:])
