"""Which memory fires, for how long, and why the others do not."""

import pytest

from studio.project.checks import check
from tests.builders import (
    CHALLENGE,
    Interview,
    ScriptedActor,
    full_answers,
    memory,
    small_case,
    small_project,
    speech,
)


def interview_with(**memories):
    return Interview(small_case(memories=memories))


def reasons(turn):
    return {candidate.name: candidate.passed_over for candidate in turn.prepared.candidates}


def test_a_listed_memory_with_no_triggers_is_always_on():
    interview = interview_with(grief={"type": "relationship-memory"})
    assert [interview.ask().memories for _ in range(3)] == [["grief"]] * 3


def test_a_memory_that_the_suspect_does_not_list_does_nothing():
    files = {"cases/mill/memories/a.yaml": memory("wheel"), "cases/mill/memories/b.yaml": {"name": "b"}}
    assert Interview(small_case(files=files)).ask("The wheel?").memories == []


def test_templates_are_never_on_and_never_fire():
    interview = interview_with(blank={"template": True}, triggers={**memory("wheel"), "template": True})
    turn = interview.ask("The wheel?")
    assert (turn.memories, turn.prepared.candidates) == ([], ())


@pytest.mark.parametrize(
    ("words", "present", "cause"),
    [("Who oiled the WHEELS?", [], "keyword “wheel”"), ("", ["sack"], "evidence sack")],
)
def test_a_keyword_or_evidence_fires_it(words, present, cause):
    turn = interview_with(m=memory("wheel", evidence=["sack"])).ask(words, present=present)
    assert turn.memories == ["m"]
    assert [candidate.cause for candidate in turn.prepared.candidates] == [cause]


@pytest.mark.parametrize(
    ("required", "guilty", "reason"),
    [
        (True, True, ""),
        (True, False, "only for the guilty"),
        (False, True, "only for the innocent"),
        (False, False, ""),
        (None, True, ""),
        (None, False, ""),
    ],
)
def test_requires_guilty_limits_who_reacts(required, guilty, reason):
    turn = Interview(small_case(guilty=guilty, memories={"m": memory("wheel", guilty=required)})).ask(
        "The wheel?"
    )
    assert reasons(turn) == {"m": reason}
    assert turn.memories == ([] if reason else ["m"])


def test_only_the_detectives_words_trigger():
    interview = interview_with(m=memory("wheel", "boots", "wet"))
    assert interview.ask(reply="The wheel, the wheel!").memories == []
    assert interview.ask(present=["boots"]).memories == []


def test_a_keyword_inside_another_word_does_not_fire():
    assert interview_with(m=memory("art")).ask("When did it start?").memories == []


def test_a_blank_keyword_never_fires_and_is_reported():
    project = small_project(memories={"m": memory(" ")})
    assert Interview(project.content("mill")).ask("Is it a wheel ?").memories == []
    assert "blank-keyword" in [problem.code for problem in check(project)]


def test_one_fires_and_it_is_the_highest():
    interview = interview_with(
        low=memory(evidence=["sack"], suspicion_modifier=7),
        high=memory("wheel", priority=101, suspicion_modifier=20),
    )
    turn = interview.ask("The wheel?", present=["sack"])
    assert (turn.memories, interview.suspicion) == (["high"], 23)
    assert reasons(turn) == {"high": "", "low": "lost to high"}


def test_on_a_tie_evidence_beats_a_keyword():
    interview = interview_with(heard=memory("wheel"), seen=memory(evidence=["sack"]))
    assert interview.ask("The wheel?", present=["sack"]).memories == ["seen"]


def test_and_then_the_suspects_list_decides():
    assert interview_with(z=memory("sluice"), a=memory("wheel")).ask("The wheel and sluice?").memories == [
        "z"
    ]


def test_an_active_memory_makes_way_for_the_next():
    interview = interview_with(high=memory("wheel", priority=200, duration_turns=2), low=memory("wheel"))
    interview.ask("The wheel?")
    turn = interview.ask("The wheel?")
    assert turn.memories == ["high", "low"]
    assert reasons(turn) == {"high": "already active", "low": ""}


@pytest.mark.parametrize(("effects", "replies"), [({}, 1), ({"duration_turns": 3}, 3)])
def test_duration_counts_replies_from_this_one(effects, replies):
    interview = interview_with(m=memory("wheel", **effects))
    turns = [interview.ask("The wheel?"), *(interview.ask() for _ in range(3))]
    assert [active.turns_left for turn in turns for active in turn.context.active] == list(
        range(replies, 0, -1)
    )


def test_with_no_cooldown_it_can_fire_every_turn():
    interview = interview_with(m=memory("wheel", suspicion_modifier=10))
    assert [interview.ask("The wheel?").after.meter.value for _ in range(2)] == [13, 26]


def test_a_cooldown_of_five_from_turn_four_blocks_turns_five_to_nine():
    interview = interview_with(m=memory("wheel", cooldown_turns=5))
    turns = [interview.ask("Hm?" if number < 4 else "The wheel?") for number in range(1, 12)]
    assert [turn.number for turn in turns if turn.memories] == [4, 10]
    assert reasons(turns[4]) == reasons(turns[8]) == {"m": "cooling down until after turn 9"}


@pytest.mark.parametrize(
    ("priorities", "left"),
    [((100, 100, 100, 100), "dcb"), ((100, 90, 90, 100), "dac"), ((100, 100, 100, 90), "cba")],
)
def test_of_four_the_lowest_and_then_the_oldest_ends_early(priorities, left):
    words = ["wheel", "sluice", "hopper", "millstone"]
    memories = {
        name: memory(word, priority=priority, duration_turns=9)
        for name, word, priority in zip("abcd", words, priorities, strict=True)
    }
    interview = interview_with(grief={"priority": 1}, **memories)
    assert [interview.ask(word) for word in words][-1].memories == [*left, "grief"]


def test_retries_add_the_modifier_once():
    memories = {"m": memory("wheel", suspicion_modifier=20, duration_turns=2)}
    content = small_case(memories=memories, testimony=full_answers("The wheel?"))
    turn = Interview(content, actor=ScriptedActor("No.", "No.", "No.", speech())).ask("The wheel?", CHALLENGE)
    assert (len(turn.reply_result.attempts), turn.after.meter.value) == (4, 30)
    assert [fired.turns_left for fired in turn.after.fired] == [1]


def test_three_rerolls_add_the_modifier_once():
    content = small_case(memories={"m": memory("wheel", suspicion_modifier=20, cooldown_turns=5)})
    replies = [speech(words) for words in (41, 42, 43, 44)]
    interview = Interview(content, actor=ScriptedActor(*replies))
    interview.ask("The wheel?")
    for _ in range(3):
        turn = interview.reroll()
    assert (turn.number, turn.memories, interview.suspicion) == (1, ["m"], 23)
    assert [exchange.reply for exchange in interview.state.history] == replies[-1:]


def test_a_memory_given_at_the_start_is_active_and_adds_no_modifier():
    content = small_case(memories={"m": memory("wheel", suspicion_modifier=20, duration_turns=2)})
    interview = Interview(content, memories=["m"])
    assert [interview.ask().memories for _ in range(3)] == [["m"], ["m"], []]
    assert interview.suspicion == 9
