"""What is typed in the text box changes only its own lines of the file."""

import random

import pytest

from studio.project.editing.plain_text import from_editor_text, to_editor_text

ENDINGS = [["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"], ["\n", "\r\n", "\r", "\u2029"]]


def files(endings):
    rng = random.Random(1)
    for size in (*range(8), 30, 300):
        lines = (rng.choice(["", "", "  - 칼", f"k{n}: v"]) + rng.choice(endings) for n in range(size))
        yield rng.choice(["", "\ufeff"]) + "".join(lines) + rng.choice(["", "end"])


@pytest.mark.parametrize("endings", ENDINGS)
def test_an_untouched_box_changes_no_byte(endings):
    for text in files(endings):
        assert not set(to_editor_text(text)) & set("\r\ufeff\u2029")
        assert from_editor_text(text, to_editor_text(text)) == text


@pytest.mark.parametrize("endings", ENDINGS)
def test_a_typed_letter_is_the_only_change(endings):
    for text in files(endings):
        shown = to_editor_text(text)
        for at in range(0, len(shown) + 1, len(shown) // 40 + 1):
            assert from_editor_text(text, f"{shown[:at]}§{shown[at:]}").replace("§", "") == text


@pytest.mark.parametrize("endings", ENDINGS)
def test_the_box_shows_what_was_typed(endings):
    rng = random.Random(2)
    for text in files(endings):
        for _ in range(30):
            shown = to_editor_text(text)
            at = rng.randint(0, len(shown))
            typed = shown[:at] + rng.choice(["", "\n", "x\n\ny"]) + shown[at + rng.randrange(6) :]
            text = from_editor_text(text, typed)
            assert to_editor_text(text) == typed


@pytest.mark.parametrize(
    ("text", "typed", "result"),
    [
        ("\ufeffa\r\nb\r\n", "a\nnew\nb\n", "\ufeffa\r\nnew\r\nb\r\n"),
        ("a\rb", "a\nb\nnew", "a\rb\rnew"),
        ("a\r\nb\nc\nd\n", "A\nb\nc\nD\nnew\n", "A\r\nb\nc\nD\nnew\n"),
    ],
)
def test_a_new_line_ends_as_most_do(text, typed, result):
    assert from_editor_text(text, typed) == result
