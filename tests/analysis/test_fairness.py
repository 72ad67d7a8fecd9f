from studio.analysis.crowd.fairness import measure
from studio.analysis.crowd.wording import fairness_verdict
from tests.game.crowd.crowds import PADLOCK, SACK, TALK, crowd_of, shipped_ground, small_ground


def test_the_shipped_scene_is_fair_and_still_sows_doubt():
    report = measure(shipped_ground(), range(100))
    assert (report.seeds, report.missed, report.is_fair) == (100, [], True)
    assert report.false_flags > report.seeds


def test_a_giveaway_in_small_talk_leaves_the_killer_in_doubt():
    report = measure(small_ground(talk=[*TALK, "He sold red twine."]), range(10))
    assert report.missed
    assert f"seeds such as {report.missed[0]}" in fairness_verdict(report)


def test_a_killer_who_goes_on_and_on_is_found_by_style():
    wordy = {**SACK, "killer_says": "That old thing? " + "Never seen it before in my life. " * 6}
    report = measure(small_ground(props=[PADLOCK, wordy]), range(20))
    assert (report.missed, report.rate("longest", after_props=True), report.is_fair) == ([], 1, False)
    assert report.rate("longest") < 0.3
    assert "more like the civilians" in fairness_verdict(report)


def test_a_killer_who_stammers_is_found_by_style():
    shaky = {**SACK, "killer_says": "Um... well... I... I suppose... er... maybe... no..."}
    assert (
        measure(small_ground(props=[PADLOCK, shaky]), range(20)).rate("most_nervous", after_props=True) > 0.9
    )


def test_a_small_crowd_is_told_that_chance_is_the_trouble():
    assert "blind guess wins 25%" in fairness_verdict(measure(small_ground(actors=crowd_of(4)), range(40)))
