"""Counting words, splitting sentences and telling the language."""

import pytest

from studio.language.text.surface import count_words, language_of, sentences


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        ("Well—no,  it's half-past\nnine.", 4),
        ("*sighs deeply* No. (looks away) Never.", 2),
        ("저는 부엌에 있었습니다.", 3),
    ],
)
def test_words_are_split_on_spaces_without_stage_directions(text, count):
    assert count_words(text) == count


def test_titles_and_times_do_not_end_a_sentence():
    text = 'Mr. Wu left at 9 p.m. on foot. "Why?" Nobody knows'
    assert sentences(text) == ["Mr. Wu left at 9 p.m. on foot.", '"Why?"', "Nobody knows"]


@pytest.mark.parametrize(
    ("text", "language"),
    [("A café.", "en"), ("Marcus 씨가 왔어요.", "ko"), ("He only said 네 and left.", "en")],
)
def test_the_language_is_that_of_most_words(text, language):
    assert language_of(text) == language
