import json

from studio.language.text import data_file, sentences
from studio.language.text.patterns import cue, has_cue
from tests.builders import ROOT


def test_a_cue_is_found_in_lower_case_just_where_its_pattern_finds_it():
    rows = (ROOT / "tests/labelled/tuning/leaks.jsonl").read_text(encoding="utf-8").splitlines()
    said = [one for row in map(json.loads, rows[:80]) for one in sentences(row["reply"])]
    for text in (*said, *map(str.upper, said), "It was in May.", "It may be."):
        for name in data_file("cues"):
            assert has_cue(name, text) == bool(cue(name).search(text)), (name, text)
