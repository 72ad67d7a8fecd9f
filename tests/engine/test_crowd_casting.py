from collections import Counter
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.analysis.crowd.fairness import measure
from studio.cli.commands.crowd import casting_record
from studio.engine.crowd.casting import cast_crowd
from studio.schema.scenes import Scene, Vignette
from tests.builders import tuning
from tests.game.crowd.crowds import PADLOCK, SACK, crowd_of, shipped_ground, small_ground


def counts(shares, civilians):
    return Scene.model_validate(
        {"when": "9pm", "shares": shares, "actors": crowd_of(civilians + 1)}
    ).civilians()


def test_24_civilians_are_5_10_3_and_6_beside_one_killer_who_wears_a_profile():
    for seed in range(20):
        casting = cast_crowd(shipped_ground(), seed)
        civilians = Counter(
            part.profile.name for name, part in casting.parts.items() if name != casting.killer
        )
        assert civilians == {"helpful": 5, "evasive": 10, "nervous": 3, "gossip": 6}
        assert casting.parts[casting.killer].profile.name in civilians
        assert casting.archetype.stem in shipped_ground().scene.killer.archetypes


@pytest.mark.parametrize(
    "shares",
    [
        {"nervous": 15, "gossip": 25, "helpful": 20, "evasive": 40},
        {"nervous": "15%", "gossip": "25 %", "helpful": "20%", "evasive": "40%"},
        {"nervous": 0.15, "gossip": 0.25, "helpful": 0.2, "evasive": 0.4},
    ],
)
def test_a_tie_goes_to_the_larger_share_however_shares_are_written(shares):
    assert counts(shares, 24) == {"helpful": 5, "evasive": 10, "nervous": 3, "gossip": 6}


@given(st.lists(st.integers(1, 100), min_size=1, max_size=6), st.integers(1, 60))
def test_every_civilian_gets_a_profile_within_one_of_its_share(shares, civilians):
    found = counts({f"kind{n}": share for n, share in enumerate(shares)}, civilians)
    assert sum(found.values()) == civilians
    for count, share in zip(found.values(), shares, strict=True):
        assert abs(count - share * civilians / sum(shares)) < 1


def test_a_seed_always_gives_the_same_game_and_any_actor_can_be_the_killer():
    first, again = (casting_record(cast_crowd(small_ground(), 7)) for _ in range(2))
    assert first == again
    assert len({cast_crowd(shipped_ground(), seed).killer for seed in range(200)}) == 25


def test_the_killer_has_two_or_three_tells_of_different_kinds():
    kinds = [[tell.kind for tell in cast_crowd(shipped_ground(), seed).tells] for seed in range(100)]
    assert {len(set(one)) for one in kinds} == {len(one) for one in kinds} == {2, 3}


def test_the_tuning_sets_how_many_tells_there_are():
    scene_layout = small_ground(files=tuning(crowd={"tells": 1}))
    assert {len(cast_crowd(scene_layout, seed).tells) for seed in range(20)} == {1}


def test_a_row_that_was_added_and_left_blank_is_passed_over():
    scene_layout = small_ground(props=[{**PADLOCK, "rules_out": [""]}, SACK], killer={"archetypes": [""]})
    assert measure(scene_layout, range(5)).missed == []


def test_a_memory_bank_holds_the_nearest_vignette_and_all_else_that_is_near():
    scene_layout = shipped_ground()
    for actor in scene_layout.scene.actors:
        things = {
            one.id: dist(one.position, actor.position)
            for one in (*scene_layout.scene.vignettes, *scene_layout.scene.props)
        }
        first, *rest = scene_layout.memory_banks[actor.id]
        assert isinstance(first, Vignette)
        assert things[first.id] == min(things[one.id] for one in scene_layout.scene.vignettes)
        assert {one.id for one in rest} == {name for name, far in things.items() if far <= 20} - {first.id}


def test_moving_an_actor_changes_their_memory_bank_and_recasts_nobody():
    moved = crowd_of(25)
    moved[0] |= {"x": 85, "y": 70}
    before, after = cast_crowd(small_ground(), 4), cast_crowd(small_ground(actors=moved), 4)
    assert [casting.parts["p0"].memory_bank[0].id for casting in (before, after)] == ["well", "barn"]
    assert before.facts == after.facts
