"""The Korean case is complete and solvable, and is played wholly in Korean."""

import re

import pytest

from studio.analysis.solver import report_record, solve
from studio.schema.terms import State
from tests.builders import Interview, played, sent, shipped_project

CASE = shipped_project().content("moon-jar")


def test_it_has_four_suspects_one_killer_and_five_or_more_evidence_memories():
    memories = {memory.name: memory for one in CASE.suspects.values() for memory in CASE.memories_of(one)}
    assert len(CASE.suspects) == 4
    assert [key for key, suspect in CASE.suspects.items() if suspect.guilty] == [CASE.case.solution.who]
    assert sum(memory.kind == "evidence-memory" for memory in memories.values()) >= 5


def test_the_solver_reaches_every_secret():
    record = report_record(solve(CASE))
    assert record["solvable"] is True and record["findings"] == []
    assert [bool(secret["plan"]) for secret in record["secrets"]] == [True] * 4


@pytest.mark.parametrize("plan", CASE.plans)
def test_every_plan_passes(plan):
    steps = played(CASE, CASE.plans[plan])
    assert [str(failure) for step in steps for failure in step.failures] == []
    assert all(step.turn.reply_result.shown.validation.passed for step in steps)


@pytest.mark.parametrize("suspect", CASE.suspects)
def test_every_prompt_and_reply_is_korean_passes_and_keeps_the_secrets(suspect):
    for mood in State:
        interview = Interview(CASE, suspect, mood=mood)
        for entry in CASE.suspect(suspect).testimony:
            turn = interview.ask(entry.asked[0])
            assert (turn.topic, turn.reply_result.shown.validation.failures) == (entry.id, [])
            assert re.findall("[A-Za-z]+", sent(turn) + turn.reply) == [] == list(turn.contradictions)
            locked = [
                secret for secret in CASE.suspect(suspect).secrets if secret.id not in turn.after.unlocked
            ]
            assert [text for s in locked for text in (s.fact, *s.tells) if text in sent(turn)] == []
