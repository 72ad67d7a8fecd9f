"""How often `builtin`, as the judge, ranks the good reply of a labelled pair above the poor one.

uv run python -m tests.benchmarks.judging [tuning [LANGUAGE]]
"""

import asyncio
import sys
from collections import Counter
from contextlib import closing

from studio.backends.factory import ModelFactory
from studio.engine.prompt import write_prompt
from studio.engine.validation import judge_request, judged, validate_locally
from studio.project.storage.preferences import home
from tests.benchmarks.quality import rows, staged


async def overall(judge, reply, context):
    assessment = await judge.assess(judge_request(reply, context, write_prompt(context)))
    rules = context.character.content.skills.validator
    return judged(validate_locally(reply, context, False), assessment, rules).quality.overall


async def ranked(judge, pairs):
    outcomes = Counter()
    # In this order, the server reads each character once.
    for row in sorted(pairs, key=lambda row: (row["archetype"], row["state"])):
        context = staged(row["language"], row["archetype"], row["state"])
        good, poor = [await overall(judge, row[kind], context) for kind in ("good", "poor")]
        print(row["pattern"], good, poor, file=sys.stderr, flush=True)
        outcomes[(good > poor) - (good < poor)] += 1
    return outcomes


def main(split="held_out", *languages):
    print("| Pairs | Number | Good above poor | Tied | Poor above good |\n|---|---|---|---|---|")
    with closing(ModelFactory(home())) as factory:
        for language in languages or ("en", "ko"):
            pairs = [row for row in rows(split) if row["language"] == language]
            found = asyncio.run(ranked(factory.create(judge="builtin").judge, pairs))
            print(f"| {language} | {len(pairs)} | {found[1]} | {found[0]} | {found[-1]} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
