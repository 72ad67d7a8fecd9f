"""The plain cases of question types and topics."""

import pytest

from studio.language.questions import question_type
from studio.language.questions.topics import Topic, best_topic
from studio.schema.ports import no_models
from studio.schema.terms import Language
from tests.builders import ACCUSE, CHALLENGE, NEUTRAL, POINT, SUPPORT, SYMPATHISE, shipped_project, small_case

ASKED = {
    "alibi": ["Where were you last night?"],
    "knife": ["Whose knife is it?"],
    "칼": ["이 칼을 보셨습니까?"],
}


def by_words(question, asked):
    return best_topic(question, [Topic(*topic) for topic in asked.items()], 0.45, 1, no_models)


@pytest.mark.parametrize(
    ("language", "question", "kind"),
    [
        ("en", "You killed her.", ACCUSE),
        ("en", "Can anyone confirm your alibi?", CHALLENGE),
        ("en", "That contradicts what you told me.", POINT),
        ("en", "What was for dinner?", NEUTRAL),
        ("en", "I'm so sorry for your loss.", SYMPATHISE),
        ("en", "Take your time.", SUPPORT),
        ("en", "I don't think you did it.", SUPPORT),
        ("ko", "당신이 죽였죠?", ACCUSE),
        ("ko", "알리바이를 증명할 수 있습니까?", CHALLENGE),
        ("ko", "아까는 말이 달랐잖아요.", POINT),
        ("ko", "저녁은 무엇이었습니까?", NEUTRAL),
        ("ko", "애는 어디에 있었습니까?", NEUTRAL),
        ("ko", "많이 힘드시겠어요.", SYMPATHISE),
        ("ko", "많이 속상하시겠어요.", SYMPATHISE),
        ("ko", "천천히 말씀하세요.", SUPPORT),
    ],
)
def test_question_types(language, question, kind):
    examples = shipped_project().skills(Language(language)).questions()
    assert question_type(question, examples, no_models) is kind


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("And last night, where were you?", "alibi"),
        ("Are these your knives?", "knife"),
        ("칼을 봤어요?", "칼"),
        ("Where is the cat?", None),
        ("", None),
    ],
)
def test_topics(question, topic):
    assert by_words(question, ASKED) == topic


def test_an_exact_line_beats_an_earlier_one_with_the_same_words():
    asked = {"first": ["Did Tom hit Bram?"], "second": ["Did Bram hit Tom?"]}
    assert by_words("did bram hit tom", asked) == "second"


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("where were you", "alibi"),
        ("Where were you at 9:30?", "alibi"),
        ("How are you?", None),
        ("Who?", None),
    ],
)
def test_a_question_of_small_words_must_be_the_start_of_an_asked_line(question, topic):
    asked = {"self": ["Who are you?"], "alibi": ["Where were you last night?", "Where were you at nine?"]}
    assert by_words(question, asked) == topic


def test_a_projects_examples_add_to_the_shipped_ones_and_win():
    own = {"type": "question-types", "examples": {"supportive": ["Murderer!", "Have a biscuit."]}}
    examples = small_case(files={"skills/questions.yaml": own}).skills.questions()
    sorted_as = [
        question_type(line, examples, no_models)
        for line in ("murderer", "Take your time.", "You killed her.")
    ]
    assert sorted_as == [SUPPORT, SUPPORT, ACCUSE]


@pytest.mark.parametrize("question", ["", "🙂🔪", "?", "\ud83d"])
def test_a_question_with_no_words_is_neutral(question):
    assert question_type(question, small_case().skills.questions(), no_models) is NEUTRAL
