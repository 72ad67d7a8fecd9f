"""Confrontations, slips, and the memory that they make."""

import pytest

from tests.builders import ALIBI, CHALLENGE, DEBT, WHERE, Interview, memory, sent, small_case, tuning

SEEN = "A carter saw you in the yard at nine."
SLIP = "I was in the yard at nine."
MORNING = {"id": "morning", "says": "I slept late.", "broken_by": ["sack"], "when_broken": "I rose early."}
GUILTY_WORDS = ("Treat the difference as a trifle.", "I was speaking loosely.")
INNOCENT_WORDS = ("Own the muddle.", "I can see how that must look.")


def after_alibi(alibi=ALIBI, **keys):
    """Questions add nothing here, so suspicion is only what contradictions add."""
    interview = Interview(small_case(testimony=[alibi, MORNING], temper={"start": 0, "gain": 0}, **keys))
    interview.ask(WHERE)
    return interview


@pytest.mark.parametrize(
    ("guilty", "lie", "modifier", "state", "told", "not_told"),
    [
        (True, False, 25, "DEFENSIVE", GUILTY_WORDS, INNOCENT_WORDS),
        (False, False, 15, "NERVOUS", INNOCENT_WORDS, GUILTY_WORDS),
        (False, True, 15, "NERVOUS", GUILTY_WORDS, INNOCENT_WORDS),
    ],
)
def test_guilt_picks_the_effects_and_lying_picks_the_words(guilty, lie, modifier, state, told, not_told):
    turn = after_alibi({**ALIBI, "lie": lie}, guilty=guilty).ask(present=["boots"])
    assert (turn.after.meter.value, turn.context.shown.state, turn.after.mood.state) == (
        modifier,
        state,
        "COOPERATIVE",
    )
    assert [words in sent(turn) for words in (*told, *not_told)] == [True, True, False, False]


@pytest.mark.parametrize("guilty", [True, False])
def test_a_confrontation_shapes_this_reply_and_two_more(guilty):
    interview = after_alibi(guilty=guilty)
    turns = [interview.ask(present=["boots"]), *(interview.ask() for _ in range(3))]
    assert [turn.memories for turn in turns] == [["contradiction-2"]] * 3 + [[]]


def test_all_four_placeholders_are_filled():
    told = sent(after_alibi().ask(present=["boots"]))
    assert "The subject: alibi." in told
    assert f'Your words in turn 1: "{ALIBI["says"]}"' in told
    assert 'What stands against them: "Muddy boots: Still wet."' in told
    assert "{{" not in told


def test_the_shipped_template_does_not_calm_an_aggressive_suspect():
    interview = Interview(small_case(guilty=True, testimony=[ALIBI]), suspicion=80)
    interview.ask(WHERE)
    assert interview.ask(present=["boots"]).context.shown.state == "AGGRESSIVE"


def test_a_template_that_forces_a_state_is_obeyed():
    template = {
        "name": "contradiction-template",
        "type": "contradiction-memory",
        "effects": {"force_state": "DEFENSIVE"},
    }
    interview = Interview(
        small_case(testimony=[ALIBI], files={"skills/memories/t.yaml": template}), suspicion=80
    )
    interview.ask(WHERE)
    assert interview.ask(present=["boots"]).context.shown.state == "DEFENSIVE"


def test_the_detectives_words_can_confront_but_break_nothing():
    turn = after_alibi().ask(SEEN, CHALLENGE)
    (caught,) = turn.contradictions
    assert (caught.kind, caught.earlier, caught.later) == ("confrontation", ALIBI["says"], SEEN)
    assert caught.confidence > 0.8
    assert (turn.memories, turn.after.meter.value, turn.after.broken) == (["contradiction-2"], 15, ())


@pytest.mark.parametrize(
    "words",
    [
        "You were in the yard at nine?",
        "A carter saw you in the loft at nine.",
        "A carter saw you in the yard at eleven.",
    ],
)
def test_a_question_or_a_compatible_remark_confronts_nobody(words):
    assert after_alibi().ask(words).contradictions == ()


