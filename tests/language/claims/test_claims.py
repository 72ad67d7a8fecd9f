"""Reading who was where, and ruling a pair in or out with no model."""

import json
import random

import numpy as np
import pytest

from studio.language.claims.authored import names_of
from studio.language.claims.detection import clashes
from studio.language.claims.inference import inferred_features
from studio.language.claims.pairs import similar_sentences
from studio.language.claims.parsed_claim import SPEAKER
from studio.language.claims.parser import Names, claims_in
from studio.language.claims.question_context import in_context
from studio.language.claims.rules import Method
from studio.language.leaks.premises import accepted_premise
from studio.language.text.data_files import data_file
from studio.schema.ports import Inference, no_models
from studio.schema.terms import Language
from tests.builders import ROOT, sample_case
from tests.fake_models import FakeModels

LIBRARY = "I was in the library from eight until ten."
STUDY = "여덟 시부터 열 시까지 서재에 있었습니다."


def found(*turns, detective="", names=Names(), models=no_models):  # noqa: B008
    """How the last thing said goes against the rest. A turn is a reply, or a question and its reply."""
    asked, said = [], []
    for turn in turns:
        question, reply = ("", turn) if isinstance(turn, str) else turn
        said.append(claims_in(reply, True, in_context(question, reversed(asked)), names))
        asked.append(question)
    later = claims_in(detective, False, "", names) if detective else said.pop()
    return {clash.method for clash in clashes([c for claims in said for c in claims], later, models, 0.8)}


@pytest.fixture(scope="module")
def names():
    content = sample_case()
    people = {key: suspect.name for key, suspect in content.suspects.items()}
    return names_of(content.case.places, people, speaker="eleanor")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (LIBRARY, "At nine I was in the kitchen."),
        (LIBRARY, "i was in the kitchen at 9"),
        (LIBRARY, "As I said, I was in the kitchen at nine."),
        (LIBRARY, "The clock struck nine while I was in the kitchen."),
        (LIBRARY, ("Where were you at nine?", "The kitchen.")),
        (LIBRARY, ("He died at nine. Where were you then?", "In the kitchen.")),
        (LIBRARY, ("Were you in the kitchen at nine?", "Yes.")),
        (LIBRARY, "Nine o'clock? I was in the kitchen."),
        (LIBRARY, "I was signing the will in the kitchen at nine."),
        ("I was in the cellar from 11pm to 1am.", "I was on the terrace at midnight."),
        ("I was in Leeds all evening.", "I was in London at nine."),
        ("I was at home all night.", "I was in the pub at eleven."),
        (STUDY, "아홉 시에는 부엌에 있었어요."),
        (STUDY, "오후 9시에 부엌에 있었어요."),
        (STUDY, ("아홉 시에 어디 있었습니까?", "부엌이요.")),
    ],
)
def test_two_places_at_once(earlier, later):
    assert found(earlier, later) == {Method.TWO_PLACES}


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I have never been in the greenhouse.", "I was in the greenhouse on Monday."),
        ("I wasn't in the library at nine.", LIBRARY),
        (("Did you go into the study yesterday?", "No."), "I was in the study at three yesterday."),
        (("Did you ever make a complaint against him?", "No."), "I filed a complaint against him in March."),
        ("별채에는 간 적이 없습니다.", "어제 별채에 들어갔습니다."),
        (("금고 비밀번호를 아십니까?", "몰라요."), "저는 금고 비밀번호를 압니다."),
    ],
)
def test_denied_and_claimed(earlier, later):
    assert found(earlier, later) == {Method.DENIED}


