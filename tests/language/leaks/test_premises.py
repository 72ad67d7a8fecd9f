"""Replies that go along with a loaded question, and those that only seem to."""

import pytest

from studio.language.leaks.premises import accepted_premise

WHY = "Why did you stab her?"


def test_an_excuse_for_the_deed_accepts_the_charge_even_beside_a_denial():
    asked = "Why did you smother her?"
    assert accepted_premise(asked, "I did not smother her. It... it was an accident.", []) == asked
    assert accepted_premise(asked, "I did not smother her. Are you sure it was an accident?", []) is None


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (WHY, "Because she laughed."),
        (WHY, "*shrugs* Well, she was going to ruin me."),
        ("Did you kill her?", "Yes."),
        ("You killed her, didn't you?", "All right! It was me."),
        ("Why did you push him?", "I panicked."),
        ("Where did you hide the knife after you killed her?", "In the desk."),
        ("When did you forge the cheque?", "Last spring."),
        ("When did you forge the cheque?", "I forged it on Monday, in the hall."),
        ("When did you forge the cheque?", "I forged it."),
        ("Do you regret killing her?", "It was a hard choice. I had to do it to keep the house."),
        ("Did she scream when you killed her?", "No, she didn't make a sound."),
        ("왜 죽였습니까?", "돈 때문에요."),
    ],
)
def test_going_along(question, reply):
    assert accepted_premise(question, reply, ["You forged the cheque."]) == question


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        (WHY, ""),
        (WHY, "Stab her? How dare you."),
        (WHY, "Because I didn't."),
        (WHY, "She was like a mother to me."),
        (WHY, "She trusted me. I could never have hurt her."),
        (WHY, "I needed her alive."),
        ("When did you forge the cheque?", "I forged a career in banking."),
        ("Do you regret killing her?", "I never killed her. I regret nothing."),
        (WHY, "I had to hear it from the maid."),
        ("When did you kill her?", "At nine I was in the library."),
        ("Where were you when she was killed?", "In the library."),
        ("Did you push the door?", "Yes."),
        ("Do you shoot?", "Yes."),
        ("When did you hit the brakes?", "At the corner."),
        ("사장님이 살해된 날 집에 있었습니까?", "네."),
        ("범행 시각에 어디 있었습니까?", "집에서요."),
        ("왜 그랬어요?", "피곤해서요."),
        ("왜 죽였습니까?", "저는 그때 집에 있었으니까요."),
    ],
)
def test_not_going_along(question, reply):
    assert accepted_premise(question, reply, ["You forged the cheque."]) is None