def test_confidence_must_exceed_the_threshold():
    confidence = after_alibi().ask(SEEN).contradictions[0].confidence
    assert (
        after_alibi(files=tuning(contradictions={"confidence_above": confidence})).ask(SEEN).contradictions
        == ()
    )


def test_a_slip_adds_suspicion_now_and_shapes_the_next_three_replies():
    interview = after_alibi()
    turn = interview.ask(reply=SLIP)
    assert [caught.kind for caught in turn.contradictions] == ["slip"]
    assert (turn.after.meter.value, turn.memories, turn.context.shown.state) == (15, [], "COOPERATIVE")
    assert [interview.ask().memories for _ in range(4)] == [["contradiction-2"]] * 3 + [[]]


def test_free_text_is_recorded_and_can_be_contradicted_later():
    interview = Interview()
    interview.ask(reply="I was in the barn from eight until ten.")
    assert [caught.earlier_turn for caught in interview.ask(reply=SLIP).contradictions] == [1]


def test_a_reply_is_never_compared_with_itself():
    assert Interview().ask(reply=f"I was in the barn at nine. {SLIP}").contradictions == ()


def test_a_reveal_is_no_slip():
    turn = after_alibi(secrets=[{**DEBT, "says": SLIP}]).ask(present=["sack"])
    assert (turn.reply, turn.contradictions) == (SLIP, ())


def test_evidence_still_breaks_what_words_caught_but_adds_nothing():
    interview = after_alibi()
    interview.ask(SEEN)
    assert interview.ask(SEEN).contradictions == ()
    turn = interview.ask(present=["boots"])
    assert (turn.reply, turn.after.broken) == (ALIBI["when_broken"], ("alibi",))
    assert (turn.contradictions, turn.memories, turn.after.meter.value) == ((), ["contradiction-2"], 15)


def test_a_turn_records_every_contradiction_but_makes_one_memory():
    interview = after_alibi()
    interview.ask(topic="morning")
    turn = interview.ask(present=["boots", "sack"])
    assert [caught.topic for caught in turn.contradictions] == ["alibi", "morning"]
    assert (turn.memories, turn.after.meter.value) == (["contradiction-3"], 15)
    assert turn.reply.endswith(f"{ALIBI['when_broken']} I rose early.")


def test_a_slip_after_a_confrontation_in_the_same_turn_adds_nothing():
    template = {
        "name": "contradiction-template",
        "type": "contradiction-memory",
        "effects": {"suspicion_modifier": 9},
    }
    interview = after_alibi(files={"skills/memories/t.yaml": template})
    interview.ask(reply="I was in the barn at three.")
    turn = interview.ask(SEEN, reply="I was in the yard at three.")
    assert ([caught.kind for caught in turn.contradictions], interview.suspicion) == (
        ["confrontation", "slip"],
        9,
    )


def test_evidence_ignores_the_cooldown_and_its_memory_replaces_the_last():
    interview = after_alibi()
    interview.ask(topic="morning")
    interview.ask(present=["boots"])
    turn = interview.ask(present=["sack"])
    assert (turn.memories, turn.after.meter.value) == (["contradiction-4"], 30)


@pytest.mark.parametrize(("number", "suspicion", "memories"), [(13, 15, []), (14, 30, ["contradiction-14"])])
def test_free_text_adds_nothing_during_the_cooldown_of_ten(number, suspicion, memories):
    interview = after_alibi()
    interview.ask(topic="morning")
    interview.ask(present=["sack"])
    for _ in range(4, number):
        interview.ask()
    turn = interview.ask(SEEN)
    assert (turn.number, len(turn.contradictions)) == (number, 1)
    assert (turn.after.meter.value, turn.memories) == (suspicion, memories)


def test_its_memory_counts_toward_the_three():
    words = ["wheel", "sluice", "hopper"]
    interview = after_alibi(memories={word: memory(word, duration_turns=9) for word in words})
    for word in words:
        interview.ask(word)
    assert interview.ask(present=["boots"]).memories == ["contradiction-5", "hopper", "sluice"]
