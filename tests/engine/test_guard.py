"""What the text models add to a turn: the slower checks on a reply, and topics by meaning."""

from dataclasses import replace

import pytest

from studio.engine.replies import Origin
from studio.language.leaks import paraphrase_of
from studio.schema.validator import CheckName
from tests.builders import ALIBI, DEBT, MAY_INVENT, Interview, ScriptedActor, small_case, speech, validator
from tests.fake_models import FakeModels

PARAPHRASE = "I was in debt to Tom."
CONFESSION = "I ended the man."
TRUE_ALIBI = {key: ALIBI[key] for key in ("id", "asked", "says", "claims")}
YARD = "I was in the yard at nine."


def guarded(models=None, actor=None, **ada):
    interview = Interview(small_case(**{"secrets": [DEBT], **ada}), actor=actor)
    models = models or FakeModels(
        borne_out=[("in debt", "owed Tom"), ("ended", "killed")], alike={"debt": "owe", "end": "kill"}
    )
    interview.model_set = replace(interview.model_set, models=models)
    return interview


def check(turn, name):
    return next(found for found in turn.reply_result.shown.validation.checks if found.name is name)


@pytest.mark.parametrize(("reply", "cause"), [(PARAPHRASE, "locked secret debt"), (CONFESSION, "confession")])
def test_other_words_for_a_secret_or_for_the_killing_are_a_leak(reply, cause):
    leak = check(guarded().ask(reply=f"Fine weather. {reply}"), CheckName.LEAK)
    assert (leak.outcome, f"“{reply}”" in leak.message, cause in leak.message) == ("fail", True, True)


@pytest.mark.parametrize(
    "reply", ["Was I in debt to Tom?", "I never owed Tom a thing.", "Tom owed the baker."]
)
def test_a_question_a_denial_or_anothers_deed_is_no_leak(reply):
    assert check(guarded().ask(reply=reply), CheckName.LEAK).outcome == "pass"


def test_a_secret_that_is_out_may_be_put_in_any_words():
    interview = guarded()
    interview.ask(present=["sack"])
    assert check(interview.ask(reply=PARAPHRASE), CheckName.LEAK).outcome == "pass"


@pytest.mark.parametrize("mode", ["warn", "off"])
@pytest.mark.parametrize(("name", "reply"), [(CheckName.LEAK, PARAPHRASE), (CheckName.TESTIMONY, YARD)])
def test_a_writer_can_soften_a_check(name, reply, mode):
    interview = guarded(testimony=[TRUE_ALIBI], files=validator(checks={name.value: {"mode": mode}}))
    assert check(interview.ask(reply=reply), name).outcome == mode


@pytest.mark.parametrize(
    ("question", "opening"),
    [("Hm?", PARAPHRASE), ("Hm?", CONFESSION), ("Why did you stab him?", "Because he laughed.")],
)
def test_a_leak_is_retried_without_a_word_of_the_secret(question, opening):
    actor = ScriptedActor(speech(opening=f"{opening} Flour"))
    turn = guarded(actor=actor).ask(question)
    assert (turn.reply_result.shown.origin, actor.heard(1) != actor.heard(0)) == (Origin.STAND_IN, True)
    assert [words for words in ("ninety", "owed", opening) if words in actor.heard(1)] == []


@pytest.mark.parametrize(
    ("reply", "models", "outcome"),
    [
        ("He held my note.", FakeModels(borne_out=[("my note", "ninety")]), "pass"),
        ("He held my note.", FakeModels(), "fail"),
        ("I never owed him ninety guineas to repay.", FakeModels(opposed=[("never owed", "ninety")]), "fail"),
        (DEBT["says"], FakeModels(opposed=[("", "")]), "pass"),
    ],
)
def test_a_reveal_is_delivered_by_its_meaning(reply, models, outcome):
    assert check(guarded(models).ask(present=["sack"], reply=reply), CheckName.DELIVERY).outcome == outcome


@pytest.mark.parametrize(("alibi", "outcome"), [(TRUE_ALIBI, "fail"), ({**TRUE_ALIBI, "lie": True}, "pass")])
def test_a_reply_keeps_to_truthful_testimony_even_before_it_is_given(alibi, outcome):
    assert check(guarded(testimony=[alibi]).ask(reply=YARD), CheckName.TESTIMONY).outcome == outcome


@pytest.mark.parametrize(("small", "outcome"), [(True, "fail"), (False, "pass")])
def test_a_small_model_must_not_garble_the_lie_that_it_rewords(small, outcome):
    actor = ScriptedActor(YARD)
    actor.small = small
    turn = guarded(actor=actor, testimony=[{**TRUE_ALIBI, "lie": True}], files=MAY_INVENT).ask(
        ALIBI["asked"][0]
    )
    assert turn.reply_result.attempts[0].validation.failed(CheckName.TESTIMONY) is (outcome == "fail")
    assert (turn.reply == YARD) is (outcome == "pass")


def test_the_inference_model_reads_a_korean_sentence_with_its_question():
    models, question = FakeModels(), "그날 밤 서재에서 피해자의 술잔에 약을 탔습니까?"
    paraphrase_of(["당신은 술잔에 약을 넣었다."], question, "제가 술잔에 약을 넣었습니다.", (), models)
    assert [premise.startswith(question) for premise, _ in models.asked] == [True]