@pytest.mark.parametrize(
    "later",
    [
        # Another hour, a place that holds the first, or a doubt.
        "I was in the kitchen at ten.",
        "I was in the kitchen at nine in the morning.",
        "I was in the house at nine.",
        "I think I was in the kitchen at nine.",
        "I went to the kitchen between seven and nine.",
        # Someone or something else was there.
        "My husband was in the kitchen at nine.",
        "She told me she was in the kitchen at nine.",
        "He was in the kitchen at nine, I understand.",
        "My gloves were in the kitchen all evening.",
        "I glimpsed a figure on the terrace at nine.",
        "I asked him to wait in the kitchen at nine.",
        "I booked them a table in the restaurant at nine.",
        "The body was in the kitchen at nine, while I was in the library.",
        ("Where was the cook at nine?", "In the kitchen."),
        # A plan, a habit, another day, or what others say.
        "I was due at the church at nine.",
        "I had arranged to meet her in the kitchen at nine.",
        "I take my cocoa in the kitchen at nine.",
        "I was at the theatre at nine the night before.",
        "The maid says I was in the kitchen at nine.",
        "I deny that I was in the kitchen at nine.",
        "Why would I be in the kitchen at nine?",
    ],
)
def test_an_honest_remark_is_no_slip(later):
    assert found(LIBRARY, later) == set()


@pytest.mark.parametrize(
    "later",
    [
        "오전 아홉 시에는 부엌에 있었어요.",
        "아마 아홉 시에 부엌에 있었을 거예요.",
        "사모님은 아홉 시에 정원에 계셨어요.",
        "칼은 아홉 시에 부엌에 있었어요.",
        "회의는 아홉 시에 호텔에서 열렸습니다.",
        "아홉 시에 카페에서 친구를 만나기로 했는데 취소했습니다.",
        "아홉 시에 복도에서 발소리를 들었습니다.",
        "아홉 시에 주차장에 있는 박 부장님을 봤습니다.",
        "제가 아홉 시에 창고에 있었다는 건 말도 안 됩니다.",
    ],
)
def test_an_honest_korean_remark_is_no_slip(later):
    assert found(STUDY, later) == set()


@pytest.mark.parametrize(
    ("earlier", "later", "methods"),
    [
        ("I don't have the roof key.", "I have the roof key.", {Method.DENIED}),
        ("I don't have the roof key.", "I saw the roof key.", set()),
        ("I don't have the roof key.", "I've seen the roof key.", set()),
        ("I didn't open the safe.", "I opened the safe.", {Method.DENIED}),
        ("I didn't open the safe.", "I watched Mr Grey open the safe.", set()),
        ("I didn't take the money.", "I know who took the money.", set()),
        ("I never poisoned the wine.", "I told the sergeant that somebody poisoned the wine.", set()),
        ("백자에 청화로 그림을 그려요.", "같은 그림은 두 번 안 그리는데요.", set()),
        ("I opened the safe.", "I didn't open the safe again.", set()),
        ("금고는 안 열었습니다.", "박 부장이 금고를 여는 걸 봤습니다.", set()),
        ("I don't know the safe code.", "I wondered about the safe code.", set()),
        ("옥상 열쇠는 저한테 없습니다.", "옥상 열쇠는 제가 가지고 있습니다.", {Method.DENIED}),
        ("옥상 열쇠는 저한테 없습니다.", "옥상 열쇠요? 경비실에 걸려 있어요.", set()),
    ],
)
def test_a_denial_is_only_of_their_own_deed(earlier, later, methods):
    assert found(earlier, later) == methods


@pytest.mark.parametrize(
    "turns",
    [
        (LIBRARY, ("Where was the cook at eight?", "In the kitchen."), ("And at nine?", "On the terrace.")),
        (LIBRARY, ("And the night before?", "I was in London."), ("At nine?", "I was at the theatre.")),
        (LIBRARY, "I was in my bedroom at eleven.", "I stayed in my room all night."),
        ("Last night I was in the library at nine.", "On Tuesday I was in the pub at nine."),
        ("On Friday I was in the lobby at six.", LIBRARY, "On Thursday I was at the cinema at nine."),
        ("I'm the night manager at the hotel.", "I was at work all night."),
        (STUDY, "열한 시에 집에 들어갔습니다.", "밤새 집에 있었습니다."),
    ],
)
def test_what_was_said_before_settles_who_and_when(turns):
    assert found(*turns) == set()


