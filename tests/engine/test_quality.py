"""The local estimates: their scores, the checklist, and the failure patterns with their hints."""

import pytest

from studio.analysis.preview.context import preview_context
from studio.engine.validation import validate_locally
from studio.game.json_output import turn_record
from studio.schema.terms import State
from tests.benchmarks.quality import rows, scored, staged
from tests.builders import (
    ALIBI,
    DEBT,
    SUSPECT_FILE,
    WHERE,
    WORK,
    Interview,
    ScriptedActor,
    ScriptedJudge,
    played,
    sample_case,
    small_case,
    speech,
)

PAINTERLY = "All I remember is a shadow across the canvas, and a colour that had no soul in it."
EAGER = "Of course, I would be delighted to help. Ask me anything about the pantry, sir."
REPORT = "The flour was weighed prior to dusk. Subsequently the premises were locked by the undersigned."
CASUAL = "밀가루 자루를 세고 있었어. 그게 뭐가 이상해? 늘 하던 일이야."


def estimated(reply, state="DEFENSIVE", language="en"):
    return validate_locally(reply, staged(language, "loyal-butler", state), authored=False)


def reporting():
    return small_case(testimony=[{"id": "work", "asked": [WORK], "says": REPORT}])


def shown(turn):
    return turn.reply_result.shown.validation


def names(validation):
    return [pattern.name for pattern in validation.quality.patterns]


def missed(validation):
    return {tick.item: tick.note for tick in validation.quality.checklist if not tick.met}


@pytest.mark.parametrize("row", rows("tuning"), ids=lambda row: f"{row['language']}-{row['pattern']}")
def test_a_good_reply_outscores_its_poor_twin_and_raises_no_alarm(row):
    pair = scored(row)
    assert pair.is_ranked
    assert pair.good.quality.patterns == ()


@pytest.mark.parametrize(
    ("reply", "state", "name", "file", "field"),
    [
        (PAINTERLY, "DEFENSIVE", "drift", "archetypes/loyal-butler", "vocabulary"),
        ("As an AI, I have no household.", "AGGRESSIVE", "drift", "archetypes/loyal-butler", "definition"),
        (EAGER, "AGGRESSIVE", "mismatch", "emotions/aggressive", "guidelines"),
        ("It was my duty.", "COOPERATIVE", "drought", "emotions/cooperative", "word_count"),
        (
            "I fed six staff at seven, and two more at nine.",
            "AGGRESSIVE",
            "overload",
            "emotions/aggressive",
            "guidelines",
        ),
        (REPORT, "DEFENSIVE", "unnatural", "archetypes/loyal-butler", "few_shot_examples"),
    ],
)
def test_each_pattern_points_at_the_field_to_change(reply, state, name, file, field):
    (pattern,) = estimated(reply, state).quality.patterns
    assert (pattern.name, pattern.source.path[0]) == (name, field)
    assert pattern.source.file.endswith(f"skills/{file}.yaml")


def test_a_pattern_neither_fails_a_reply_nor_asks_for_another():
    turn = Interview(reporting(), actor=ScriptedActor(REPORT), mood="DEFENSIVE").ask(WORK)
    assert names(shown(turn)) == ["unnatural"]
    assert (shown(turn).passed, shown(turn).score, len(turn.reply_result.attempts)) == (True, 70, 1)


def test_a_judged_reply_keeps_its_checklist_and_patterns():
    turn = Interview(reporting(), judge=ScriptedJudge((90, 90, 90, 90)), mood="DEFENSIVE").ask(
        WORK, reply=REPORT
    )
    assert (shown(turn).basis, names(shown(turn))) == ("judged", ["unnatural"])
    assert missed(shown(turn)) == {"conversational_tone": "not like speech"}


def test_words_that_the_detective_brought_up_are_no_drift():
    asked = Interview(mood="DEFENSIVE").ask("What colour was the shadow on the canvas?", reply=PAINTERLY)
    unasked = Interview(mood="DEFENSIVE").ask(reply=PAINTERLY)
    assert (names(shown(asked)), names(shown(unasked))) == ([], ["drift"])


def test_a_fault_in_a_scripted_line_points_at_that_line():
    content = small_case(testimony=[{**ALIBI, "says": REPORT}])
    (pattern,) = shown(Interview(content, mood="DEFENSIVE").ask(WHERE, reply=REPORT)).quality.patterns
    assert (pattern.source.file, pattern.source.path[:3]) == (SUSPECT_FILE, ("testimony", 0, "says"))


def test_a_reply_that_ignores_the_topic_is_a_drought():
    reply = "Flour is dear this year, and nobody thanks a miller for it. Why do you ask?"
    validation = shown(Interview(small_case(testimony=[ALIBI]), mood="DEFENSIVE").ask(WHERE, reply=reply))
    assert (names(validation), list(missed(validation))) == (["drought"], ["relevant_to_question"])


def test_a_leak_is_missed_on_the_checklist():
    reply = "The flour cost me ninety guineas, if you must know. What has that to do with Tom?"
    validation = shown(Interview(small_case(secrets=[DEBT]), mood="DEFENSIVE").ask(reply=reply))
    assert list(missed(validation)) == ["appropriate_for_guilt_status"]


