"""The problems that it takes the engine to find."""

import pytest

from studio.analysis.checks import review, review_steps
from studio.analysis.preview.inspection import near_misses
from studio.engine.character import character_of
from tests.builders import memory, shipped_project, small_case, small_project, speech, word_rules


def codes(**keys):
    return [
        (problem.code, problem.source.file.rpartition("/")[2])
        for problem in review(small_project(guilty=True, **keys))
    ]


def test_the_shipped_content_has_none():
    assert review(shipped_project()) == []


def test_a_second_review_finds_the_same_even_if_the_first_was_left_unfinished():
    keys = {"guilty": True, "memories": {"a": memory("knives"), "b": memory("knife")}}
    whole = review(small_project(**keys))
    project = small_project(**keys)
    assert next(problem for step in review_steps(project) for problem in step) in whole
    assert [review(project), review(project)] == [whole, whole]


def test_a_review_waits_until_its_caller_is_ready_and_then_finds_the_same():
    keys = {"guilty": True, "memories": {"a": memory("knives"), "b": memory("knife")}}
    answers = iter([False, False])
    steps = [
        step and list(step) for step in review_steps(small_project(**keys), lambda _: next(answers, True))
    ]
    assert steps.count(None) == 2
    assert {problem for step in steps if step for problem in step} == set(review(small_project(**keys)))


def test_on_a_tie_the_later_memory_never_wins():
    assert codes(memories={"a": memory("knives"), "b": memory("knife")}) == [("outranked-keyword", "b.yaml")]


@pytest.mark.parametrize(
    "rival",
    [
        memory("knife", cooldown_turns=1),
        memory("knife", duration_turns=2),
        memory("knife", guilty=False),
        memory("knife block"),
        {"triggers": {"keywords": ["knife"], "none_of": ["butter"]}},
        {"triggers": {"keywords": ["knife"], "all_of": ["kitchen"]}},
        {"triggers": {"keywords": ["knife"], "any_of": ["kitchen", "yard"]}},
        {"triggers": {"keywords": ["knife"], "not_all_of": ["butter", "toast"]}},
        {"triggers": {"all_of": ["knife", "kitchen"]}},
    ],
)
def test_a_rival_that_sometimes_stands_aside_is_no_problem(rival):
    assert codes(memories={"a": rival, "b": memory("knife")}) == []


@pytest.mark.parametrize(
    ("rival", "loser"),
    [
        ({"keywords": "knife"}, {"keywords": "knife", "all_of": "kitchen"}),
        ({"keywords": "knife"}, {"all_of": "knife, kitchen"}),
        ({"keywords": "knife", "none_of": "butter"}, {"keywords": "knife", "none_of": "butter, toast"}),
        ({"patterns": "kni[fv]e"}, {"keywords": "/kni[fv]e/i"}),
    ],
)
def test_a_rival_that_asks_for_no_more_always_wins(rival, loser):
    assert codes(memories={"a": {"triggers": rival}, "b": {"triggers": loser}}) == [
        ("outranked-keyword", "b.yaml")
    ]


@pytest.mark.parametrize(
    ("keys", "example", "fails"),
    [
        (memory("knife", force_state="AGGRESSIVE"), speech(10), False),
        (memory("knife", force_state="AGGRESSIVE"), speech(31), True),
        (memory("knife"), "Short.", False),
        (memory("knife") | word_rules(forbidden=["yes"]), "Yes.", True),
    ],
)
def test_a_memorys_example_is_held_to_the_state_and_words_that_it_sets(keys, example, fails):
    assert codes(memories={"m": {**keys, "examples": [example]}}) == [("failing-example", "m.yaml")] * fails


@pytest.mark.parametrize(
    ("keyword", "question", "misses"),
    [
        ("blood", "Whose is the bloody shirt?", ["bloody"]),
        ("blood", "Whose blood is on the bloody shirt?", []),
        ("art", "When did it start?", []),
        ("murder weapon", "Is this the weapon?", ["weapon"]),
        ("칼", "식칼을 봤습니까?", ["식칼"]),
    ],
)
def test_a_near_miss_is_a_word_that_the_writer_might_want_to_add(keyword, question, misses):
    character = character_of(small_case(memories={"m": memory(keyword)}), "ada")
    assert [miss.word for miss in near_misses(question, character)] == misses
