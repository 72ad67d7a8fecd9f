"""A/B tests: their intervals, and how often they name a winner."""

import random

import pytest

from studio.lab.batches.spec import QuestionSource, SourceKind
from studio.lab.reports import wording
from studio.lab.reports.comparison import Comparison, critical_t, interval
from studio.lab.reports.results import results_of
from studio.schema.ports import ModelError, RawReply
from studio.schema.problems import StudioError
from tests.builders import ALIBI, ScriptedActor, ScriptedJudge, full_answers, new_speech, speech
from tests.lab.batches import NO_RETRIES, TWO_ANSWERS, asking, finished, side

TRIALS, PAIRS = 500, 15


class MoodyActor(ScriptedActor):
    """It has good and bad days, each as long as an interrogation. Like some servers, it takes no seed."""

    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)

    async def reply(self, request, on_draft):
        if request.script.turn == 1:
            self.slips = self.rng.betavariate(0.5, 0.7)
        if self.rng.random() < self.slips:
            return RawReply(self.rng.choice([speech(3), speech(opening="Well", take=request.script.turn)]))
        return RawReply(new_speech(request))


def verdict(results):
    return " ".join(wording.comparison_verdict(results.comparison, results.reports))


@pytest.mark.parametrize(
    ("freedom", "published"),
    [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (30, 2.042), (49, 2.010), (1000, 1.962)],
)
def test_t_is_as_in_the_tables(freedom, published):
    assert critical_t(freedom) == pytest.approx(published, abs=0.0005)


def test_the_interval_of_students_sleep_data_is_the_known_one():
    found = interval([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])
    assert found == pytest.approx((1.58, 0.7001, 2.4599), abs=0.0001)


def test_a_project_does_not_beat_itself():
    """The engine plays 250 interrogations, and each trial deals its two sides from them."""
    lines = ("Hm?", "And then?", "Go on.", "Is that all?", "Anything else?")
    mill = side(MoodyActor(1), testimony=full_answers(*lines), files=NO_RETRIES)
    results = finished(mill, source=asking(*lines), runs=250)
    runs, rng = [job.runs[0] for job in results.batch.job_results()], random.Random(2)
    winners, winners_by_turns = [], 0
    for _ in range(TRIALS):
        pairs, comparison = [rng.sample(runs, 2) for _ in range(PAIRS)], Comparison("estimated")
        for a, b in pairs:
            comparison.add(a, b)
        winners.append(comparison.winner)
        turns = (turns for a, b in pairs for turns in zip(a.turns, b.turns, strict=True))
        winners_by_turns += interval([b.score - a.score for a, b in turns]).excludes_zero
    assert 0.025 <= 1 - winners.count(None) / TRIALS <= 0.075
    assert {"a", "b"} <= set(winners)
    # The noise is such that taking each turn for a sample would be fooled.
    assert winners_by_turns / TRIALS > 0.15


def test_one_pair_names_no_winner_however_far_apart():
    results = finished(
        *(side(actor, testimony=TWO_ANSWERS) for actor in (ScriptedActor(), ScriptedActor("No.")))
    )
    assert results.comparison.score.change == (-40, None, None)
    assert results.comparison.winner is None


def test_both_sides_are_asked_what_the_first_sides_detective_asked():
    sides = side(testimony=[ALIBI]), side(ScriptedActor("No."))
    results = finished(*sides, source=QuestionSource(SourceKind.DETECTIVE, "bad-cop", turns=6), runs=3)
    asked = [
        [[turn.question for turn in run.turns] for run in job.runs] for job in results.batch.job_results()
    ]
    assert all(len(a) == 6 and a == b for a, b in asked)
    assert asked[0] != asked[1]


def test_a_pair_with_a_failed_side_is_left_out():
    results = finished(side(ScriptedActor()), side(ScriptedActor(ModelError("Down."), new_speech)), runs=3)
    assert (results.comparison.pairs, results.comparison.left_out) == (2, 1)
    assert "because a side failed: 1 pair" in verdict(results)


def test_a_judges_silence_on_one_side_does_not_decide():
    judges = ScriptedJudge((95,) * 4), ScriptedJudge(*[(95,) * 4, ModelError("Down.")] * 3)
    results = finished(*(side(ScriptedActor(), judge) for judge in judges), runs=3)
    assert {found.change.mean for found in results.comparison.differences()} == {0}


def test_a_judge_that_never_answers_leaves_nothing_to_compare():
    sides = [side(ScriptedActor(), ScriptedJudge(ModelError("Down."))) for _ in "ab"]
    assert "The judge gave no answer" in verdict(finished(*sides, runs=2))


def test_a_judged_batch_is_not_set_against_an_estimated_one():
    judged, estimated = finished(side(judge=ScriptedJudge((90,) * 4))), finished(side())
    with pytest.raises(StudioError, match="Only one of the two batches has a judge"):
        results_of(judged.batch, estimated.batch)


def test_what_sets_a_saved_batch_apart_is_reported():
    strict = ScriptedJudge((80,) * 4)
    strict.label = "Strict"
    earlier = finished(side(judge=ScriptedJudge((90,) * 4)), runs=2)
    later = finished(side(judge=strict), source=asking("Hm?", "Why?"), runs=3)
    message = verdict(results_of(later.batch, earlier.batch))
    assert "A has none like them: 1 interrogation" in message
    assert "not the same in 2 pairs" in message
    assert "Scripted for A and Strict for B" in message
