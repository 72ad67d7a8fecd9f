"""What a small model is told."""

from tests.builders import (
    ACCUSE,
    ALIBI,
    DEBT,
    WHERE,
    Interview,
    ScriptedActor,
    sample_case,
    small_case,
    speech,
)


def small(*replies, content=None, suspect="ada"):
    actor = ScriptedActor(*replies)
    actor.small = True
    return Interview(content or small_case(testimony=[ALIBI], secrets=[DEBT]), suspect, actor=actor), actor


def test_the_line_to_say_comes_after_the_question_and_feedback_after_that():
    interview, actor = small(speech(90), speech())
    turn = interview.ask(WHERE)
    first, retry = (request.messages[-1].content for request in actor.requests)
    assert first.index(WHERE) < first.index(ALIBI["says"])
    assert retry.startswith(first) and "40–80 words" in retry.removeprefix(first)
    assert turn.reply_result.shown.prompt.messages == actor.requests[-1].messages


def test_the_killer_is_told_no_cover_no_tactic_and_no_charge():
    interview, actor = small(content=sample_case(), suspect="walter")
    interview.ask("Why did you stab her?", ACCUSE)
    told = actor.heard(0)
    assert "presses you" in told
    assert [words for words in ("stab her", "never the murder", "Keep to your story") if words in told] == []


def test_a_reveal_is_the_line_to_say():
    interview, actor = small(DEBT["says"])
    interview.ask(present=["sack"])
    assert DEBT["says"] in actor.requests[0].messages[-1].content


def test_every_turn_starts_alike_and_has_none_of_the_others():
    interview, actor = small()
    for words in (WHERE, "Hm?", WHERE):
        interview.ask(words)
    assert len({request.messages[:-1] for request in actor.requests}) == 1
