import pytest

from studio.language.text.placeholders import spoken_line, spoken_time
from studio.schema.terms import Language
from studio.schema.text import Text


@pytest.mark.parametrize(
    ("line", "name", "said"),
    [
        ("{{X}}? Try {{X}}. {{X}} it is.", "the well", "The well? Try the well. The well it is."),
        ("It was... {{X}}.", "the well", "It was... the well."),
        ("{{X}} and {{Y}}", "{{Y}}", "{{Y}} and {{Y}}"),
        ("{{X}}가 {{X}}는 {{X}}를 {{X}}와 {{X}}랑", "헛간", "헛간이 헛간은 헛간을 헛간과 헛간이랑"),
        ("{{X}}이 {{X}}은 {{X}}을 {{X}}과 {{X}}이랑", "자루", "자루가 자루는 자루를 자루와 자루랑"),
        ("{{X}}로 갔어요. {{X}}로요.", "헛간", "헛간으로 갔어요. 헛간으로요."),
        ("{{X}}으로 갔어요.", "우물", "우물로 갔어요."),
        ("{{X}}이라니까요. {{X}}에서요.", "헛간", "헛간이라니까요. 헛간에서요."),
        ("{{X}}가 그랬어요.", "Tom", "Tom가 그랬어요."),
    ],
)
def test_a_filled_line_reads_as_speech(line, name, said):
    assert spoken_line(Text(line), {"X": name}) == said


@pytest.mark.parametrize(
    ("minutes", "english", "korean"),
    [
        (0, "twelve o'clock", "12시"),
        (15 * 60 + 30, "half past three", "3시 반"),
        (23 * 60 + 45, "a quarter to twelve", "11시 45분"),
        (9 * 60 + 5, "9:05", "9시 5분"),
    ],
)
def test_a_time_is_said_as_people_say_it(minutes, english, korean):
    assert [spoken_time(minutes, language) for language in Language] == [english, korean]
