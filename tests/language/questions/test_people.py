"""Names, roles, kinship and pronouns resolve against the cast."""

import pytest

from studio.language.questions.people import VICTIM, Cast, Person

ENGLISH = (
    Person(VICTIM, "Ilse Brandt", "Owned the line.", "The captain, Ilse Brandt, was found dead."),
    Person("owen", "Owen Brandt", "The victim's nephew and only heir."),
    Person("rose", "Rose Brandt", "Owen's sister, a portrait painter."),
    Person("zoe", "Dr Zoë Quill", "The ship's doctor."),
    Person("will", "Will Tarn", "Steward, known as Tiny. He found the body."),
)
KOREAN = (
    Person(VICTIM, "차만복", "태강그룹 회장."),
    Person("dong", "차동욱", "회장의 장남."),
    Person("sora", "차소라", "회장의 막내딸이자 동욱의 여동생."),
    Person("min", "민혜란", "전담 간호사."),
)


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("And the painter?", {"rose"}),
        ("what about the artist", {"rose"}),
        ("How is your sister?", {"rose"}),
        ("Were you fond of your aunt?", {VICTIM}),
        ("Did the captain drink?", {VICTIM}),
        ("tell me about zoe", {"zoe"}),
        ("What did the physician say to Tiny?", {"zoe", "will"}),
        ("Who is in the will?", set()),
        ("Did you call a doctor?", set()),
        ("Owen, where were you?", set()),
    ],
)
def test_whom_a_line_is_about(line, people):
    assert Cast(ENGLISH, "owen", ()).others_in(line) == people


@pytest.mark.parametrize(
    ("line", "people"),
    [
        ("소라 씨는 어디 있었죠?", {"sora"}),
        ("여동생이랑 친해요?", {"sora"}),
        ("아버지는 어떤 분이셨나요?", {VICTIM}),
        ("회장님과 간호사는요?", {VICTIM, "min"}),
        ("형사님 얘기는 됐고요", set()),
    ],
)
def test_whom_a_korean_line_is_about(line, people):
    assert Cast(KOREAN, "dong", ()).others_in(line) == people


def test_a_relative_is_known_from_the_suspects_own_words():
    assert Cast(ENGLISH, "will", ["My cousin Zoë got me the job."]).others_in("And your cousin?") == {"zoe"}


@pytest.mark.parametrize(
    ("line", "latest", "meant"),
    [("Do you trust him?", "will", "will"), ("Was she kind?", "will", VICTIM), ("Why?", "will", None)],
)
def test_a_pronoun_means_the_last_person_whom_it_fits(line, latest, meant):
    assert Cast(ENGLISH, "owen", ()).by_pronoun(line, latest) == meant
