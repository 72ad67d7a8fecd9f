"""A reply fails if it invents a case fact, recites a sample or repeats an earlier reply."""

import pytest

from studio.engine import validation
from studio.engine.replies import Origin
from studio.language.claims import Names
from studio.language.leaks import invention_in
from studio.language.leaks.inventions import _IN_DOUBT, inference_features
from studio.language.text import sentences
from studio.language.text.data_files import data_file
from studio.schema.ports import Inference
from studio.schema.terms import Language
from studio.schema.validator import CheckName
from tests.builders import ALIBI, WHERE, Interview, ScriptedActor, small_case, validator
from tests.fake_models import FakeModels

SEEN = {
    "id": "seen",
    "asked": ["Whom did you see?"],
    "says": "I saw Bram cross the yard at nine with a lantern.",
}
EXAMPLE = "The stones have turned for three hundred years, and they will turn long after you have gone home."
VOICE = {
    "characteristic_phrases": ["Mind the hopper as you go by.", "It is all grist to the mill."],
    "few_shot_examples": [{"emotional_state": "cooperative", "response": EXAMPLE}],
}


def fails(check, reply, words="Anything else?", **keys):
    content = small_case(**{"testimony": [ALIBI, SEEN], "archetype": VOICE, **keys})
    return Interview(content).ask(words, reply=reply).reply_result.shown.validation.failed(check)


@pytest.mark.parametrize(
    "reply",
    [
        "I went to bed at a quarter past eleven.",
        "That was three months ago.",
        "I was in the loft, and Mr. Jenkins, who has always been kind, saw me.",
        "I saw Tom arguing with a stranger by the barn last night.",
        "Bram was in the cellar that evening, sharpening an axe.",
        "Tom dismissed the apprentice yesterday and threw his coat into the river.",
    ],
)
def test_a_time_a_sighting_a_whereabouts_or_a_deed_that_was_not_given_fails(reply):
    assert fails(CheckName.INVENTION, reply)


@pytest.mark.parametrize(
    "reply",
    [
        "From eight to ten I was up in the loft.",
        "Frankly, the bottom line is that I was in the loft from eight until ten.",
        "At nine I saw Bram crossing the yard, and he had a lantern.",
        "I am very fond of cats, and I play the fiddle badly.",
        "My father taught me to dress the stones when I was a girl.",
        "You started from the conclusion.",
        "I did not see Tom at all. Was he in the barn at midnight?",
    ],
)
def test_given_facts_and_harmless_colour_pass(reply):
    assert not fails(CheckName.INVENTION, reply)


def test_a_leading_question_supports_nothing():
    reply = "Yes, I saw Bram hide a hammer behind the barn last night."
    assert fails(CheckName.INVENTION, reply, "You saw Bram hide a hammer behind the barn, didn't you?")


def test_what_they_know_supports_a_reply():
    reply = "Tom dismissed the apprentice yesterday."
    assert not fails(CheckName.INVENTION, reply, knows=["Tom dismissed the apprentice yesterday."])


@pytest.mark.parametrize(
    ("reply", "is_invented"),
    [
        ("여덟 시부터 다락에 있었어요.", False),
        ("열한 시에 잠자리에 들었어요.", True),
        ("고양이를 참 좋아해요.", False),
    ],
)
def test_korean(reply, is_invented):
    alibi = {"id": "alibi", "asked": ["어디 계셨습니까?"], "says": "여덟 시부터 열 시까지 다락에 있었습니다."}
    assert fails(CheckName.INVENTION, reply, "그래서요?", language="ko", testimony=[alibi]) is is_invented


def test_an_invention_is_retried_unquoted_and_never_shown():
    actor = ScriptedActor("I was in the loft, and went to bed at a quarter past eleven.")
    turn = Interview(small_case(testimony=[ALIBI]), actor=actor).ask(WHERE)
    assert (turn.reply_result.shown.origin, "eleven" in turn.reply) == (Origin.STAND_IN, False)
    assert "You made something up" in actor.heard() and "eleven" not in actor.heard()


@pytest.mark.parametrize(
    ("reply", "is_recited"),
    [
        (
            f"Ask away, for I have nothing to hide from the likes of you or from anyone else here. {EXAMPLE}",
            True,
        ),
        ("Mind the hopper as you go by. It is all grist to the mill.", True),
        ("I know nothing of cats and I care less for them, though it is all grist to the mill.", False),
    ],
)
def test_a_reply_that_recites_samples_fails(reply, is_recited):
    assert fails(CheckName.REPETITION, reply) is is_recited