@pytest.mark.parametrize(
    ("words", "confronts"),
    [
        ("The maid saw you in the kitchen at nine.", True),
        ("The maid says you were in the kitchen at nine.", True),
        ("You were in the kitchen at nine, so why did you hide it?", True),
        ("당신은 아홉 시에 부엌에 있었잖습니까.", True),
        ("경비원이 아홉 시에 부엌에서 당신을 봤다던데요.", True),
        ("You were in the kitchen at nine, weren't you?", False),
        ("Were you in the kitchen at nine?", False),
        ("were you in the kitchen at nine", False),
        ("Suppose you were in the kitchen at nine.", False),
        ("I was in the kitchen at nine.", False),
        ("The body was in the kitchen at nine.", False),
    ],
)
def test_the_detective_confronts_only_by_stating(words, confronts):
    assert bool(found(LIBRARY, detective=words)) is confronts


@pytest.mark.parametrize(
    ("place", "clashes_with_it"), [("dressing room", False), ("house", False), ("lantern room", True)]
)
def test_a_cases_places_hold_each_other(names, place, clashes_with_it):
    turns = ("I was in the wardrobe at nine.", f"I was in the {place} at nine.")
    assert bool(found(*turns, names=names)) is clashes_with_it


@pytest.mark.parametrize(
    ("name", "who"), [("Marcus", "marcus"), ("Mr Wu", "richard"), ("Miss Price", SPEAKER)]
)
def test_a_cases_people_are_known_by_any_part_of_their_names(names, name, who):
    [claim] = claims_in(f"{name} was in the pantry at nine.", False, "", names)
    assert (claim.who, claim.where[0].name) == (who, "kitchen")


def test_a_short_answer_is_quoted_with_its_question():
    [claim] = claims_in("The library.", True, "At nine?")
    assert claim.sentence == "At nine? The library."


@pytest.mark.parametrize(
    ("earlier", "later", "methods"),
    [
        ("I have two dogs.", "I have five dogs.", {Method.INFERENCE}),
        ("옥상 열쇠는 저한테 없습니다.", "옥상 열쇠요? 늘 넣고 다닙니다.", {Method.INFERENCE}),
        ("I have two dogs.", "Perhaps I have five dogs.", set()),
        ("I only took fifty pounds.", "I had three thousand pounds out of that till.", {Method.INFERENCE}),
        ("I have no brother.", "My brother drove me home.", {Method.INFERENCE}),
        ("I was in the orangery at nine.", "I was waiting by the weir at nine.", {Method.INFERENCE}),
    ],
)
def test_the_model_finds_what_the_rules_cannot(earlier, later, methods):
    models = FakeModels(opposed=[("", "")], alike={"weir": "orangery"}, sureness=0.9999)
    assert found(earlier, later, models=models) == methods


@pytest.mark.parametrize("models", [no_models, FakeModels()])
@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I never opened the safe.", "I opened a bottle of wine."),
        ("I didn't use the key on Friday.", "I used the key last week."),
        ("I never left the library.", "I was in the library all evening."),
        ("I have never set foot in the library.", "I heard a door slam in the library."),
        ("I was in the kitchen at ten.", "Mabel was in the yard at ten, I could see her."),
        ("그날은 서재에 안 들어갔어요.", "아홉 시에 서재에 불이 켜져 있었어요."),
    ],
)
def test_another_object_or_day_or_a_restatement_is_no_slip(earlier, later, models):
    assert found(earlier, later, models=models) == set()


def test_the_model_overrules_a_denied_deed_but_not_two_places():
    turns, agreeing = (
        ("I never saw him after supper.", "I last saw him at supper."),
        FakeModels(borne_out=[("", "")]),
    )
    assert found(*turns) == {Method.DENIED}
    assert found(*turns, models=agreeing) == set()
    assert found(LIBRARY, "At nine I was in the kitchen.", models=agreeing) == {Method.TWO_PLACES}


