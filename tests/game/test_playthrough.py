"""A playthrough keeps each suspect's interrogation, and the evidence that they share."""

from tests.builders import ACCUSE, ALIBI, WHERE, Interview, small_case


def test_suspects_keep_their_own_turns_and_share_evidence():
    interview = Interview(small_case(testimony=[{**ALIBI, "grants": ["key"]}]))
    interview.ask(WHERE, ACCUSE, after=50)
    interview.suspect = "bram"
    turn = interview.ask(present=["key"], after=5)
    assert (turn.number, turn.after.clock, turn.after.meter.value) == (1, 5, 3)
    assert interview.playthrough.state(interview.content, "ada").meter.value == 15


def test_a_restart_forgets_the_turns_and_what_they_granted():
    interview = Interview(small_case(testimony=[{**ALIBI, "grants": ["key"]}]))
    interview.ask(WHERE)
    interview.playtest.restart("ada")
    assert (interview.state.turn, "key" in interview.available) == (0, False)


def test_it_follows_edits_to_the_content():
    interview = Interview()
    interview.ask()
    interview.content = small_case(testimony=[ALIBI])
    turn = interview.ask(WHERE)
    assert (turn.number, turn.reply) == (2, ALIBI["says"])
