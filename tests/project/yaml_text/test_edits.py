"""An edit changes its own lines and no others."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studio.project.yaml_text.edits import (
    EditRefused,
    Raw,
    duplicate,
    insert_item,
    move,
    nest,
    plain,
    remove,
    rename_key,
    set_value,
)
from studio.project.yaml_text.tree import parse
from tests.project.yaml_text.random_edits import Edit, Tally, data_violation, line_violation, run_edits

SAMPLE = """\
# The butler. This header stays on top.
id: butler  # never shown
name: {en: Mr. Hale, ko: 헤일}
arrives: 21:30
bonus: +20

# What he says
voice:
  tone: "dry"   # quoted
  motto: 'it''s late'
  story: >  # folded
    He has served the house for thirty years, and
    has never once been seen to hurry.

    Tonight he ran.
  rules: |
    Never lie outright.
      # not a comment
    Bow.

  aside: a long plain line
    that runs on below
  unset:
keywords: [knife, Where were you?, "blood, dried"]
none: []
memories:
  # the first
  - id: pantry  # on the dash
    # about the words
    words:
      - silver
      - "tray"  # trailing
      # - spoon

  - id: cellar
    text: |-
      Cold.
      Dark.
  - {id: attic, words: [dust]}
  - - nested
    - list
rooms: [
  hall,  # wide
  # upstairs
  study,
  garden
]
# The end
"""
INDENTLESS = """\
---
suspects:
- name: 김 집사
  likes:
  - tea
  - order  # above all
-   name: Ada
    alibi:
        where: library
-
  name: Lone dash
weights:
    anger: 0.5
    fear:
        on its own line
last: |
    Ends the file.
