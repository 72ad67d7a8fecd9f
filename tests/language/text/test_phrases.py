"""Keywords match whole words and phrases, in any letter case and inflection."""

import unicodedata

import pytest

from studio.language.leaks.stated import stated_phrases
from studio.language.text.phrases import phrases_in, same_phrase


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        ("knife", "Whose KNIFE is this?"),
        ("Knife", "Two knives are missing."),
        ("knives", "The knife's handle."),
        ("steal", "Was anything stolen?"),
        ("stab", "He was stabbed, wasn't he?"),
        ("murder weapon", "Any murder weapons?"),
        ("do not know", "I don’t know."),
        ("sir/madam", "Yes, madam."),
        ("Zoë", "Where was Zoe?"),
        ("cafe", "Which café?"),
        ("café", "Both cafes were shut."),
        ("fiancee", unicodedata.normalize("NFD", "His FIANCÉE'S ring.")),
        ("Søren Müller", "Do you know soren muller?"),
        ("my sister/brother", "It was my brother."),
        ("칼", "칼을 봤습니까?"),
        ("칼", unicodedata.normalize("NFD", "그 칼로 뭘 했죠?")),
        ("죽이다", "누가 죽였습니까?"),
        ("피 묻은 칼", "피 묻은 칼이 나왔습니다."),
        ("주인", "주인님을 모셨습니다."),
        ("CCTV", "cctv에 찍혔어요."),
        ("소임", "제 소임을 다했습니다."),
        ("법도", "법도에 어긋납니다."),
        ("집안 법도", "집안 법도가 그렇습니다."),
        ("예법", "예법을 지킵니다."),
        ("손님", "손님을 봤습니까?"),
        ("손님", "손님이 오셨어요."),
        ("손님", "손님들은 어디에 있었죠?"),
        ("손님 명단", "손님 명단을 주세요."),
        ("부모님", "부모님께서 오셨나요?"),
        ("은그릇", "은그릇을 닦았어요."),
        ("은그릇", "은 그릇을 닦았어요."),
        ("차고", "차고에 누가 있었죠?"),
    ],
)
def test_it_matches(keyword, text):
    assert phrases_in([keyword], text) == [keyword]


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        ("art", "When did it start?"),
        ("art", "Are you an artist?"),
        ("stab", "Who was in the stable?"),
        ("murder weapon", "A weapon for murder."),
        ("murder weapon", "It was murder. Weapon unknown."),
        ("my sister/brother", "His brother."),
        ("", "Anything at all."),
        (" ", "Anything at all."),
        ("?", "Anything at all?"),
        ("칼", "칼국수 드셨어요?"),
        ("피", "피해자를 아십니까?"),
        ("피", "왜 저를 피하십니까?"),
        ("차", "공을 찼습니까?"),
        ("소임", "소를 봤어요?"),
        ("법도", "법을 어겼습니까?"),
        ("집안 법도", "집안 법을 아세요?"),
        ("예법", "예, 법을 지킵니다."),
        ("손님", "손을 다쳤어요?"),
        ("손", "손님이 오셨어요."),
        ("사교계", "사교를 좋아하세요?"),
        ("차고", "공을 차고 놀았어요."),
    ],
)
def test_it_does_not_match(keyword, text):
    assert phrases_in([keyword], text) == []


@pytest.mark.parametrize(
    "keyword", ["소임", "법도", "예법", "손님", "부모님", "차고", "범인은 나야", "Mr. Wu"]
)
def test_a_keyword_matches_itself_standing_alone(keyword):
    assert phrases_in([keyword], f"{keyword}?") == [keyword]
    assert same_phrase(keyword, keyword)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Knife", "knives", True),
        ("knife", "bread knife", False),
        ("법도", "법", False),
        ("법", "법도", False),
        ("", "", False),
    ],
)
def test_two_phrases_are_the_same_up_to_inflection(one, other, same):
    assert same_phrase(one, other) is same


def test_matches_come_once_each_in_the_keywords_order():
    assert phrases_in(["rope", "gun", "knife"], "A knife, a rope and a knife.") == ["rope", "knife"]


@pytest.mark.parametrize(
    ("phrase", "text", "stated"),
    [
        ("I killed", "Yes, I killed him.", True),
        ("I killed", "I did not want to, but I killed him.", True),
        ("I killed", "So I killed him?", False),
        ("I killed", "You think I killed him.", False),
        ("forged the will", "I never forged the will.", False),
        ("I did it.", "I did it.", True),
        ("I did it.", "I did it every Tuesday.", False),
        ("제가 죽였어요", "제가 죽였습니다.", True),
        ("범인은 나야", "그래, 범인은 나야.", True),
        ("제가 죽였어요", "제가 죽이지 않았습니다.", False),
        ("제가 죽였어요", "제가 죽였다는 증거를 대십시오.", False),
        ("제가 죽였어요", "제가 죽였으면 벌써 도망갔지요.", False),
        ("제가 죽였어요", "제가 죽였다고 인정합니다.", True),
        ("제가 죽였어요", "그래요, 제가 죽였다고요!", True),
        ("제가 죽였어요", "제가 죽였고 시신을 숨겼습니다.", True),
        ("제가 범인입니다", "예, 제가 범인이에요.", True),
        ("제가 범인입니다", "저는 범인을 보았습니다.", False),
        ("제가 범인입니다", "저는 범인 얼굴을 압니다.", False),
        ("제가 범인입니다", "증거를 가져와서 저를 범인이라 하십시오.", False),
        ("제가 범인입니다", "제가 범인이라면 여기 있겠습니까.", False),
        ("범인은 저예요", "범인은 저를 노렸어요.", False),
        ("범인은 접니다", "범인은 접니다.", True),
        ("낡은 담요", "낡은 담요를 덮었습니다.", True),
    ],
)
def test_a_phrase_that_is_asked_or_denied_is_not_stated(phrase, text, stated):
    assert stated_phrases([phrase], text) == [phrase] * stated
