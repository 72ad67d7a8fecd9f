"""A fact in the suspect's own words, and the sentence that a follow-up asks for."""

import pytest

from studio.language.questions import detail_in, in_own_words
from studio.language.questions.spelling import mended

STORY = "I was in the saloon. Nadia was with me. I went up at ten, because the bar had shut."


@pytest.mark.parametrize(
    ("bio", "said"),
    [
        ("The victim's nephew and only heir.", "I'm the victim's nephew and only heir."),
        ("Runs the farm shop, and keeps bees.", "I run the farm shop, and keep bees."),
        ("Head groom. She found him.", "I'm the head groom. I found him."),
        ("Master of the stores and rents.", "I'm the master of the stores and rents."),
        (
            "Retired nurse. Rourke had complained about her.",
            "I'm a retired nurse. Rourke had complained about me.",
        ),
        ("Graham's daughter by his first wife.", "I'm Graham's daughter by his first wife."),
        ("Ada Moss is the miller. Her father built it.", "I am the miller. My father built it."),
        ("절 살림을 맡은 사무장. 개와 둘이 산다.", "저는 절 살림을 맡은 사무장입니다. 개와 둘이 삽니다."),
    ],
)
def test_a_bio_is_said_in_the_first_person(bio, said):
    assert in_own_words(bio, "Ada Moss", is_bio=True) == said


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("You saw Ray drying his shoes.", "I saw Ray drying his shoes."),
        ("Bram owes Ada money.", "Bram owes me money."),
        ("He kept his key on a string.", "He kept his key on a string."),
        ("당신은 소장이 차를 뽑은 것을 보았다.", "저는 소장이 차를 뽑은 것을 보았습니다."),
        ("수심이 1.2미터다.", "수심이 1.2미터입니다."),
    ],
)
def test_what_they_know_is_said_as_they_would(known, said):
    assert in_own_words(known, "Ada Moss") == said


@pytest.mark.parametrize(
    ("question", "detail"),
    [
        ("Who else was there?", "Nadia was with me."),
        ("Until when?", "I went up at ten, because the bar had shut."),
        ("why", "I went up at ten, because the bar had shut."),
        ("Which saloon?", "I was in the saloon."),
        ("What were you wearing?", ""),
    ],
)
def test_a_follow_up_gets_the_sentence_that_holds_its_detail(question, detail):
    assert detail_in(STORY, question, ("Nadia Kos",)) == detail


def test_slips_and_chat_spellings_are_mended_and_real_words_are_left():
    assert (
        mended("wat abuot ur lantren, the lanterns", [["lantern", "about"]])
        == "what about your lantern, the lanterns"
    )