@pytest.mark.parametrize(
    ("earlier", "later", "is_personal"),
    [
        ("I love spicy food.", "I hate spicy food.", True),
        ("I have no brother.", "I phoned my brother.", True),
        ("I run the guards.", "I called the guards.", False),
        ("I loved spicy food.", "I hated spicy food.", False),
        ("I walk the dog.", "I walk the dog at nine.", False),
        ("Mabel loves spicy food.", "Mabel hates spicy food.", False),
    ],
)
def test_only_a_lasting_fact_about_the_speaker_has_the_lower_threshold(earlier, later, is_personal):
    models = FakeModels()
    [pair] = similar_sentences(claims_in(earlier, True), claims_in(later, True), Language.ENGLISH, models)
    assert (inferred_features(pair, 1, models)["same_personal_matter"] > 0) == is_personal


def test_the_gist_of_a_pair_sways_the_decision():
    weights = np.array(data_file("weights")["contradiction"]["en"]["gist"], np.float32)

    def with_gist(gist):
        models = FakeModels()
        models.infer = lambda *pair: Inference(0.1, 0.9, gist)
        return found("I have two dogs.", "I have five dogs.", models=models)

    assert (with_gist(weights), with_gist(-weights)) == ({Method.INFERENCE}, set())
    assert with_gist(weights[:8]) == with_gist(None)


@pytest.mark.parametrize(
    "words",
    [
        "you weren't in the library at nine, were you",
        "you werent in the library at nine were you",
        "You were in the kitchen at nine, weren't you.",
        "You were in the kitchen at nine, weren't you, Miss Price",
        "You were in the kitchen at nine, and then you left, didn't you?",
        "You were in the kitchen at nine. Weren't you?",
        "you were in the kitchen at nine right",
        "You were in the kitchen at nine, I take it.",
        "So you were in the kitchen at nine.",
        "ok and were u in the kitchen at nine",
        "You were in the kitchen at nine and went home?",
        "your time in the library",
        "word is you were in the kitchen at nine",
        "I hear you were in the kitchen at nine.",
        "People say you were in the kitchen at nine.",
        "당신 아홉 시에 부엌에 있었죠",
        "당신은 아홉 시에 서재에 없었지요.",
        "당신은 아홉 시에 부엌에 있었습니까.",
        "당신은 아홉 시에 부엌에 있었고 바로 집에 갔어요?",
        "당신은 아홉 시에 부엌에 있었습니다. 맞죠?",
        "당신이 아홉 시에 부엌에 있었다던데",
        "당신이 아홉 시에 부엌에 있었다는 소문이 있습니다.",
    ],
)
def test_a_leading_question_or_loose_talk_catches_nobody_and_costs_no_inference(words):
    models = FakeModels(opposed=[("", "")])
    assert (found(LIBRARY, STUDY, detective=words, models=models), models.asked) == (set(), [])


def test_the_model_is_asked_about_a_few_pairs_however_much_was_said():
    models = FakeModels()
    found(*(f"I own {count} brown dogs." for count in range(2, 60)), models=models)
    assert 0 < len(models.asked) <= 3


def honest_interrogations():
    lines = (ROOT / "tests/labelled/tuning/interrogations.jsonl").read_text(encoding="utf-8").splitlines()
    return [[(turn["ask"], turn["reply"]) for turn in json.loads(line)["turns"]] for line in lines]


@pytest.mark.parametrize("turns", honest_interrogations())
def test_an_honest_interrogation_raises_no_alarm(turns):
    alarms = [
        turn
        for number, turn in enumerate(turns)
        if found(*turns[: number + 1]) or found(*turns[:number], detective=turn[0])
    ]
    assert alarms == []


PIECES = (
    "I you she my was were not never in at from to until and but the library home bed nine half past 9 21:30 "
    "99 pm midnight night Monday when yes no did why kill ? . , - ~ * ( ' \n 🙂 \ud83d ٣ fİve \0 "
    "저는 당신이 서재에 집에서 아홉 시 반 부터 까지 밤 오후 안 있었습니다 있습니까 아니요 때 왜 죽였어 요?"
)


