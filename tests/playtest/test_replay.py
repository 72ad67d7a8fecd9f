"""After an edit, a playtest is replayed and says what changed, with no call to a chat model."""

import pytest

from studio.schema.problems import StudioError
from tests.builders import (
    ALIBI,
    CASE,
    DEBT,
    SUSPECT_FILE,
    WHERE,
    Interview,
    ScriptedActor,
    ScriptedJudge,
    memory,
    small_case,
    small_project,
    speech,
    tuning,
    validator,
)


def changes(interview):
    return [replayed.changes for replayed in interview.turns]


def test_each_turn_says_what_an_edit_changed():
    interview = Interview(small_case(secrets=[{**DEBT, "unlock": {"min_suspicion": 20}}]))
    for words in ("Hm?", "The wheel?"):
        interview.ask(words, topic="", reply="Flour.")
    dread = memory("wheel", suspicion_modifier=20, force_state="AGGRESSIVE")
    interview.replay(
        small_case(secrets=[{**DEBT, "unlock": {"min_suspicion": 20}}], memories={"dread": dread})
    )
    assert changes(interview) == [
        [],
        [
            "suspicion 6 → 26",
            "state COOPERATIVE → AGGRESSIVE",
            "memories +dread",
            "unlocks +debt",
            "now fails the checks",
        ],
    ]
    assert [replayed.prompt_changed for replayed in interview.turns] == [False, True]


def test_undoing_the_edit_takes_the_changes_away_and_keeping_them_moves_the_baseline():
    interview, edited = Interview(), small_case(files=tuning(suspicion={"multiplier": 2}))
    original = interview.content
    interview.ask()
    interview.replay(edited)
    interview.replay(original)
    assert changes(interview) == [[]]
    interview.replay(edited)
    interview.playtest.keep_changes()
    assert changes(interview) == [[]]
    interview.replay(original)
    assert changes(interview) == [["suspicion 6 → 3"]]


def test_the_understudy_speaks_the_edited_line_and_is_never_stale():
    interview = Interview(small_case(testimony=[ALIBI]))
    interview.ask(WHERE)
    interview.replay(small_case(testimony=[{**ALIBI, "says": "At the mill."}]))
    (replayed,) = interview.turns
    assert (replayed.outcome.reply, replayed.changes, replayed.prompt_changed, replayed.is_stale) == (
        "At the mill.",
        ["the reply"],
        True,
        False,
    )


def test_a_models_reply_stays_and_is_stale_only_if_its_prompt_changed():
    actor, judge = ScriptedActor(), ScriptedJudge((90,) * 4)
    # Testimony that yields a clue is in no prompt but that of its own turn.
    alibi = {**ALIBI, "grants": ["key"]}
    interview = Interview(small_case(testimony=[alibi]), actor=actor, judge=judge)
    for words in ("Hm?", WHERE):
        interview.ask(words)
    interview.replay(small_case(testimony=[{**alibi, "says": "At the mill."}]))
    interview.playtest.keep_changes()
    assert [(replayed.outcome.reply, replayed.is_stale) for replayed in interview.turns] == [
        (speech(), False),
        (speech(take=2), True),
    ]
    assert (len(actor.requests), len(judge.submissions)) == (2, 2)


def test_a_kept_reply_is_checked_by_the_new_rules_and_the_judges_old_scores():
    interview = Interview(actor=ScriptedActor(), judge=ScriptedJudge((70,) * 4))
    interview.ask()
    interview.replay(small_case(files=validator(minimum_overall=80)))
    assert changes(interview) == [["now fails the checks"]]
    assert interview.turns[0].turn.reply_result.shown.validation.shortfalls == ("Overall 70 is below 80.",)


def test_a_turn_that_no_longer_plays_stops_only_its_own_suspect_until_it_is_mended():
    granting = small_case(testimony=[{**ALIBI, "grants": ["key"]}])
    interview = Interview(granting)
    interview.ask(WHERE)
    interview.ask(present=["key"])
    interview.ask()
    interview.replay(small_case(testimony=[ALIBI]))
    assert [replayed.fault for replayed in interview.turns] == [
        "",
        "The evidence “key” is not available yet: nothing has granted it.",
        "It follows turn 2, which cannot be played.",
    ]
    with pytest.raises(StudioError, match=r"Turn 2 no longer plays\. The evidence “key”"):
        interview.ask()
    interview.suspect = "bram"
    assert interview.ask().number == 1
    interview.suspect, interview.content = "ada", granting
    assert interview.ask().number == 4


def test_the_turns_of_a_deleted_suspect_can_still_be_read():
    interview = Interview(small_case(testimony=[ALIBI]))
    interview.ask(WHERE)
    interview.replay(small_project().edited({SUSPECT_FILE: None}).content("mill"))
    (replayed,) = interview.turns
    assert (replayed.turn, replayed.speaker, replayed.outcome.reply) == (None, "Ada Moss", ALIBI["says"])
    assert "There is no suspect “ada”" in replayed.fault


def test_it_follows_a_renamed_suspect_and_renamed_evidence_there_and_back():
    interview = Interview(small_case(testimony=[ALIBI]), suspicion=40)
    original = interview.content
    interview.ask(WHERE)
    interview.ask(present=["boots"])
    evidence = [{**CASE["evidence"][0], "id": "wellies"}]
    project = small_project(testimony=[{**ALIBI, "broken_by": ["wellies"]}], case={"evidence": evidence})
    moved = {SUSPECT_FILE: None, "cases/mill/suspects/moss.yaml": project.files[SUSPECT_FILE].text}
    interview.replay(project.edited(moved).content("mill"))
    interview.suspect = "moss"
    assert interview.ask().after.meter.value == 40 + 3 + 18 + 3
    interview.replay(original)
    interview.suspect = "ada"
    assert [(replayed.outcome.suspicion, replayed.fault) for replayed in interview.turns] == [
        (43, ""),
        (61, ""),
        (64, ""),
    ]
