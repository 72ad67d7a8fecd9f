"""The manner of a reply: its cues, its language and its Korean speech level."""

import pytest

from studio.language.text.style import markers_in, speech_level, style_of


@pytest.mark.parametrize(
    ("sentence", "level"),
    [
        ("창고에 있었습니다.", "formal"),
        ("그걸 왜 물으십니까?", "formal"),
        ("창고에 있었어요.", "polite"),
        ("저도 몰랐죠, 형사님.", "polite"),
        ("창고에 있었어.", "casual"),
        ("당장 나가!", "casual"),
        ("창고에 가긴 했는데...", None),
        ("그게 몇 시였더라.", None),
    ],
)
def test_a_korean_sentence_has_the_level_of_its_ending(sentence, level):
    assert speech_level(sentence) == level


@pytest.mark.parametrize(
    ("reply", "language"),
    [
        ("I met Szymborska and Nguyen at Llandudno with Okonkwo.", "en"),
        ("It had a certain je ne sais quoi, as my aunt used to say of her hats.", "en"),
        ("I dunno, guv, I ain't seen nuffin, an' that's the truth of it.", "en"),
        ("CCTV를 보시면 되잖아요.", "ko"),
        ("Non ho visto nessuno quella sera, ero nella mia stanza.", None),
        ("Я никого не видел.", None),
        ("...", None),
    ],
)
def test_names_and_borrowed_words_do_not_change_the_language(reply, language):
    assert style_of(reply).language == language


def test_quoted_words_and_stage_directions_are_not_the_speakers_manner():
    assert style_of('He shouted "get out" at her. *mutters how dare he*').hostile == ()
    assert style_of('"Get out!"').hostile == ("Get out",)


def test_a_negated_offer_is_not_willing():
    assert style_of("I am not happy to be here.").willing == ()
    assert style_of("I am happy to be here.").willing == ("happy to",)


def test_korean_notes_are_written_style():
    assert style_of("목격자 없음. 곧바로 귀가함.").written == ("없음", "귀가함")


def test_a_model_that_goes_round_in_circles_is_noticed():
    assert style_of("I was at home. " * 3).loop == "i was at home"
    assert style_of("No, no, no. I was at home, I was at home!").loop == ""


def test_a_marker_with_punctuation_must_stand_alone():
    assert markers_in(["Enough!"], "I knew him well enough.") == []
    assert markers_in(["Enough!"], "Oh, enough. Go home.") == ["Enough!"]


def test_only_an_order_to_get_lost_is_hostile():
    assert [style_of(reply).hostile for reply in ("Oh, get lost.", "Things get lost.")] == [("get lost",), ()]
