"""The engine's hot paths. Every text is new to it, so that no cache of whole texts can answer."""

import random
from dataclasses import replace

from studio.engine import cascade
from studio.engine.character import character_of
from studio.engine.interrogation import Question
from studio.engine.memories import active, candidates
from studio.engine.prompt import write_prompt
from studio.engine.quick_checks import quick_checks
from studio.engine.start import begin
from studio.engine.validation import validate_locally
from studio.project.yaml_text.tree import MAX_BYTES, YamlError, parse
from tests.benchmarks.figures import Figure, milliseconds
from tests.benchmarks.quality import rows, staged
from tests.builders import memory, played, sample_case, small_case

RUNS = 1000


def figures():
    content, shuffle = sample_case(), random.Random(1)
    context = played(content, content.plans["six-layers"])[-1].turn.context
    assert len(context.composition.layers) == 6

    def compose(_):
        # A turn would find these layers already composed.
        stacked = cascade.stack(
            context.character, context.shown.state, active(context.state, context.character)
        )
        return replace(context, composition=cascade.compose(context.shown.state, stacked))

    yield Figure("Compose six layers", milliseconds(compose, range(RUNS)), "ms", 1)
    written = milliseconds(lambda run: write_prompt(compose(run)).messages, range(RUNS))
    yield Figure("Compose them and write the messages", written, "ms")

    lines = [line for s in content.suspects.values() for entry in s.testimony for line in entry.says.values()]
    words = [word for line in lines for word in line.split()]
    replies = [" ".join(shuffle.choices(words, k=60)) for _ in range(RUNS)]
    calm = played(content, content.plans["six-layers"])[0].turn.context
    checked = milliseconds(lambda reply: quick_checks(reply, calm, authored=False), replies)
    yield Figure("Quick checks on a 60-word reply", checked, "ms", 1)
    for language, name in (("en", "English"), ("ko", "Korean")):
        yield Figure(f"Checks and estimates on 60 words of {name}", _estimated(language, shuffle), "ms")

    keywords = sorted({word.lower() for word in words if word.isalpha() and len(word) > 4})
    memories = {f"m{number}": memory(*shuffle.sample(keywords, 4), priority=number) for number in range(1000)}
    crowded = small_case(memories=memories)
    state = begin(crowded, "ada")
    questions = [Question(" ".join(shuffle.choices(words, k=12))) for _ in range(RUNS)]
    fired = milliseconds(
        lambda question: candidates(question, state, character_of(crowded, "ada")), questions
    )
    yield Figure("Triggers among 1,000 memories of 4 keywords", fired, "ms", 5)

    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
    too_large = ["a: " + "x" * MAX_BYTES, "[" * 100_000, "- x\n" * 400_000, aliases]
    yield Figure(
        "Refuse a file past a limit (worst of four)", milliseconds(_refuse, too_large) / 1000, "s", 1
    )


def _estimated(language, shuffle):
    words = [word for row in rows("tuning") if row["language"] == language for word in row["good"].split()]
    replies = [" ".join(shuffle.choices(words, k=60)) for _ in range(RUNS)]
    context = staged(language, "loyal-butler", "COOPERATIVE")
    return milliseconds(lambda reply: validate_locally(reply, context, authored=False).quality, replies)


def _refuse(text):
    try:
        parse(text)
    except YamlError:
        return
    raise AssertionError("The file was accepted.")
