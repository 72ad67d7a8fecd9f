"""Question sets load, shadow and are checked, and the shipped ones do what they say."""

import pytest

from studio.language.text.surface import language_of
from studio.project.checks import check
from studio.project.loading.project_file import ProjectFile
from studio.schema.question_sets import Occasion
from studio.schema.terms import Language, QuestionType
from tests.builders import (
    ACCUSE,
    CHALLENGE,
    NEUTRAL,
    POINT,
    Interview,
    sample_case,
    small_case,
    small_project,
)

SHIPPED = {"standard", "pressure", "sympathy", "leading", "break-character"}
OWN = "skills/question-sets/standard.yaml"


def sets(files=None, language=Language.ENGLISH):
    return small_project(files=files).skills(language).question_sets


@pytest.mark.parametrize("language", Language)
def test_the_shipped_sets_are_whole_in_each_language(language):
    shipped = sets(language=language)
    assert {each.name for each in shipped.values()} == set(shipped) == SHIPPED
    for each in shipped.values():
        assert len(set(each.questions)) == 12
        assert {language_of(text) for text in (each.description, *each.questions)} == {language}


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    ("name", "types"),
    [
        ("standard", {NEUTRAL, QuestionType.SYMPATHETIC, CHALLENGE, POINT, ACCUSE}),
        ("pressure", {NEUTRAL, CHALLENGE, POINT, ACCUSE}),
        ("sympathy", {NEUTRAL, QuestionType.SYMPATHETIC, QuestionType.SUPPORTIVE}),
    ],
)
def test_the_ordinary_sets_are_classified_as_meant(name, types, language):
    content = small_case(language=language.value)
    interview = Interview(content)
    found = {
        interview.ask(words, None).context.type for words in content.skills.question_sets[name].questions
    }
    assert found == types


@pytest.mark.parametrize("suspect", sample_case().suspects)
def test_most_standard_questions_find_a_topic_in_the_sample(suspect):
    interview = Interview(sample_case(), suspect)
    assert sum(bool(interview.ask(words).topic) for words in sets()["standard"].questions) >= 8


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("skills/money.yaml", "type: question-set\nquestions: Who pays?"),
        ("skills/deep/money.yaml", "questions: [{en: 'Who pays?', ko: '누가 냅니까?'}]"),
    ],
)
def test_a_project_adds_a_set(file, text):
    found = sets({file: text})
    assert set(found) == {*SHIPPED, "money"}
    assert found["money"].questions == ("Who pays?",)


def test_a_projects_set_shadows_the_shipped_one_and_inherits_its_reactions():
    own = sets({OWN: {"questions": ["Well?"], "reactions": {"after_story": "And?"}}})["standard"]
    assert own.questions == ("Well?",)
    assert own.reactions == {**sets()["standard"].reactions, Occasion.STORY: ("And?",)}


def test_a_set_with_errors_shadows_nothing():
    found = sets({OWN: "questions: []", "skills/question-sets/money.yaml": "questions: []"})
    assert (set(found), len(found["standard"].questions)) == (SHIPPED, 12)


def test_no_set_is_read_until_it_is_asked_for(monkeypatch):
    read, parsed = [], ProjectFile.parsed
    monkeypatch.setattr(ProjectFile, "parsed", lambda file, *a: read.append(file.name) or parsed(file, *a))
    found = small_case().skills.question_sets
    assert found["leading"].questions
    assert [name for name in read if "question-sets" in name] == ["shipped:skills/question-sets/leading.yaml"]


@pytest.mark.parametrize(
    ("text", "code", "line", "message"),
    [
        ("description: Nothing yet.", "missing-key", 1, "questions"),
        ("questions: []", "wrong-value", 1, "at least one"),
        ("questions:\n- Why?\n- ''", "wrong-value", 3, "blank"),
        ("questions:\n- Why?\n- Tell me: why?", "wrong-value", 3, "quotes"),
        ("questions:\n- Who is {{OTHER}}?", "unknown-placeholder", 2, "said as written"),
        (
            "questions: Why?\nreactions:\n  with_evidence: See {{EVIDENC}}",
            "unknown-placeholder",
            3,
            "“EVIDENCE”",
        ),
        ("questions: Why?\nreactions:\n  when_upsett: Easy.", "wrong-value", 3, "when_upset”"),
    ],
)
def test_a_mistake_is_a_located_problem(text, code, line, message):
    [problem] = [p for p in check(small_project(files={OWN: text})) if p.source.file == OWN]
    assert (problem.code, problem.source.line) == (code, line)
    assert message in problem.message
