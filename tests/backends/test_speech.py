"""Only what the suspect says is kept from a model's answer."""

import pytest

from studio.backends.speech import speech_in


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("I did it.</think>I was home.", "I was home."),
        ("<think>I did it.</think>\n\nI was home.", "I was home."),
        ("<THINK>I did it", ""),
        ("I was home. <thi", "I was home."),
        ("No.\nDetective: Liar!", "No."),
        ("No.\r\n\r\n**Detective:** Liar!\nAda: No!", "No."),
        ("No.\nDetective Shaw: Liar!", "No."),
        ("No.\n\n# The detective\nLiar!", "No."),
        ("Detective: Where were you?", ""),
        ("아니요.\n형사: 거짓말!", "아니요."),
        ("Ada Finch: No.", "No."),
        ("**ADA:** No.", "No."),
    ],
)
def test_all_but_speech_is_dropped(written, spoken):
    assert speech_in(written, "Ada Finch") == spoken


@pytest.mark.parametrize(
    "line",
    [
        "Please, Detective, sit.",
        "No.\nDetective, I beg you.",
        "Listen, Detective: I was home.",
        "Detective",
        "Ben: that is who you want.",
        "It was 3 < 4 miles.",
    ],
)
def test_speech_is_unchanged(line):
    assert speech_in(line, "Ada Finch") == line


def test_a_suspect_may_be_an_inspector():
    assert speech_in("Inspector Gray: I was home.", "Inspector Gray") == "I was home."
