"""Topics, the evidence that breaks them, and the secrets that come out."""

import pytest

from studio.schema.problems import StudioError, UnknownName
from tests.builders import (
    ACCUSE,
    ALIBI,
    DEBT,
    SYMPATHISE,
    WHERE,
    Interview,
    ScriptedActor,
    memory,
    sent,
    small_case,
    speech,
    tuning,
)

DOOR = {
    "id": "door",
    "asked": ["Who locked the cellar door?"],
    "says": "I did, as always.",
    "grants": ["key"],
}
RETRACTED = f"{ALIBI['says']} {ALIBI['when_broken']}"


def interview_with(*entries, **keys):
    return Interview(small_case(testimony=list(entries or (ALIBI, DOOR)), **keys))


def with_secret(unlock, **start):
    content = small_case(testimony=[ALIBI, DOOR], secrets=[{**DEBT, "unlock": unlock}], temper={"gain": 0})
    return Interview(content, **start)


@pytest.mark.parametrize(
    ("words", "topic"),
    [(WHERE, "alibi"), ("Was the cellar door locked?", "door"), ("Do you like herring?", None)],
)
def test_the_topic_is_the_best_match(words, topic):
    assert interview_with().ask(words).topic == topic


def test_an_exact_line_wins_whatever_the_threshold():
    interview = interview_with(files=tuning(topic_threshold=1))
    assert interview.ask("Was the cellar door locked?").topic is None
    assert interview.ask("who locked the cellar door").topic == "door"


def test_a_pinned_topic_wins_over_the_words():
    assert interview_with().ask(WHERE, topic="door").topic == "door"


def test_an_unknown_pinned_topic_is_named():
    with pytest.raises(UnknownName, match="no topic “dor”"):
        interview_with().ask(topic="dor")


def test_evidence_raises_a_topic_only_if_the_words_raise_none():
    interview = interview_with(ALIBI, {**DOOR, "raised_by": ["sack"]})
    assert [interview.ask(words, present=["sack"]).topic for words in ("", WHERE)] == ["door", "alibi"]


def test_testimony_counts_as_given_whatever_the_reply():
    interview = interview_with()
    interview.ask(WHERE, reply="Lovely weather.")
    assert interview.ask(topic="door", reply="Lovely weather.").granted == ["key"]
    assert interview.state.given == ("alibi", "door")
    (claim,) = interview.state.statements[0].claims
    assert (claim.where[0].name, claim.when.sure) == ("loft", (20 * 60, 22 * 60))


def test_only_available_evidence_can_be_presented():
    interview = interview_with()
    with pytest.raises(StudioError, match="“key” is not available"):
        interview.ask(present=["key"])
    interview.ask(topic="door")
    assert interview.ask(present=["key"]).after.presented == ("key",)


def test_a_start_makes_evidence_available_but_does_not_present_it():
    interview = Interview(evidence=["key"])
    assert ("key" in interview.available, interview.state.presented) == (True, ())


def test_evidence_after_the_testimony_is_a_confrontation_and_takes_over_the_topic():
    interview = interview_with()
    interview.ask(WHERE)
    turn = interview.ask(DOOR["asked"][0], present=["boots"])
    (caught,) = turn.contradictions
    assert (caught.kind, caught.confidence, caught.evidence, caught.earlier_turn) == (
        "confrontation",
        1,
        "boots",
        1,
    )
    assert (turn.topic, turn.granted) == ("alibi", [])
    assert turn.reply.endswith(ALIBI["when_broken"])


def test_other_evidence_breaks_nothing():
    interview = interview_with()
    interview.ask(WHERE)
    turn = interview.ask(present=["sack"])
    assert (turn.contradictions, turn.after.broken) == ((), ())


@pytest.mark.parametrize(("before", "with_it"), [(["boots"], []), ([], ["boots"])])
def test_a_story_that_was_never_told_is_heard_before_it_is_taken_back(before, with_it):
    interview = interview_with()
    assert interview.ask(present=before).after.broken == ()
    turn = interview.ask(WHERE, present=with_it)
    assert (turn.reply, turn.after.broken, turn.contradictions) == (RETRACTED, ("alibi",), ())
    assert interview.suspicion == 6
    assert sent(turn).index(ALIBI["says"]) < sent(turn).index(ALIBI["when_broken"])
    assert ALIBI["says"] not in interview.ask(WHERE).reply


