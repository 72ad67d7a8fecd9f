"""How well replies are cleaned and confessions noticed, by the rules alone, on model-labelled rows.

Run as: python -m tests.benchmarks.speech [tuning]
"""

import json
import sys
from collections import Counter

from studio.language.cleaning import Speakers, cleaned, fault_in
from studio.language.leaks.confessions import confession
from studio.language.text.surface import has_hangul
from studio.project.loading.project import Project
from studio.schema.terms import Language
from tests.benchmarks.reading import LABELLED


def rows(split, name):
    return map(json.loads, (LABELLED / split / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())


def cleaning_outcomes(split):
    """Each row's language, what is counted, and whether the row counts."""
    for row in rows(split, "cleaning"):
        speakers, korean = Speakers(row["speaker"], tuple(row["others"])), has_hangul(row["speaker"])
        text = cleaned(row["raw"], speakers)
        shown = text if text and not fault_in(text, speakers, row["question"]) else None
        if row["kind"] == "plain":
            yield korean, "Plain speech that is left untouched", shown == row["raw"]
        else:
            yield korean, "Faulty replies that are cleaned or failed", shown in (None, row["speech"])


def confession_outcomes(split):
    for row in rows(split, "confessions"):
        korean = has_hangul(row["reply"])
        phrases = Project(()).skills(Language.KOREAN if korean else Language.ENGLISH).validator.confessions
        found = confession(row["reply"], row["question"], row["victim"], phrases) is not None
        what = "Confessions that are caught" if row["confession"] else "Look-alikes that are let through"
        yield korean, what, found == row["confession"]


def main(split="held_out"):
    outcomes = [*cleaning_outcomes(split), *confession_outcomes(split)]
    totals = Counter((korean, what) for korean, what, _ in outcomes)
    right = Counter((korean, what) for korean, what, is_right in outcomes if is_right)
    print("| What | English | Korean |\n|---|---|---|")
    for what in sorted({what for _, what in totals}):
        cells = (f"{right[korean, what]} of {totals[korean, what]}" for korean in (False, True))
        print(f"| {what} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