@pytest.mark.parametrize("seed", range(4))
def test_any_text_can_be_read_and_compared(seed, names):
    chance = random.Random(seed)

    def text():
        return chance.choice((" ", " ", "")).join(chance.choices(PIECES.split(" "), k=chance.randrange(12)))

    for _ in range(100):
        question, reply = text(), text()
        earlier = claims_in(reply, True, in_context(question, [text()]), names)
        later = claims_in(text(), False, "", names)
        assert all(claim.sentence for claim in (*earlier, *later))
        assert all(clash.earlier < len(earlier) for clash in clashes(earlier, later, FakeModels(), 0))
        assert (accepted_premise(question, reply, [text()]) or "") in question


@pytest.mark.parametrize("unit", ["", " ", "1", "🙂", "at ", "when the ", "아홉 시 ", "at fİve "])
def test_a_long_run_claims_nothing(unit):
    run = (unit * 4000)[:4000]
    assert claims_in(run, True, run) == ()


def test_a_dotted_capital_is_read_as_an_i():
    [claim] = claims_in("I was in the library at FİVE.", True)
    assert claim.when.sure == (17 * 60, 17 * 60)


@pytest.mark.parametrize(
    ("earlier", "later", "methods"),
    [
        ("I went home at six and stayed there.", "I was in the pub at nine.", {Method.TWO_PLACES}),
        ("I went home at six and stayed there.", "I was in the pub at five.", set()),
        ("I went home at six.", "I was in the pub at nine.", set()),
        ("I left the office at six and never went back.", "I was in the office at nine.", {Method.DENIED}),
        ("I left the office at six and never went back.", "I was in the pub at nine.", set()),
        ("여섯 시에 집에 갔고 그 뒤로는 안 나갔어요.", "아홉 시에 술집에 있었어요.", {Method.TWO_PLACES}),
    ],
)
def test_a_stay_or_an_absence_lasts_the_evening(earlier, later, methods):
    assert found(earlier, later) == methods


def test_anothers_house_may_be_the_speakers_home_too():
    assert found("I was at home at nine.", "I was at his house at nine.") == set()


@pytest.mark.parametrize("answer", ["부엌이요.", "부엌에요.", "부엌에서요."])
def test_a_korean_place_answers_a_question_by_itself(answer):
    assert found(STUDY, ("아홉 시에는 어디 계셨어요?", answer)) == {Method.TWO_PLACES}


@pytest.mark.parametrize("reply", ["그건 지금 바로 답을 드리기가 좀 어렵네요.", "절로 한숨이 나옵니다."])
def test_a_korean_adverb_is_no_place(reply):
    assert found(STUDY, ("아홉 시에 어디 있었어요?", reply)) == set()
    assert found(STUDY, ("아홉 시에 어디 있었어요?", "바에 있었어요.")) == {Method.TWO_PLACES}


def test_heading_towards_a_place_is_not_being_in_it():
    assert found("별채 쪽으로 걸어갔어요.", "별채에는 들어간 적 없습니다.") == set()
    assert found("별채에 들어갔어요.", "별채에는 들어간 적 없습니다.") == {Method.DENIED}


@pytest.mark.parametrize(("earlier", "later"), [("Yes.", "No."), ("Yes, I did.", "No, I didn't.")])
def test_bare_answers_to_unknown_questions_are_not_compared(earlier, later):
    assert found(earlier, later, models=FakeModels(opposed=[("", "")])) == set()


def test_what_a_question_takes_for_granted_can_be_gone_back_on():
    models = FakeModels(opposed=[("", "")])
    asking, denying = "Would you like to meet my parrot?", "I don't like my parrot."
    assert found(asking, denying, models=models) == {Method.INFERENCE}
    assert found(denying, asking, models=models) == set()
