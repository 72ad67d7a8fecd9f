"""Results as one HTML page, as a CSV table of turns, or as JSON."""

import csv
import json
import re
from collections.abc import Callable
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from studio.lab.batches.store import to_json_data
from studio.lab.reports import wording
from studio.lab.reports.json_output import results_record
from studio.lab.reports.pages import ReportPages
from studio.lab.reports.report import basis_of, measures_for
from studio.lab.reports.results import Results
from studio.project.storage.atomic import replacing
from studio.project.storage.shipped import colour_tables
from studio.schema.problems import UsageError
from studio.support.html import render

# A spreadsheet would run such a cell as a formula.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_TURN_KEYS = ("suspect", "number", "question", "evidence", "type", "topic", "state", "suspicion", "memories")
_REPLY_KEYS = ("unlocked", "reply", "origin", "attempts", "passed", "score", "leak", "is_new", "failures")


def refuse_unknown_format(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise UsageError(f"{path} must end in {', '.join(_WRITERS)}, which says how to write it.")


def export(results: Results, path: Path, only: str | None = None) -> None:
    refuse_unknown_format(path)
    suffix = path.suffix.lower()
    with replacing(path) as stored:
        # Without the mark, Excel misreads Korean.
        stream = TextIOWrapper(stored, "utf-8-sig" if suffix == ".csv" else "utf-8", newline="")
        _WRITERS[suffix](results, only, stream)
        stream.detach()


def _html(results: Results, only: str | None, stream: TextIO) -> None:
    colours, header = colour_tables()["light"], results.header
    values = {"title": header.title, "subtitle": wording.batch_name(header), "colours": colours}
    print(
        render(__package__, "export.html", pages=ReportPages(results, colours, only), **values), file=stream
    )


def _csv(results: Results, only: str | None, stream: TextIO) -> None:
    measures, keys, table = measures_for(only), (*_TURN_KEYS, *_REPLY_KEYS), csv.writer(stream)
    # Two sides may have one label, as one model on two servers has.
    letters = ("a", "b") if len(results.header.sides) > 1 else ("b" if results.baseline else "",)
    scores = [(basis, name) for basis in ("judged", "estimated") for name in measures]
    table.writerow(
        ["side", "label", "run", "source", "repeat", *keys, "patterns", *map("_".join, scores), "run_fault"]
    )
    for job in results.batch.job_results():
        for letter, side, run in zip(letters, results.header.sides, job.runs, strict=True):
            place = [letter, side.label, job.number, job.source, job.repeat]
            rows = [
                [
                    *(getattr(turn, key) for key in keys),
                    tuple(pattern.name for pattern in turn.patterns),
                    *(turn.scores.get(name) if basis_of(turn) == basis else None for basis, name in scores),
                ]
                for turn in run.turns
            ]
            empty: list[object] = [job.suspect, *[None] * (len(keys) + len(scores))]
            table.writerows(map(_cell, (*place, *row, run.fault)) for row in rows or [empty])


def _cell(value: object) -> object:
    text = "; ".join(value) if isinstance(value, tuple) else value
    return f"'{text}" if isinstance(text, str) and _FORMULA.match(text) else text


def _json(results: Results, only: str | None, stream: TextIO) -> None:
    record = {**results_record(results, only), "batch": to_json_data(results.header)}
    del record["file"]  # It would name a folder of this computer.
    stream.write(json.dumps(record, ensure_ascii=False).removesuffix("}") + ', "interrogations": [\n')
    for number, job in enumerate(results.batch.job_results()):
        stream.write(",\n" * bool(number) + json.dumps(to_json_data(job), ensure_ascii=False))
    stream.write("\n]}\n")


_WRITERS: dict[str, Callable[[Results, str | None, TextIO], None]] = {
    ".html": _html,
    ".csv": _csv,
    ".json": _json,
}