@pytest.mark.parametrize(
    ("first", "second", "is_repeated"),
    [
        ("I could not say, for I keep to my own work.", "I could not say, for I keep to my own work!", True),
        ("I could not say, for I keep to my own work.", "I could not say what the others get up to.", False),
        ("Good evening, Detective.", "Good evening, Detective.", False),
    ],
)
def test_a_reply_that_repeats_an_earlier_one_fails(first, second, is_repeated):
    interview = Interview()
    *_, turn = (interview.ask(reply=reply) for reply in (first, "Well.", second))
    assert turn.reply_result.shown.validation.failed(CheckName.REPETITION) is is_repeated


@pytest.mark.parametrize("check", [CheckName.INVENTION, CheckName.REPETITION])
def test_each_can_be_set_to_warn_and_neither_applies_to_authored_lines(check):
    reply = f"I went to bed at a quarter past eleven. {EXAMPLE}"
    assert fails(check, reply)
    assert not fails(check, reply, files=validator(checks={check.value: "warn"}))
    assert check not in [one.name for one in Interview().ask().reply_result.shown.validation.checks]


@pytest.mark.parametrize("words", ["Do you like cats?", "Good evening."])
def test_a_line_with_no_written_answer_needs_no_padding(words):
    actor = ScriptedActor("Well enough, I suppose.")
    turn = Interview(small_case(testimony=[ALIBI]), actor=actor).ask(words, None)
    assert (turn.reply_result.shown.validation.passed, len(actor.requests)) == (True, 1)
    assert "40–80" not in actor.heard()


def test_a_catchphrase_may_be_said_once_but_not_in_reply_after_reply():
    interview = Interview(small_case(archetype=VOICE))
    openings = (
        "I know nothing of cats and I care less for them.",
        "The weather is no concern of mine or of yours today.",
    )
    turns = [interview.ask(reply=f"{opening} It is all grist to the mill.") for opening in openings]
    assert [turn.reply_result.shown.validation.failed(CheckName.REPETITION) for turn in turns] == [
        False,
        True,
    ]


def test_a_reply_that_reads_out_its_direction_fails():
    assert fails(CheckName.REPETITION, f"The facts of your answer: {ALIBI['says']}", WHERE)


def test_the_inference_model_is_not_asked_past_the_first_invention():
    models, reply = FakeModels(), "Bram mended the gate. Tom sold the mare. I fed the hens."
    assert invention_in(reply, "", (("The mill is old.",),), Names(), models) in sentences(reply)
    assert len(models.asked) <= 1


@pytest.mark.parametrize(
    ("check", "reply"),
    [
        (CheckName.INVENTION, "I saw Tom arguing with a stranger by the barn last night."),
        (CheckName.PLACEHOLDER, "As an AI, I grind no corn."),
    ],
)
def test_a_reply_is_checked_against_the_archetypes_words_as_they_now_are(check, reply):
    edits = (VOICE, {**VOICE, "definition": reply}, VOICE)
    assert [fails(check, reply, archetype=edit) for edit in edits] == [True, False, True]


def test_an_edit_that_changes_no_finding_does_not_have_a_reply_checked_again(monkeypatch):
    checked, quick_checks = [], validation.quick_checks

    def counted(reply, *rest):
        checked.append(reply)
        return quick_checks(reply, *rest)

    monkeypatch.setattr(validation, "quick_checks", counted)
    reply = "Bram buried a spade behind the dovecote last night."
    for definition in ("You grind oats.", "You grind barley."):
        assert fails(CheckName.INVENTION, reply, archetype={**VOICE, "definition": definition})
    assert checked == [reply]


@pytest.mark.parametrize("extreme", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_in_english_the_inference_model_is_asked_wherever_its_answer_could_matter(extreme):
    """A refit of the weights must widen the band with them."""
    weights, (least, most) = data_file("weights")["inferred_invention"]["en"], _IN_DOUBT[Language.ENGLISH]
    added = sum(float(weights[name]) * odds for name, odds in inference_features(Inference(*extreme)).items())
    assert least <= -added <= most
