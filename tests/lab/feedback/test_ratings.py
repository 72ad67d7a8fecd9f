"""Ratings: importing them, keeping them, and summing them up."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from studio.lab.feedback.dates import AmbiguousDate, DateOrder, parse_date
from studio.lab.feedback.ratings import Rating, summarise
from studio.lab.feedback.store import (
    GAME_FILE,
    RATINGS_FILE,
    import_ratings,
    load_ratings,
    rate,
    read_ratings,
)
from studio.schema.problems import StudioError
from tests.builders import small_project, validator
from tests.full_disk import full_disk

HEADER = "suspect,date,believability,consistency,naturalness,engagement\n"
STARS = {"believability": 4, "consistency": 5, "naturalness": 3, "engagement": 2}
DESIGNED = {"suspectId": "ada", "conversationId": "c1", **STARS}


@pytest.fixture
def file(tmp_path):
    def file(text, name="ratings.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file


def dated(*dates):
    return HEADER + "".join(f'ada,"{day}",4,5,3,2\n' for day in dates)


def rating(suspect, stars, day=None, **keys):
    return Rating(suspect=suspect, date=day, **{**dict.fromkeys(STARS, stars), **keys})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r.json", json.dumps([DESIGNED])),
        ("r.json", json.dumps(DESIGNED, indent=1)),
        ("r.json", json.dumps({"builds": [1], "feedback": [{**DESIGNED, "id": 7}]})),
        ("r.jsonl", json.dumps({**DESIGNED, "engagement": "2"}) + "\n"),
        (
            "r.csv",
            "Playtest;;\n\nSuspect ID;Conversation;Engagement (1-5);Believability;Consistency;Naturalness\n"
            "ada ;c1;2,0;4/5;5;3\n;;;;;\n",
        ),
    ],
)
def test_the_designs_keys_import_in_every_form(file, name, text):
    assert read_ratings(file(text, name)) == [Rating(suspect="ada", conversation="c1", **STARS)]


@pytest.mark.parametrize(
    "typed",
    [
        *("2025-01-13", "2025/1/13", "20250113", "2025-01-13T23:30:00.5-08:00", "13/01/2025", "1/13/2025"),
        *("13.01.2025 09:00", "13-Jan-25", "January 13th, 2025 at 9:00 PM", "Mon, 13 Jan 2025 10:00:00 GMT"),
        *("2025. 1. 13 오후 3:04:05", "2025년 1월 13일", "1736762400", "1736762400000", "Jan 13, 25"),
    ],
)
def test_a_date_with_one_reading_is_read(typed):
    assert parse_date(typed) == date(2025, 1, 13)


@pytest.mark.parametrize("typed", ["01/02/2025", "1.2.2025", "13/01/25"])
def test_an_ambiguous_date_is_never_guessed(file, typed):
    with pytest.raises(AmbiguousDate, match=r"ratings.csv:3: .* may be \d+-\d+-\d+ or"):
        read_ratings(file(dated("2025-01-01", typed)))
    with pytest.raises(StudioError, match="may be"):
        parse_date(typed)


def test_a_spreadsheets_row_of_means_is_not_a_suspect(file):
    ratings = read_ratings(file(dated("2025-01-01") + "Average,,4,5,3,2\n합계,,8,10,6,4\n"))
    assert [rating.suspect for rating in ratings] == ["ada"]


def test_the_order_comes_from_the_user_or_from_another_row(file):
    assert read_ratings(file(dated("01/02/2025")), DateOrder.MDY)[0].date == date(2025, 1, 2)
    assert read_ratings(file(dated("01/02/2025", "28/02/2025")))[0].date == date(2025, 2, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (dated("28/02/2025", "02/28/2025"), ":3: .* does not fit the order"),
        (dated("2025-02-30"), ":2: “2025-02-30” is not a date"),
        (dated("2025-13-01"), ":2: .* is not a date"),
        (dated("45658"), ":2: .* is not a date"),
        (HEADER + "ada,,4,5,3,2\nada,,4,6,3,2", ":3: “consistency” must be from 1 to 5, and it is 6"),
        (HEADER + "ada,,4,5,3", ":2: “engagement” must be from 1 to 5, and it is empty"),
        (HEADER + ",,4,5,3,2", ":2: This rating names no suspect"),
        ("suspect,believability,consistency\nada,4,4", ":1: .* no column for naturalness, engagement"),
        ("ada,4,5,3,2", "No header"),
        (HEADER, "holds no ratings"),
    ],
)
def test_an_error_is_named_and_nothing_is_imported(file, tmp_path, text, message):
    with pytest.raises(StudioError, match=message):
        import_ratings(tmp_path, file(text))
    assert load_ratings(tmp_path) == []


def test_importing_again_adds_only_what_is_new_and_equal_ratings_all_count(file, tmp_path):
    assert import_ratings(tmp_path, file(dated("", ""))) == (2, 0)
    assert import_ratings(tmp_path, file(dated("", ""))) == (0, 2)
    assert import_ratings(tmp_path, file(dated("", "2025-01-01 9:00", "", ""))) == (2, 2)
    assert import_ratings(tmp_path, file(dated("2025-01-01 9:00", "2025-01-01 9:00 pm"))) == (1, 1)
    assert import_ratings(tmp_path, tmp_path / RATINGS_FILE) == (0, 5)


def test_a_games_file_in_the_project_counts_once_and_is_not_changed(file, tmp_path):
    path = file(json.dumps([DESIGNED]), GAME_FILE)
    assert len(load_ratings(tmp_path)) == 1
    import_ratings(tmp_path, path)
    assert (len(load_ratings(tmp_path)), json.loads(path.read_text())) == (1, [DESIGNED])


def test_rating_a_conversation_again_replaces_only_that_testers_rating(tmp_path):
    for tester, stars in (("A", 1), ("B", 2), ("A", 5)):
        rate(tmp_path, rating("ada", stars, conversation="c1", tester=tester))
    assert [(one.tester, one.satisfaction) for one in load_ratings(tmp_path)] == [("B", 2), ("A", 5)]


def test_format_1_is_read_and_its_lines_survive_a_new_rating(file, tmp_path):
    kept = Path(shutil.copy(Path(__file__).with_name("ratings-format-1.jsonl"), file("", RATINGS_FILE)))
    before = kept.read_text(encoding="utf-8")
    found = [(one.suspect, one.date, one.satisfaction) for one in load_ratings(tmp_path)]
    assert found == [("ada", date(2025, 1, 2), 4), ("bram", None, 2)]
    rate(tmp_path, rating("ada", 3))
    assert kept.read_text(encoding="utf-8").startswith(before)


def test_a_newer_format_is_refused_untouched(file, tmp_path):
    kept = file('{"format": 2, "stars": []}\n', RATINGS_FILE)
    for change in (
        lambda: rate(tmp_path, rating("ada", 3)),
        lambda: import_ratings(tmp_path, file(dated(""))),
    ):
        with pytest.raises(StudioError, match=r"ratings\.jsonl:1: A newer version"):
            change()
    assert kept.read_text() == '{"format": 2, "stars": []}\n'


def test_ratings_are_summed_up_by_suspect_and_date_against_the_targets():
    first, second = date(2025, 1, 1), date(2025, 1, 2)
    ratings = [
        rating("ada", 5, first, case="mill"),
        rating("ADA MOSS", 4, second, engagement=3),
        rating("bram", 3, second),
        rating("ghost", 2),
    ]
    summary = summarise(ratings, small_project())
    figures = {
        summary.label(who): (t.ratings, t.means["satisfaction"]) for who, t in summary.by_suspect.items()
    }
    assert figures == {"ghost (no match in the project)": (1, 2), "Bram Holt": (1, 3), "Ada Moss": (2, 4.38)}
    assert summary.misses(list(summary.by_suspect.values())[-1]) == ["engagement"]
    assert [who.suspect for who in summary.low] == ["ghost"]
    assert {day: tally.ratings for day, tally in summary.by_date.items()} == {first: 1, second: 2}

    later = summarise(ratings, small_project(files=validator(targets={"low_rating": 3.5})), second)
    assert later.scope == "2 ratings from 2025-01-02. Left out: 1 earlier, 1 with no date."
    assert [who.suspect for who in later.low] == ["bram"]


def test_ratings_that_are_saved_at_the_same_moment_are_all_kept(tmp_path):
    testers = [f"tester {number:02}" for number in range(24)]
    with ThreadPoolExecutor(6) as windows:
        list(windows.map(lambda tester: rate(tmp_path, rating("ada", 4, tester=tester)), testers))
    assert sorted(one.tester for one in load_ratings(tmp_path)) == testers
    assert [path.name for path in (tmp_path / "feedback").iterdir()] == ["ratings.jsonl"]


def test_neither_a_full_disk_nor_a_games_empty_file_hides_the_ratings(tmp_path):
    rate(tmp_path, rating("ada", 4))
    with full_disk(room=30), pytest.raises(StudioError, match="No space"):
        rate(tmp_path, rating("ben", 2))
    (tmp_path / GAME_FILE).touch()
    assert [one.suspect for one in load_ratings(tmp_path)] == ["ada"]