def test_a_story_with_no_line_for_its_breaking_is_still_heard():
    interview = Interview(small_case(testimony=[ALIBI | {"when_broken": {}}]))
    assert interview.ask(WHERE, present=["boots"]).reply == ALIBI["says"]


@pytest.mark.parametrize(("reply", "origin"), [(ALIBI["when_broken"], "stand-in"), (RETRACTED, "model")])
def test_a_model_must_tell_the_story_too_and_is_not_held_to_it(reply, origin):
    interview = Interview(small_case(testimony=[ALIBI]), actor=ScriptedActor(reply))
    turn = interview.ask(WHERE, present=["boots"])
    assert (turn.reply, turn.reply_result.shown.origin) == (RETRACTED, origin)
    assert interview.ask(reply="I was in the yard at nine.").contradictions == ()


def test_a_story_that_a_secret_has_replaced_is_never_started_on():
    interview = interview_with(ALIBI, secrets=[{**DEBT, "replaces": ["alibi"]}])
    interview.ask(present=["sack", "boots"])
    assert [ALIBI["says"] in interview.ask(WHERE).reply for _ in range(2)] == [False, False]


@pytest.mark.parametrize("actor", [None, ScriptedActor(DEBT["says"])])
@pytest.mark.parametrize("entry", [DOOR, ALIBI])
def test_a_reveal_does_not_swallow_testimony_that_the_game_goes_on_from(entry, actor):
    interview = Interview(small_case(testimony=[entry], secrets=[DEBT]), actor=actor)
    turn = interview.ask(topic=entry["id"], present=["sack"])
    assert (turn.reply, turn.granted) == (f"{entry['says']} {DEBT['says']}", entry.get("grants", []))


def test_testimony_that_a_reveal_takes_the_place_of_is_not_on_record():
    denial = {"id": "denial", "says": "I never set foot in the barn."}
    interview = interview_with(denial, secrets=[DEBT])
    assert interview.ask(topic="denial", present=["sack"]).reply == DEBT["says"]
    assert [statement for statement in interview.state.statements if statement.topic] == []
    assert not interview.ask(topic="denial").context.answer.repeated


def test_it_stays_broken_and_is_caught_once():
    interview = interview_with()
    interview.ask(WHERE)
    interview.ask(present=["boots"])
    turn = interview.ask(WHERE, present=["ticket"])
    assert (turn.contradictions, interview.suspicion) == ((), 3 * 3 + 15)
    assert turn.reply.endswith(ALIBI["when_broken"])


@pytest.mark.parametrize("present", [["boots"], ["ticket"], ["boots", "ticket"]])
def test_each_piece_of_evidence_can_have_its_own_climbdown(present):
    lines = {"boots": "I went wading.", "ticket": "I took the ferry."}
    interview = interview_with({**ALIBI, "when_broken": lines})
    interview.ask(WHERE)
    turn = interview.ask(present=present)
    assert turn.contradictions[0].evidence == present[-1]
    assert turn.reply.endswith(lines[present[-1]])


def test_a_secret_needs_all_its_conditions():
    interview = with_secret({"topics": ["door"], "broken": ["alibi"], "evidence": ["sack"]})
    steps = [{"present": ["sack"]}, {"topic": "alibi"}, {"present": ["boots"]}, {"topic": "door"}, {}]
    assert [interview.ask(**step).unlocked for step in steps] == [[], [], [], ["debt"], []]


@pytest.mark.parametrize(("suspicion", "unlocked"), [(39.9, []), (40, ["debt"]), (60, ["debt"]), (60.1, [])])
def test_a_secret_can_take_pressure_or_trust(suspicion, unlocked):
    assert (
        with_secret({"min_suspicion": 40, "max_suspicion": 60}, suspicion=suspicion).ask().unlocked
        == unlocked
    )


@pytest.mark.parametrize(
    ("present", "unlocked"),
    [(["sack", "boots"], ["debt"]), (["sack", "ticket"], ["debt"]), (["sack"], []), (["boots"], [])],
)
def test_any_lists_alternatives(present, unlocked):
    interview = with_secret(
        {"evidence": ["sack"], "any": [{"evidence": ["boots"]}, {"evidence": ["ticket"]}]}
    )
    assert interview.ask(present=present).unlocked == unlocked


