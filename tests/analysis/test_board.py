"""What the case board holds, what conflicts on it, and making a detail canon."""

import pytest
import yaml

from studio.analysis.board import board_of
from studio.analysis.board.improvised import make_canon
from studio.analysis.board.items import ItemKind
from studio.analysis.board.timeline import Axis, axis_for, lanes
from studio.game.playthrough import Playthrough
from studio.language.claims import DAY, Method, Span
from studio.schema.terms import State
from tests.builders import ALIBI, CASE, SUSPECT_FILE, WHERE, Interview, sample_case, small_case, small_project

BOOTS = {**CASE["evidence"][0], "shows": [{"who": "ada", "where": "yard", "at": "21:00"}]}
WITH_BOOTS = {"evidence": [BOOTS, *CASE["evidence"][1:]]}
HONEST = {key: ALIBI[key] for key in ("id", "asked", "says", "claims")}


def bram(*claims):
    entry = {"id": "seen", "says": "I saw it all.", "claims": list(claims)}
    return {
        "cases/mill/suspects/bram.yaml": {"name": "Bram Holt", "archetype": "miller", "testimony": [entry]}
    }


def board(interview):
    return board_of(interview.content, interview.playthrough)


def made_up(interview):
    return [item for item in board(interview).items if item.kind is ItemKind.MADE_UP]


def canonised(project, interview):
    """Make the first detail canon, and play on with the edited case."""
    text, path = make_canon(project.files[SUSPECT_FILE].text, made_up(interview)[0], interview.content)
    interview.content = project.edited({SUSPECT_FILE: text}).content("mill")
    return yaml.load(text, yaml.BaseLoader), path


def test_testimony_and_evidence_are_on_the_board_before_they_are_in_play():
    interview = Interview(small_case(testimony=[{**ALIBI, "lie": True}], case=WITH_BOOTS))
    lie, shown = board(interview).items
    assert (lie.kind, lie.place, lie.hours, lie.in_play) == (ItemKind.LIE, "loft", "20:00–22:00", False)
    assert (shown.kind, shown.claim.who, shown.hours, shown.in_play) == (
        ItemKind.EVIDENCE,
        "ada",
        "21:00",
        False,
    )
    assert lie.source.path[:4] == ("testimony", 0, "claims", 0)

    interview.ask(WHERE)
    interview.ask(present=["boots"])
    assert [(item.in_play, item.turn) for item in board(interview).items] == [(True, 1), (True, None)]


def test_the_victim_and_strangers_get_rows_when_a_claim_places_them():
    seen = bram({"who": "Tom", "where": "barn", "at": "21:00"}, {"who": "The vicar", "at": "9pm"})
    rows = board(Interview(small_case(files=seen))).rows
    assert list(rows.values()) == ["Ada Moss", "Bram Holt", "Tom Reed", "The vicar"]


def test_a_lie_with_no_claims_is_listed_without_a_time():
    (lie,) = board(Interview(small_case(testimony=[{"id": "car", "says": "I walk.", "lie": True}]))).items
    assert (lie.kind, lie.span, lie.quote) == (ItemKind.LIE, None, "I walk.")


@pytest.mark.parametrize(
    ("claim", "methods"),
    [
        ({"who": "ada", "where": "barn", "at": "21:00"}, [Method.TWO_PLACES]),
        ({"who": "Ada Moss", "where": "loft", "at": "21:00", "negated": True}, [Method.DENIED]),
        ({"who": "ada", "where": "barn", "from": "22:00", "to": "01:00"}, []),
        ({"where": "barn", "at": "21:00"}, []),
    ],
)
def test_two_suspects_conflict_by_the_rules_of_a_turn(claim, methods):
    conflicts = board(Interview(small_case(testimony=[HONEST], files=bram(claim)))).conflicts
    assert [conflict.method for conflict in conflicts] == methods


@pytest.mark.parametrize(("day", "count"), [("Monday", 1), ("Tuesday", 0)])
def test_spans_conflict_past_midnight_but_not_across_days(day, count):
    night = {**HONEST, "claims": [{"where": "loft", "from": "23:00", "to": "02:00", "day": "Monday"}]}
    seen = bram({"who": "ada", "where": "barn", "at": "00:30", "day": day})
    assert len(board(Interview(small_case(testimony=[night], files=seen))).conflicts) == count


def test_a_broken_by_link_is_one_conflict_which_play_then_catches():
    interview = Interview(small_case(testimony=[{**ALIBI, "broken_by": ["boots"]}], case=WITH_BOOTS))
    (link,) = board(interview).conflicts
    assert (link.one.quote, link.other.quote) == (ALIBI["says"], "Still wet.")
    assert (link.method, link.caught, link.can_be_dismissed) == (Method.EVIDENCE, None, True)

    interview.ask(WHERE)
    interview.ask(present=["boots"])
    (caught,) = board(interview).conflicts
    assert (caught.turn, caught.can_be_dismissed) == (2, False)


def test_a_slip_is_listed_once_and_does_not_return_after_it_is_dismissed():
    interview = Interview(small_case(testimony=[HONEST]))
    interview.ask(WHERE)
    interview.ask(reply="I was in the barn at nine.")
    (slip,) = board(interview).conflicts
    assert (slip.one.kind, slip.other.kind, slip.turn) == (ItemKind.TESTIMONY, ItemKind.MADE_UP, 2)

    interview.dismiss(2, slip.caught.later)
    assert board(interview).conflicts == ()