def test_casual_korean_suits_only_the_states_that_allow_it():
    assert "appropriate_formality" in missed(estimated(CASUAL, "DEFENSIVE", "ko"))
    assert "appropriate_formality" not in missed(estimated(CASUAL, "AGGRESSIVE", "ko"))


def test_a_writer_can_allow_another_speech_level():
    emotion = {"name": "DEFENSIVE", "type": "emotion", "speech_levels": ["casual"]}
    content = small_case(language="ko", files={"skills/emotions/defensive.yaml": emotion})
    validation = validate_locally(CASUAL, preview_context(content, "ada", State.DEFENSIVE), authored=False)
    assert ("appropriate_formality", True, "") in validation.quality.checklist


@pytest.mark.parametrize(
    ("language", "reply"),
    [("ko", EAGER), ("en", CASUAL), ("en", "Ich war den ganzen Abend allein und habe niemanden gesehen.")],
)
def test_a_reply_in_the_wrong_language_points_at_the_case(language, reply):
    validation = estimated(reply, language=language)
    assert (validation.quality.dimensions["natural"], missed(validation)["proper_language"]) == (
        0,
        "wrong language",
    )
    assert validation.quality.patterns[-1].source.path == ("language",)


@pytest.mark.parametrize("reply", ["🙂🙂", "...", "*shrugs*", "(", "7", "네 yes はい", "word " * 5000])
def test_odd_replies_get_scores_in_range(reply):
    scores = estimated(reply).quality.dimensions.values()
    assert scores
    assert all(0 <= score <= 100 for score in scores)


def test_an_empty_reply_has_no_estimates():
    validation = estimated(" ")
    assert (validation.quality.dimensions, validation.quality.checklist, validation.quality.patterns) == (
        {},
        (),
        (),
    )


def test_the_samples_plans_raise_no_alarm():
    content = sample_case()
    turns = [step.turn for plan in content.plans.values() for step in played(content, plan)]
    assert turns
    assert [pattern for turn in turns for pattern in shown(turn).quality.patterns] == []


def test_a_turns_record_holds_the_checklist_and_where_each_hint_points():
    record = turn_record(Interview(mood="DEFENSIVE").ask(reply=PAINTERLY))["validation"]
    assert {"item": "proper_language", "met": True, "note": ""} in record["checklist"]
    (pattern,) = record["patterns"]
    assert (pattern["name"], pattern["file"]) == ("drift", "skills/archetypes/miller.yaml")
    assert pattern["field"] == ["vocabulary"]


@pytest.mark.parametrize("archetype", ["loyal-butler", "wealthy-heir", "talented-artist"])
@pytest.mark.parametrize("state", State)
@pytest.mark.parametrize("says", ["Soup.", "No.", "I had some cold mutton, alone."])
def test_a_short_real_answer_outscores_the_stock_brush_off(archetype, state, says):
    question, suspect = "What did you have for supper?", {"name": "Ada Moss", "archetype": archetype}
    written = {**suspect, "testimony": [{"id": "supper", "asked": [question], "says": says}]}
    brush_off, answer = (
        shown(Interview(small_case(files={SUSPECT_FILE: keys}), mood=state).ask(question))
        for keys in (suspect, written)
    )
    assert brush_off.quality.overall < 50 < 60 <= answer.quality.overall
    assert brush_off.quality.patterns[0].message == "The question has no written answer."


@pytest.mark.parametrize("testimony", [[ALIBI], []])
def test_a_models_fluent_brush_off_is_outscored_by_its_curt_answer(testimony):
    fluent = speech(45, "Where I was last night I really couldn't say. Flour is my trade.")
    brush_off, answer = (
        shown(Interview(small_case(testimony=testimony)).ask(WHERE, reply=reply))
        for reply in (fluent, "The loft.")
    )
    assert brush_off.quality.overall < answer.quality.overall


@pytest.mark.parametrize(
    ("testimony", "question", "brush_off", "answer"),
    [
        ([], "What did you have for dinner?", "Ask my lawyer.", "I had the lamb, and a glass of claret."),
        ([], "What did you have for dinner?", speech(45, "I would rather not say, sir."), "The lamb."),
        (
            [ALIBI],
            WHERE,
            "I don't remember if I was in the loft.",
            "Up in the loft, mending sacks all evening.",
        ),
    ],
)
def test_other_brush_offs_are_outscored_too(testimony, question, brush_off, answer):
    worse, better = (
        shown(Interview(small_case(testimony=testimony)).ask(question, reply=reply)).quality.overall
        for reply in (brush_off, answer)
    )
    assert worse < better


@pytest.mark.parametrize("gap", ["{location}", "<location>", "(insert alibi here)", "TBD"])
def test_a_gap_left_to_fill_is_a_placeholder(gap):
    assert "placeholder" in shown(Interview(small_case()).ask(WHERE, reply=f"I was at {gap}.")).bars