@pytest.mark.parametrize(
    ("prompter", "step"),
    [("door", {"topic": "door"}), ("ticket", {"present": ["ticket"]}), ("sympathetic", {"kind": SYMPATHISE})],
)
def test_prompted_by_must_hold_on_this_very_turn(prompter, step):
    interview = with_secret({"evidence": ["sack"], "prompted_by": [prompter]})
    steps = [step, {"present": ["sack"]}, step]
    assert [interview.ask(**keys).unlocked for keys in steps] == [[], [], ["debt"]]


def test_a_secret_with_no_conditions_never_unlocks():
    assert with_secret({}, suspicion=100).ask(WHERE, ACCUSE, present=["boots", "sack"]).unlocked == []


def test_one_secret_opens_the_next_and_grants_its_evidence():
    sequel = {"id": "loan", "says": "Bram lent it.", "unlock": {"secrets": ["debt"]}, "grants": ["key"]}
    interview = interview_with(secrets=[sequel, DEBT])
    turn = interview.ask(present=["sack"])
    assert (turn.unlocked, turn.granted) == (["debt", "loan"], ["key"])
    assert turn.reply == f"{DEBT['says']} Bram lent it."


@pytest.mark.parametrize(("evidence", "line"), [("sack", DEBT["says"]), ("boots", RETRACTED)])
class TestScriptedLines:
    def play(self, evidence, actor):
        rules = {"vocabulary_override": {"required": ["lawyer"], "forbidden": ["guineas", "cousin"]}}
        panic = {
            **memory(evidence=[evidence], priority=5000),
            "behavior_override": {"mindset": "Say nothing at all.", **rules},
        }
        content = small_case(testimony=[ALIBI], secrets=[DEBT], memories={"panic": panic})
        return Interview(content, actor=actor).ask(WHERE * (evidence == "boots"), present=[evidence])

    def test_outrank_every_layer_and_lift_the_word_range(self, evidence, line):
        turn = self.play(evidence, ScriptedActor(line))
        (attempt,) = turn.reply_result.attempts
        assert (attempt.validation.passed, turn.context.word_range) == (True, None)
        layers, closing = attempt.prompt.messages[-1].content.split("# Your reply\n")
        assert "Say nothing at all." in layers and line[-20:] in closing
        assert "Length:" not in sent(turn)

    def test_stand_in_when_no_attempt_delivers_them(self, evidence, line):
        turn = self.play(evidence, ScriptedActor(speech()))
        assert [attempt.origin for attempt in turn.reply_result.attempts] == ["model"] * 4 + ["stand-in"]
        assert turn.reply == turn.after.history[-1].reply == line


def test_a_secret_that_is_out_replaces_the_story_that_covered_it():
    interview = Interview(small_case(testimony=[ALIBI], secrets=[{**DEBT, "replaces": ["alibi"]}]))
    assert ALIBI["says"] in interview.ask(WHERE).reply
    interview.ask(present=["sack"])
    again = interview.ask(WHERE)
    assert again.reply.endswith(DEBT["says"])
    assert (again.unlocked, again.context.word_range) == ([], None)
    assert ALIBI["says"] not in again.reply_result.shown.prompt.messages[-1].content


@pytest.mark.parametrize(
    "granter",
    [
        {"testimony": [{**DOOR, "grants": ["map"]}]},
        {"testimony": [DOOR], "secrets": [{**DEBT, "unlock": {"topics": ["door"]}, "grants": ["map"]}]},
    ],
)
@pytest.mark.parametrize(("said", "held"), [({}, False), ({"available": True}, True)])
def test_evidence_that_is_granted_is_locked_until_then_unless_it_says_otherwise(granter, said, held):
    evidence = [{"id": "map", **said}, {"id": "boots"}, {"id": "key", "available": False}]
    interview = Interview(small_case(case={"evidence": evidence}, **granter))
    assert interview.available == ["map"] * held + ["boots"]
    assert ("map" in interview.ask(topic="door").granted) is not held
    assert "map" in interview.available


def test_evidence_that_another_suspect_has_yielded_is_not_gained_again():
    bram = {"name": "Bram Holt", "archetype": "miller", "testimony": [DOOR]}
    interview = interview_with(files={"cases/mill/suspects/bram.yaml": bram})
    assert interview.ask(topic="door").granted == ["key"]
    interview.suspect = "bram"
    assert interview.ask(topic="door").granted == []
