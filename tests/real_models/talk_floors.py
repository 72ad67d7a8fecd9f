"""Hold the reader to its floors, on the talks that it was not fitted to, and print the figures.

`uv run python -m tests.real_models.talk_floors`. It downloads each language's embedding model, 571 MB in all.
"""

import asyncio
from contextlib import closing
from pathlib import Path

from studio.backends.factory import ModelFactory, understudy_only
from studio.backends.local.catalog import MODELS
from studio.cli.models import install_models
from studio.lab.evaluation.rows import TalkRow, read_rows
from studio.lab.evaluation.talks import play_talk, score_talks
from studio.project.loading.project import Project
from studio.project.storage.preferences import home
from studio.schema.ports import no_models
from studio.schema.terms import Language

HELD_OUT = Path(__file__).parents[1] / "labelled" / "held_out"
FLOORS = {
    (Language.ENGLISH, "text models"): (0.70, 0.65, 0.10),
    (Language.KOREAN, "text models"): (0.65, 0.60, 0.12),
    (Language.ENGLISH, "words"): (0.45, 0, 0.12),
    (Language.KOREAN, "words"): (0.45, 0, 0.12),
}
"""The least share answered, the same for follow-ups, and the most that may be wrong."""
SLACK = 0.01
"""The models run in 8 bits, whose rounding depends on the processor."""


async def scored(language, models):
    project, played = Project.open(HELD_OUT), []
    for path in sorted((HELD_OUT / "talks").iterdir()):
        for row in read_rows(path, TalkRow):
            if (content := project.content(row.case)).language is language:
                played += await play_talk(row, content, understudy_only(models))
    return score_talks(played)


def main():
    missed = []
    print(
        "| Language | Read by | Answered | Follow-ups | Wrong topic | Wrong grants | False contradictions |"
    )
    print("|---|---|---|---|---|---|---|")
    with closing(ModelFactory(home())) as factory:
        for (language, how), (answered, follow_ups, wrong) in FLOORS.items():
            if not MODELS[language].embedding.is_in(factory.store):
                install_models(MODELS[language].embedding, factory.store, None)
            score = asyncio.run(scored(language, no_models if how == "words" else factory.text_models))
            cells = (
                f"{score.answered:.1%} of {score.answerable}",
                f"{score.follow_ups_answered:.1%} of {score.follow_ups}",
                f"{score.wrong:.1%} of {score.lines:,}",
            )
            harm = (score.wrong_grants, score.false_contradictions)
            print(f"| {language.label}", how, *cells, *harm, sep=" | ", end=" |\n", flush=True)
            margins = (score.answered - answered, score.follow_ups_answered - follow_ups, wrong - score.wrong)
            if min(margins) < -SLACK * (how != "words") or any(harm):
                missed.append(f"{language.label} by {how}")
    if missed:
        raise SystemExit(f"Under the floors: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
