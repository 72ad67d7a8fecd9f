"""A line typed in the script grid changes that line alone."""

import pytest

from studio.project.editing.testimony_edits import set_line, topics_of
from studio.project.yaml_text.edits import plain
from studio.project.yaml_text.tree import parse
from studio.schema.terms import State
from tests.project.small_case import BEN, CASE, FILES, extended, project


def typed(testimony, topic="alibi", line="New.", language="en", shown=None):
    changes = {BEN: f"{FILES[BEN]}{testimony}\n", **extended(CASE, f"language: {language}")}
    content = project(changes).content("mill")
    cast = list(content.suspects.values())
    text = set_line(changes[BEN], content.suspect("ben"), topic, State.NERVOUS, line, cast, content.language)
    ben = project(changes | {BEN: text}).content("mill").suspect("ben")
    assert (ben.topic(topic).line(State.NERVOUS) if ben.topic(topic) else "") == (shown or line)
    return text


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("en", "", "New."),
        ("en", "Old.", "New."),
        ("en", "{nervous: Old., DEFENSIVE: No.}", "{nervous: New., DEFENSIVE: No.}"),
        ("en", "{DEFENSIVE: No.}", "{DEFENSIVE: No., NERVOUS: New.}"),
        ("ko", "{en: Old., ko: 예.}", "{en: Old., ko: New.}"),
        ("ko", "{NERVOUS: {en: Old., ko: 예.}}", "{NERVOUS: {en: Old., ko: New.}}"),
        ("ko", "{en: Old., ko: {DEFENSIVE: 예.}}", "{en: Old., ko: {DEFENSIVE: 예., NERVOUS: New.}}"),
    ],
)
def test_the_line_goes_where_the_file_keeps_it(language, before, after):
    text = typed(f"testimony:\n  - id: alibi\n    says: {before}", language=language)
    assert plain(parse(text).find(("testimony", 0, "says"))) == plain(parse(after))


@pytest.mark.parametrize(
    "testimony",
    [
        "",
        "testimony: []",
        "testimony: {id: self}",
        "Testimony: [{id: self}]",
        "Testimony: []",
        "testimony: {en: [{id: self}]}",
    ],
)
def test_a_new_topic_is_asked_as_the_others_ask_it(testimony):
    text = typed(testimony)
    assert "Where were you?" in text
    assert ("id: self" in text) == ("id: self" in testimony)


def test_an_empty_line_adds_no_topic():
    assert typed("", line="") == f"{FILES[BEN]}\n"


def test_shared_topics_come_first():
    content = project(extended(BEN, "testimony: [{id: self}, {id: alibi}]")).content("mill")
    assert topics_of([content.suspect("ben"), content.suspect("ada")]) == ["alibi", "self"]


@pytest.mark.parametrize(
    ("language", "before", "line", "after"),
    [
        ("ko", "Old.", "예.", "{en: Old., ko: 예.}"),
        ("ko", "Old.", "…", "{en: Old., ko: …}"),
        ("ko", "{en: Old.}", "예.", "{en: Old., ko: 예.}"),
        ("ko", "{en: Old., ko: ''}", "예.", "{en: Old., ko: 예.}"),
        ("ko", "{NERVOUS: Old.}", "예.", "{NERVOUS: {en: Old., ko: 예.}}"),
        ("ko", "{NERVOUS: {en: Old.}}", "예.", "{NERVOUS: {en: Old., ko: 예.}}"),
        ("ko", "{en: {NERVOUS: Old.}}", "예.", "{en: {NERVOUS: Old.}, ko: {NERVOUS: 예.}}"),
        ("ko", "{DEFENSIVE: No.}", "예.", "{DEFENSIVE: No., NERVOUS: 예.}"),
        ("ko", "네.", "예.", "예."),
        ("ko", "Odl.", "Old.", "Old."),
        ("en", "예.", "New.", "{ko: 예., en: New.}"),
        ("en", "{ko: 예.}", "New.", "{ko: 예., en: New.}"),
    ],
)
def test_a_translation_goes_beside_the_line_that_stood_in_for_it(language, before, line, after):
    text = typed(f"testimony:\n  - id: alibi\n    says: {before}", line=line, language=language)
    assert plain(parse(text).find(("testimony", 0, "says"))) == plain(parse(after))


def test_emptying_a_cell_keeps_the_line_of_the_other_language():
    testimony = "testimony: [{id: alibi, says: Old.}]"
    assert typed(testimony, line="", language="ko", shown="Old.") == f"{FILES[BEN]}{testimony}\n"
