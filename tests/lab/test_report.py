"""How a report's figures are counted, and the sweep."""

import pytest

from studio.engine.interrogation import Question
from studio.lab.batches.header import header_for
from studio.lab.batches.jobs import STAGES
from studio.lab.batches.spec import BatchSpec, QuestionSource
from studio.lab.batches.store import SavedBatch
from studio.lab.reports import wording
from studio.lab.reports.exports import results_record
from studio.lab.reports.figures import figure_tables
from studio.lab.reports.results import results_of
from studio.schema.ports import ModelError
from studio.schema.problems import StudioError
from tests.builders import (
    ALIBI,
    DEBT,
    WHERE,
    ScriptedActor,
    ScriptedJudge,
    full_answers,
    memory,
    new_speech,
    speech,
    tuning,
    validator,
)
from tests.lab.batches import NO_RETRIES, ROOT, TWO_ANSWERS, asking, created, finished, play, side

LEAK = speech(opening="Flour, and I owed ninety guineas")


def test_the_rates_count_turns_and_a_stand_in_has_not_passed():
    actor = ScriptedActor(new_speech, "No.", new_speech, LEAK, new_speech, LEAK)
    mill = side(actor, testimony=full_answers("And?"), secrets=[DEBT], files=validator(retries=1))
    record = results_record(finished(mill, source=asking("Hm?", "And?", "So?", "Well?")))
    rates = [record[f"{name}_rate"] for name in ("pass", "retry", "leak", "shown_leak")]
    assert (record["turns"], rates) == (4, [0.75, 0.75, 0.5, 0])


def test_judged_and_estimated_scores_are_never_mixed():
    """One reply is judged, one fails a quick check, and on one the judge is silent."""
    actor, judge = (
        ScriptedActor(new_speech, "No.", new_speech),
        ScriptedJudge((91,) * 4, ModelError("No key.")),
    )
    mill = side(actor, judge, testimony=full_answers("Hm?", "And?", "So?"), files=NO_RETRIES)
    results = finished(mill, source=asking("Hm?", "And?", "So?"))
    quality = results_record(results)["quality"]
    assert {(figure["mean"], figure["turns"]) for figure in quality["judged"].values()} == {(91, 1)}
    assert quality["estimated"]["overall"]["turns"] == 2 and quality["estimated"]["overall"]["mean"] < 80
    assert results.reports[0].shortfalls() == []
    assert [table.title for table in figure_tables(results.reports[0])][:2] == [
        "Quality, judged",
        "Quality, estimated",
    ]
    assert "The judge gave no answer on 1 of them. No key." in wording.verdict(results.reports[0])


def test_estimates_cannot_meet_a_target_for_a_judge_that_was_silent():
    targets = validator(targets={"overall": 1})
    results = finished(side(ScriptedActor(), ScriptedJudge(ModelError("Down.")), files=targets))
    assert results.reports[0].shortfalls("overall") == ["overall"]


def test_questions_with_no_written_answer_are_in_the_headline_and_count_against_their_own_suspect():
    bram = {
        "name": "Bram Holt",
        "archetype": "miller",
        "testimony": [ALIBI, {**ALIBI, "id": "hay", "asked": "Hay?"}],
    }
    sides = [side(testimony=[ALIBI], files={"cases/mill/suspects/bram.yaml": bram})]
    spec = BatchSpec("mill", (asking(WHERE, "Hay?", "Soup?"),), ("ada", "bram"), 1, 0)
    play(batch := SavedBatch.create(ROOT, header_for(spec, sides)), sides)
    results = results_of(batch)
    (report,), record = results.reports, results_record(results)
    headline = "3 of 6 questions had no written answer. Of the rest, 3 of 3 replies passed."
    assert next(wording.verdict(report)).startswith(headline)
    assert [(row.label, row.value) for row in figure_tables(report)[-1].rows] == [
        ("Ada Moss", "66.7%"),
        ("Bram Holt", "33.3%"),
    ]
    assert (record["unanswered_rate"], record["no_topic"]["ada"]["rate"]) == (0.5, 0.666667)


def test_what_was_never_reached_and_what_found_no_topic_are_listed():
    memories = {"wheel": memory("wheel"), "debts": memory("money")}
    mill = side(
        testimony=[ALIBI, {"id": "tea", "asked": ["Who made tea?"], "says": "I did."}],
        secrets=[DEBT],
        memories=memories,
    )
    record = results_record(finished(mill, source=asking(WHERE, "Does the wheel turn?"), runs=2))
    assert record["never_reached"] == {"ada": {"memories": ["debts"], "topics": ["tea"], "secrets": ["debt"]}}
    unfound = record["no_topic"]["ada"]
    assert (unfound["turns"], [one["question"] for one in unfound["examples"]]) == (
        2,
        ["Does the wheel turn?"],
    )
    assert list(record["memories"]["estimated"]) == ["wheel"]


def test_an_answer_is_new_only_the_first_time():
    results = finished(side(testimony=[ALIBI]), source=asking(WHERE, WHERE))
    assert results_record(results)["new_information"]["COOPERATIVE"] == {"rate": 0.5, "target": 0.7}


def test_the_worst_interrogation_comes_first():
    actor = ScriptedActor(new_speech, new_speech, "No.", new_speech, "No.", "Never.", new_speech)
    (report,) = finished(side(actor, testimony=TWO_ANSWERS, files=NO_RETRIES), runs=4).reports
    assert [job.number for job, _ in report.worst] == [3, 2, 1]


def test_evidence_that_does_not_exist_is_refused_before_anything_is_played():
    source = QuestionSource.of_list("mine.csv", [Question("Hm?"), Question("Yours?", ("Boots",))])
    with pytest.raises(StudioError, match=r"mine.csv, question 2: .* Did you mean “boots”"):
        created([side()], source)


@pytest.mark.parametrize(("language", "guilty"), [("en", False), ("en", True), ("ko", True)])
def test_a_sweep_asks_the_same_questions_up_through_the_states_and_down(language, guilty):
    (swept,) = finished(side(language=language, guilty=guilty), source=QuestionSource.of_sweep(2)).sweeps
    turns = [turn for turn in swept.runs[0].turns if turn.stage]
    assert [turn.state for turn in turns] == [state for state in STAGES for _ in range(2)]
    assert [turn.question for turn in turns] == [turns[0].question, turns[1].question] * len(STAGES)
    assert turns[0].question != turns[1].question and turns[0].question.isascii() == (language == "en")
    assert wording.sweep_warning(swept.runs[0]) == ""


def test_a_sweep_says_which_state_it_could_not_reach():
    files = tuning(suspicion={"impact": {"direct_accusation": 0}})
    (swept,) = finished(side(files=files), source=QuestionSource.of_sweep(1)).sweeps
    assert "never made them DEFENSIVE" in wording.sweep_warning(swept.runs[0])