"""
FOLDED = "a: >  # why\n  He has served the house\n  for thirty years, and\n  never hurries.\n\nb: 1\n"
PROSE = "He has served the house for thirty years, and never hurries."


@pytest.mark.parametrize(
    ("value", "written"),
    [
        *((text, text) for text in ("the study", "칼 🔪", "Where were you?", "it's", "a, b", "C:\\x")),
        *((text, f'"{text}"') for text in ("no", "21:30", "007", "08", "1e3", "null", "~", "", "2026-01-02")),
        *((text, f'"{text}"') for text in ("a: b", "a #b", "- x", "*sighs*", "{{NAME}} 🔪", " x", "x ")),
        ('"Hi"\t\a', '"\\"Hi\\"\\t\\u0007"'),
        (Raw("+20"), "+20"),
        ("one\ntwo", "|-\n  one\n  two"),
        ("one\n\ntwo\n", "|\n  one\n\n  two"),
        (" one\ntwo\n\n", "|2+\n   one\n  two\n"),
        ([], "[]"),
        ({}, "{}"),
    ],
)
def test_how_new_values_are_written(value, written):
    assert set_value("", ("a",), value) == f"a: {written}\n"


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a:   old   # why\n", "new", "a:   new   # why\n"),
        ("a: 'old'\n", "it's", "a: 'it''s'\n"),
        ('a: "old"\n', "new", 'a: "new"\n'),
        ('a: "one\\ntwo"\n', "one\nthree", 'a: "one\\nthree"\n'),
        ("a: 21:30\n", "21:45", "a: 21:45\n"),
        ("a: 21:30\n", "no", 'a: "no"\n'),
        ("a: +20\n", Raw("+25"), "a: +25\n"),
        ("a:\nb: 1\n", "x", "a: x\nb: 1\n"),
        ("a:  # why\n", "x", "a: x  # why\n"),
        ("a: x  # why\n", "one\ntwo", "a: |-  # why\n  one\n  two\n"),
        ("a: x\n    # deep\n", "one\ntwo", 'a: "one\\ntwo"\n    # deep\n'),
        (
            "a: |  # why\n    one\n    \n    two\n\nb:\n",
            "one\n\n2\n",
            "a: |  # why\n    one\n    \n    2\n\nb:\n",
        ),
        ("a: |\n  one\n", "two", "a: |-\n  two\n"),
        ("a: |  # why\n  one\n", "", 'a: ""  # why\n'),
        (FOLDED, PROSE.replace("thirty", "very many") + "\n", FOLDED.replace("thirty", "very many")),
        (FOLDED, PROSE.replace("for ", "") + "\n", FOLDED.replace("for ", "")),
        (FOLDED, PROSE + "\nEver.\n", FOLDED.replace("hurries.", "hurries.\n\n  Ever.")),
        ("a: one two\n  three four\n  five\n", "one two 3 four five", "a: one two\n  3 four\n  five\n"),
        ('a: "one two\n  three"\n', "one 2 three", 'a: "one 2\n  three"\n'),
        ("a: x  # why\n", ["p", {"q": "r", "s": []}], "a:  # why\n  - p\n  - q: r\n    s: []\n"),
        ("a:  # why\n  - p\n  - q\nb: 1\n", "x", "a: x  # why\nb: 1\n"),
        ("a:\n- p\n", {"q": "r"}, "a:\n  q: r\n"),
        ("a: !!str 5\n", ["p"], "a:\n  - p\n"),
        ("a: [p, 'q']  # why\n", ["q", "r, s"], "a: ['q', 'r, s']  # why\n"),
        ("a: [Why?, 21:30]\n", ["How?", "21:45"], "a: [How?, 21:45]\n"),
        ("a:\n  - p  # 1\n  - q  # 2\n", ["o", "p", "r"], "a:\n  - o\n  - p  # 1\n  - r  # 2\n"),
        ("a:\n  p: 1  # 1\n  q: 2\n", {"r": "x", "p": "1"}, "a:\n  r: x\n  p: 1  # 1\n"),
        ("a: &n x\nb: *n\n", "z", "a: &n z\nb: *n\n"),
        ("b: &n [x]\na: *n\n", "z", "b: &n [x]\na: z\n"),
        ("", "x", "a: x\n"),
        ("# header", "x", "# header\na: x"),
        ("~  # empty\n", "x", "a: x  # empty\n"),
        ("b: 1  # why\n\n# the end\n", "x", "b: 1  # why\na: x\n\n# the end\n"),
        ('b: "p"\n', "x", 'b: "p"\na: "x"\n'),
        ("b:\n    c:\n    - d\n", {"e": ["f"]}, "b:\n    c:\n    - d\na:\n    e:\n    - f\n"),
        ("{b: 1}\n", ["x\ny", "p?"], '{b: 1, a: ["x\\ny", "p?"]}\n'),
        ("{a, b: }\n", "x", "{a: x, b: }\n"),
        ("\ufeffb: 1\r\n", ["x"], "\ufeffb: 1\r\na:\r\n  - x\r\n"),
        ("b: 1\na: 2\r\nc: 3\n", ["x"], "b: 1\na:\r\n  - x\r\nc: 3\n"),
        ("b: 1\r\nc: 2", "x", "b: 1\r\nc: 2\r\na: x"),
        ("a: 1\nb: |\n  end", "x", "a: x\nb: |\n  end"),
        ("b: |\n  end", "x", "b: |-\n  end\na: x"),
    ],
)
def test_set_value(before, value, after):
    assert set_value(before, ("a",), value) == after


def test_missing_keys_are_created():
    assert set_value("a:  # why\nz: 1\n", ("a", "b", "c"), "x") == "a:  # why\n  b:\n    c: x\nz: 1\n"
    assert set_value("a: {}\n", ("a", "b"), "x") == "a:\n  b: x\n"


def test_a_line_that_grows_long_is_wrapped_alone():
    lines = set_value(FOLDED, ("a",), PROSE.replace("thirty", "very " * 30 + "many") + "\n").split("\n")
    assert (lines[:2], lines[-4:]) == (FOLDED.split("\n")[:2], FOLDED.split("\n")[-4:])
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("text", [SAMPLE, INDENTLESS])
def test_setting_what_is_there_changes_nothing(text):
    assert set_value(text, (), plain(parse(text))) == text


def test_plain_data_is_written_back_as_it_was_typed():
    text = 'a: +20\nb: "+20"\nc:\nd: true\n'
    assert set_value("", (), plain(parse(text))) == text
    assert plain(parse(text).child("c")) is None


@pytest.mark.parametrize(
    ("before", "index", "value", "after"),
    [
        ("a:\n- p\n# on q\n- q\n", 1, "x", "a:\n- p\n- x\n# on q\n- q\n"),
        ("a:\n  # on p\n  - p\n", 0, "x", "a:\n  - x\n  # on p\n  - p\n"),
        ('a:\n  - "p"\n\nb: 1\n', 9, "x", 'a:\n  - "p"\n  - "x"\n\nb: 1\n'),
        ('a:\n  - p\n  - "no"\n', 2, "x", 'a:\n  - p\n  - "no"\n  - x\n'),
        ("a:\n  - { p: 1 }\n", 1, {"p": "x"}, "a:\n  - { p: 1 }\n  - { p: x }\n"),
        ("a:\n-   p: [q]\n", 1, {"p": ["x"], "r": "s"}, "a:\n-   p: [q]\n-   p: [x]\n    r: s\n"),
        ("a: [p, q]\n", 0, "x", "a: [x, p, q]\n"),
        ("a: [p,q]\n", 2, {"x": "z"}, "a: [p,q,{x: z}]\n"),
        ("a: [\n  p,\n  q  # why\n]\n", 2, "x", "a: [\n  p,\n  q,  # why\n  x\n]\n"),
        ("a: []  # why\n", 0, "x", "a:  # why\n  - x\n"),
        ("{a: []}\n", 0, "x", "{a: [x]}\n"),
        ("a: knife  # why\n", 1, "x", "a:\n  - knife  # why\n  - x\n"),
        ("a:\n  p: 1\n  q: 2\n", 0, "x", "a:\n  - x\n  - p: 1\n    q: 2\n"),
        ("{a: knife}\n", 1, "x", "{a: [knife, x]}\n"),
        ("a:\n", 0, "x", "a:\n  - x\n"),
        ("b: 1\n", 0, "x", "b: 1\na:\n  - x\n"),
    ],
)
def test_insert_item(before, index, value, after):
    assert insert_item(before, ("a",), index, value) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        (
            "a: 1  # 1\n# above\nb:  # 2\n  - x\n  # - y\n# below\nc: 3\n",
            ("b",),
            "a: 1  # 1\n# above\n# below\nc: 3\n",
        ),
        ("a: |\n  x\n\nb: 1\n", ("a",), "\nb: 1\n"),
        ("a: |\n  x\nb: 1\n      \nc: 2\n", ("b",), "a: |\n  x\n\nc: 2\n"),
        ("- a: 1  # 1\n  b: 2\n", (0, "a"), "- b: 2\n"),
        ("- a: 1\n  # on b\n  b: 2\n", (0, "a"), "- # on b\n  b: 2\n"),
        ("a:  # why\n  # above\n  - x  # own\nb: 1\n", ("a", 0), "a: []  # why\n  # above\nb: 1\n"),
        ("- a: 1\n", (0, "a"), "- {}\n"),
        ("# header\na: 1\n", ("a",), "# header\n"),
        ("a: 1\r\nb: 2", ("b",), "a: 1"),
        ("a: [p, q, r]\n", ("a", 1), "a: [p, r]\n"),
        ("a: [p, q]\n", ("a", 1), "a: [p]\n"),
        ("a: { p: 1 }\n", ("a", "p"), "a: {}\n"),
        ("a: [\n  p,  # 1\n  q  # 2\n]\n", ("a", 1), "a: [\n  p  # 1\n]\n"),
    ],
)
def test_remove(before, path, after):
    assert remove(before, path) == after


@pytest.mark.parametrize(
    ("before", "path", "index", "after"),
    [
        ("- a\n# on b\n- 'b'  # too\n- c\n", (1,), 2, "- a\n- c\n# on b\n- 'b'  # too\n"),
        ("# header\na: 1\nb: 2\n", ("a",), 1, "# header\nb: 2\na: 1\n"),
        ("# header\n\n# on a\na: 1\nb: 2\n", ("b",), 0, "# header\n\nb: 2\n# on a\na: 1\n"),
        ("- a\n\n- b\n\n- c\n", (0,), 2, "- b\n\n- c\n\n- a\n"),
        ("- a\n- b\n\n- c\n", (0,), 2, "- b\n\n- c\n- a\n"),
        ("- a: 1\n  b: |\n    x\n", (0, "b"), 0, "- b: |\n    x\n  a: 1\n"),
        ("- a\r\n- b\n- c", (2,), -1, "- c\r\n- a\r\n- b"),
        ("[a, 'b', c]\n", (0,), 2, "['b', c, a]\n"),
        ("[\n  a,  # 1\n  b  # 2\n]\n", (1,), 0, "[\n  b,  # 2\n  a  # 1\n]\n"),
    ],
)
def test_move(before, path, index, after):
    assert move(before, path, index) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- a: +20  # why\n  b: 'x'\n- c\n", "- a: +20  # why\n  b: 'x'\n- a: +20  # why\n  b: 'x'\n- c\n"),
        ("- &m\n  a: &n x\n- *n\n", "- &m\n  a: &n x\n-\n  a: x\n- *n\n"),
        ("[&n 'a', b]", "[&n 'a', 'a', b]"),
    ],
)
def test_duplicate(before, after):
    assert duplicate(before, (0,)) == after


def test_rename_key():
    assert rename_key("a:   1  # why\nb: 2\n", ("a",), "이름") == "이름:   1  # why\nb: 2\n"
    assert rename_key("{'a': 1}", ("a",), "b") == "{'b': 1}"
    assert rename_key("a: 1\n", ("a",), "b: c") == '"b: c": 1\n'


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: 'x'  # why\n", ("a",), "a:\n  en: 'x'  # why\n"),
        ("a: >  # why\n  x\n  y\n\nb: 1\n", ("a",), "a:\n  en: >  # why\n    x\n    y\n\nb: 1\n"),
        ("a:\n  # on x\n  - x\n", ("a",), "a:\n  en:\n    # on x\n    - x\n"),
        ("a:\n- x\n", ("a",), "a:\n  en:\n  - x\n"),
        ("- x  # why\n", (0,), "- en: x  # why\n"),
        ("- p: 1\n  q: 2\n", (0,), "- en:\n    p: 1\n    q: 2\n"),
        ("a: [x, y]\n", ("a", 1), "a: [x, {en: y}]\n"),
        ("a: [p: q]\n", ("a", 0), "a: [{en: {p: q}}]\n"),
        ("a: &n x\nb: *n\n", ("a",), "a: &n\n  en: x\nb: *n\n"),
        ("# header\na: 1\n", (), "# header\nen:\n  a: 1\n"),
    ],
)
def test_nest(before, path, after):
    assert nest(before, path, "en") == after


SHARING = "a: &n\n  list: [x]\nb: *n\nc:\n  <<: *n\n"


@pytest.mark.parametrize(
    ("text", "edit", "message"),
    [
        (SHARING, Edit("set_value", ("b", "list", 0), ("z",)), "borrowed.*YAML tab"),
        (SHARING, Edit("set_value", ("b", "new"), ("z",)), "borrowed.*YAML tab"),
        (SHARING, Edit("insert_item", ("c", "list"), (0, "z")), "borrowed.*YAML tab"),
        (SHARING, Edit("remove", ("c", "list")), "borrowed.*YAML tab"),
        (SHARING, Edit("remove", ("a",)), "reuses.*YAML tab"),
        (SHARING, Edit("move", ("b",), (0,)), "reuses.*YAML tab"),
        ("a: &n []\nb: *n\n", Edit("insert_item", ("b",), (0, "z")), "borrowed.*YAML tab"),
        ("a: 1\nb: 2\n", Edit("rename_key", ("a",), ("b",)), "already a “b”"),
        ("a: 1\n", Edit("remove", ("b",)), "no longer"),
        ("a: 1\n", Edit("remove", ()), "whole file"),
        ("a: 1\n", Edit("duplicate", ("a",)), "Only an item"),
        ("a: 1\n", Edit("set_value", ("a", "b"), ("z",)), "Line 1 holds a single value"),
        ("a: [x]\n", Edit("set_value", ("a", 1), ("z",)), "no longer"),
        ("a: 1\nb: [\n", Edit("set_value", ("a",), ("z",)), "Mend line 2"),
        ("a: 1\n", Edit("set_value", ("a",), (Raw("2\nb: 3"),)), "YAML tab"),
        ("- " * 63 + "x", Edit("nest", (0,), ("en",)), "no room.*64 levels"),
    ],
)
def test_refusals(text, edit, message):
    with pytest.raises(EditRefused, match=message):
        edit.apply(text)


def test_a_merged_value_can_be_overridden_whole():
    assert set_value(SHARING, ("c", "list"), "z") == SHARING + "  list: z\n"


def as_saved_elsewhere(text: str, rng: random.Random) -> str:
    endings = rng.choice([["\n"], ["\r\n"], ["\n", "\r\n"]])
    text = "".join(line + rng.choice(endings) for line in text.splitlines())
    return rng.choice([text, text, "\ufeff" + text, text.rstrip("\r\n")])


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("text", [SAMPLE, INDENTLESS, "# new\n"], ids=["sample", "indentless", "new"])
def test_random_edits_change_only_their_own_lines(text, seed):
    rng, tally = random.Random(seed), Tally()
    for _ in range(3):
        run_edits(as_saved_elsewhere(text, rng), rng, 12, tally)
    assert tally.refusals == []


@pytest.mark.parametrize("seed", range(5))
def test_random_edits_among_anchors_are_right_or_refused(seed):
    text = "a: &list\n  - &word x  # why\n  - y\nb: *list\nc: {d: *word, e: &map {f: 1}}\ng:\n  - *map\n"
    rng, tally = random.Random(seed), Tally()
    for _ in range(10):
        run_edits(text, rng, 5, tally)
    assert all("reuses" in message for _, _, message in tally.refusals)


def test_the_checks_notice_a_careless_edit():
    text, edit = "a: 'x'\nb: 1  # why\nc: 'z'\n", Edit("set_value", ("b",), ("2",))
    assert data_violation(text, edit, text)
    assert line_violation(text, edit, "a: x\nb: 2  # why\nc: 'z'\n")
    assert line_violation(text, edit, "a: 'x'\nb: 2  # why\nc: z\n")
    assert line_violation(text, edit, "a: 'x'\nb: 2\nc: 'z'\n")


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(st.text(" \n\t:#-?'\"\\,[]{}|>&*!a칼🔪") | st.text(st.characters(max_codepoint=0x2030)))
def test_any_text_fits_in_any_style(value):
    text = "- p\n- 'p'\n- \"p\n  q\"\n- p\n  q\n- |\n  p\n- >\n  p\n  q\n- [p?, 1:2]\n- end"
    for path in [(0,), (1,), (2,), (3,), (4,), (5,), (6, 0), (6, 1), (7,)]:
        edit = Edit("set_value", path, (value,))
        result = edit.apply(text)
        assert not (data_violation(text, edit, result) or line_violation(text, edit, result))
    assert plain(parse(set_value("a: 1\n", (value + "!",), "x"))) == {"a": "1", value + "!": "x"}
