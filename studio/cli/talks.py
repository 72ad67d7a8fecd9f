"""`sleuth-studio evaluate talks`: play labelled talks, and report how their lines were read."""

import asyncio
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from studio.backends.factory import ModelFactory
from studio.cli.models import chosen_model_set
from studio.cli.output import complain, say, say_json
from studio.cli.projects import open_project
from studio.game import narration
from studio.lab.evaluation.rows import TalkRow, read_rows
from studio.lab.evaluation.scores import p95
from studio.lab.evaluation.talks import PlayedLine, TalkScore, play_talk, score_talks
from studio.project.loading.project import Project
from studio.schema.content import Content
from studio.schema.ports import ModelSet
from studio.schema.problems import StudioError, UsageError


def evaluate_talks(arguments: Namespace, factory: ModelFactory) -> int:
    if not arguments.project:
        raise UsageError("Talks are played with their cases' suspects. Name the project with --project.")
    rows = read_rows(arguments.file, TalkRow)
    project, has_errors = open_project(arguments.project)
    cases = [_case_of(row, number, project) for number, row in enumerate(rows, 1)]
    languages = sorted({content.language for content in cases})
    model_set = replace(chosen_model_set(factory, arguments, languages), judge=None, contradiction_judge=None)
    talks = asyncio.run(_play(rows, cases, model_set))
    lines = [line for talk in talks for line in talk]
    scores = {
        name: score_talks(
            [line for line in lines if name in ("all", line.turn.context.character.content.language)]
        )
        for name in ("all", *languages)
    }
    faults = dict.fromkeys(filter(None, (line.turn.prepared.reading.reader_fault for line in lines)))
    for fault in faults:
        complain(fault)
    slowest = p95([line.milliseconds for line in lines])
    if arguments.json:
        say_json(
            {
                "predictions": [[line.turn.topic for line in talk] for talk in talks],
                "p95_ms": slowest,
                "scores": {name: score._asdict() for name, score in scores.items() if score.lines},
                "models": [language for language in languages if model_set.models(language)],
            }
        )
    else:
        _show(talks, scores)
        say(f"{len(lines)} lines in {len(talks)} talks; 95% were read in at most {slowest:g} ms.")
    return int(has_errors or bool(faults))


def _case_of(row: TalkRow, number: int, project: Project) -> Content:
    try:
        if not row.case and len(project.case_ids) != 1:
            raise StudioError("Give its “case”, since the project does not have exactly one.")
        return project.content(row.case or project.case_ids[0])
    except StudioError as error:
        raise StudioError(f"Row {number}: {error}") from None


async def _play(
    rows: Sequence[TalkRow], cases: Sequence[Content], model_set: ModelSet
) -> list[list[PlayedLine]]:
    talks = []
    for number, (row, content) in enumerate(zip(rows, cases, strict=True), 1):
        try:
            talks.append(await play_talk(row, content, model_set))
        except StudioError as error:
            raise StudioError(f"Row {number}: {error}") from None
    return talks


def _show(talks: Sequence[Sequence[PlayedLine]], scores: dict[str, TalkScore]) -> None:
    for number, talk in enumerate(talks, 1):
        for label, turn, _ in (
            one for one in talk if not one.is_answered and (one.label.topics != [] or one.is_wrong)
        ):
            wanted = "" if label.topics is None else f", labelled {' or '.join(label.topics) or 'none'}"
            say(f"Row {number}, line {turn.number}: {narration.heard_as(turn)}{wanted}: {label.question}")
    for name, score in scores.items():
        shares = (
            (score.answered, f"of {score.answerable} lines with a written answer get it"),
            (score.follow_ups_answered, f"of {score.follow_ups} follow-ups"),
            (score.wrong, f"of all {score.lines} are given a wrong topic"),
        )
        if parts := [f"{share:.1%} {what}" for share, what in shares if share is not None]:
            harm = f"Wrong grants: {score.wrong_grants}. False contradictions: {score.false_contradictions}."
            say(f"{name}: {'; '.join(parts)}. {harm}")