def test_a_dismissed_slip_that_is_made_canon_conflicts_as_testimony():
    project = small_project(testimony=[HONEST, {"id": "job", "says": "I grind."}])
    interview = Interview(project.content("mill"))
    interview.ask(WHERE)
    slip = interview.ask(topic="job", reply="I was in the barn at nine.").reply
    interview.dismiss(2, slip)
    canonised(project, interview)
    assert [(c.one.topic, c.other.topic) for c in board(interview).conflicts] == [("alibi", "job")]


def test_a_detail_that_is_repeated_is_listed_once():
    interview = Interview()
    interview.ask(WHERE, reply="I was in the barn at nine.")
    interview.ask(reply="At 9pm I was in the barn.")
    assert [item.turn for item in made_up(interview)] == [1]


def test_a_confrontation_quotes_the_detective():
    interview = Interview(small_case(testimony=[HONEST]))
    interview.ask(WHERE)
    interview.ask("You were in the barn at nine.")
    (conflict,) = board(interview).conflicts
    assert (conflict.other.by, conflict.other.quote) == ("The detective", "You were in the barn at nine.")


@pytest.mark.parametrize(
    ("reply", "is_new"),
    [
        ("I was in the loft at nine.", False),
        ("I was in the loft all evening.", False),
        ("I keep two geese.", False),
        ("That is a hard thing to ask.", False),
        ("I was in the loft from six until eleven.", True),
        ("I was in the barn at midnight.", True),
        ("I do not keep geese.", True),
        ("I have no car.", True),
        ("My sister lives in Leeds.", True),
    ],
)
def test_only_what_the_writer_never_wrote_is_made_up(reply, is_new):
    interview = Interview(small_case(testimony=[HONEST], knows=["You keep two geese."]))
    interview.ask(reply=reply)
    assert [item.quote for item in made_up(interview)] == [reply] * is_new


def test_a_model_that_keeps_to_the_samples_lines_makes_nothing_up():
    interview = Interview(sample_case(), "eleanor")
    for entry in interview.content.suspect("eleanor").testimony:
        interview.ask(topic=entry.id, reply=entry.line(State.COOPERATIVE))
    assert [item.quote for item in made_up(interview)] == []


def test_each_conflict_in_the_sample_is_one_that_its_writer_meant():
    assert {c.method for c in board_of(sample_case(), Playthrough()).conflicts} == {Method.EVIDENCE}


@pytest.mark.parametrize(
    ("reply", "written"),
    [
        ("I was in the barn from eleven until one.", {"where": "barn", "from": "23:00", "to": "01:00"}),
        ("Bram was in the yard at 9pm.", {"who": "bram", "where": "yard", "at": "21:00"}),
        ("I was not in the yard at 9pm.", {"where": "yard", "at": "21:00", "negated": "true"}),
        ("I was in the barn at 9am on Monday.", {"where": "barn", "at": "09:00", "day": "Monday"}),
    ],
)
def test_whereabouts_become_a_claim_of_the_topic(reply, written):
    project = small_project(testimony=[HONEST])
    interview = Interview(project.content("mill"))
    interview.ask(WHERE, reply=reply)
    suspect, path = canonised(project, interview)
    assert suspect["testimony"][0]["claims"][1] == {**written, "what": reply}
    assert path == ("testimony", 0, "claims", 1)
    assert [item.kind for item in board(interview).items] == [ItemKind.TESTIMONY] * 2


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (WHERE, "I have no car."),
        (WHERE, "I was in the garage at eleven."),
        (WHERE, "I think I was in the barn at eleven."),
        ("Hm?", "I was in the barn at eleven."),
        ("Hm?", "저는 차가 없습니다."),
    ],
)
def test_anything_else_becomes_something_that_they_know(question, reply):
    project = small_project(testimony=[HONEST])
    interview = Interview(project.content("mill"))
    interview.ask(question, reply=reply)
    suspect, path = canonised(project, interview)
    assert reply in suspect["knows"][0]
    known = board(interview).items[-1]
    assert (known.kind, known.source.path, made_up(interview)) == (ItemKind.KNOWN, path, [])


@pytest.mark.parametrize("claims", ["", "    claims:\n", "    Claims: {where: loft, at: 8pm}\n"])
def test_claims_are_added_however_the_list_was_written(claims):
    text = f"name: Ada\narchetype: miller\ntestimony:\n  - id: alibi  # mine\n    says: Out.\n{claims}"
    project = small_project(files={SUSPECT_FILE: text})
    interview = Interview(project.content("mill"))
    interview.ask(topic="alibi", reply="I was in the barn at 11pm.")
    canonised(project, interview)
    assert interview.content.suspect("ada").testimony[0].claims[-1].where == "barn"


def test_the_axis_runs_on_past_midnight():
    spans = [Span(20 * 60, 22 * 60), Span(23 * 60, 25 * 60), Span(90, 90), Span(0, DAY)]
    axis = axis_for(spans)
    assert axis == Axis(20 * 60, 25 * 60 + 30)
    assert [axis.place(span) for span in spans[2:]] == [Span(DAY + 90, DAY + 90), Span(*axis)]
    assert list(axis.ticks(3)) == [20 * 60, 22 * 60, 24 * 60]


def test_extents_share_a_lane_only_if_they_do_not_overlap():
    assert list(lanes([(0, 10), (5, 12), (10, 20), (6, 7)])) == [0, 1, 0, 2]
