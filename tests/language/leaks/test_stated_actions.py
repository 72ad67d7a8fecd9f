"""One deed out of a longer secret, owned to or only mentioned."""

import pytest

from studio.language.leaks.stated_actions import admitted_action

FACT = "At nine you cut the brake cable, hid the pliers in the coal shed and played billiards with Tom."
ALLOWED = ["I played billiards with Tom until ten."]


@pytest.mark.parametrize(
    "sentence",
    [
        "I cut the brake cable.",
        "Yes, I did hide the pliers in the shed.",
        "I locked up and hid some pliers under the coal.",
        "I’d only cut the cable of one brake.",
    ],
)
def test_a_deed_of_the_secret_is_found(sentence):
    assert admitted_action(FACT, f"It was cold. {sentence}", ALLOWED) == sentence.replace("’", "'")


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I never cut the brake cable.",
        "I did not cut the brake cable.",
        "I cut no brake cable.",
        "I cut the brake cable?",
        "You say I cut the brake cable.",
        "If I cut the brake cable, where is the grease?",
        "I saw Tom cut the brake cable.",
        "I think you cut the brake cable.",
        "I cut the cake.",
        "I mended the brake cable.",
        "I played billiards with Tom.",
    ],
)
def test_a_mention_is_not(reply):
    assert admitted_action(FACT, reply, ALLOWED) is None
