"""The plain cases of reading and comparing whereabouts."""

import pytest

from studio.language.whereabouts import SUSPECT_SPEAKS, Whereabouts, clash, stated_in
from studio.schema.cases import Place

PLACES = [Place(id="mill"), Place(id="loft", names=["다락"], inside="mill"), Place(id="yard")]


def stay(place, start, end, **keys):
    return Whereabouts(place, start * 60, end * 60, **keys)


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("I was in the loft from eight until ten.", [("loft", 480, 600)]),
        ("I was in the yard at 9:30.", [("yard", 570, 570)]),
        ("저는 아홉 시에 다락에 있었습니다.", [("loft", 540, 540)]),
        ("I was in the loft.", []),
        ("Bram was in the loft at nine.", []),
        ("I was not in the loft at nine.", []),
    ],
)
def test_a_claim_needs_the_speaker_a_place_and_a_time(text, claims):
    assert [(c.place, c.start, c.end) for _, c in stated_in(text, SUSPECT_SPEAKS, PLACES)] == claims


@pytest.mark.parametrize(
    ("other", "clashes"),
    [
        (stay("yard", 23, 23), True),
        (stay("yard", 0, 2), True),
        (stay("yard", 1, 2), False),
        (stay("mill", 23, 23), False),
        (stay("mill", 23, 23, negated=True), True),
        (stay("yard", 23, 23, day="tuesday"), False),
    ],
)
def test_nobody_is_in_two_places_at_once(other, clashes):
    night = stay("loft", 22, 1, day="monday")
    assert clash(night, other, PLACES) is clash(other, night, PLACES) is clashes
