"""What a suspect does with each kind of line, on a thinly written case and with no text models."""

from dataclasses import replace

import pytest

from studio.engine.interrogation import Question
from studio.game.player_view import player_turn
from studio.schema.ports import ChatReading, ModelError
from studio.schema.terms import QuestionType, State
from tests.builders import ACCUSE, NEUTRAL, WHERE, Interview, ScriptedActor, sent, small_case, speech

ALIBI = "I was in the barn from eight until ten. Bram was with me. We were counting sacks of barley."
MAP = "There is a drawing of the tunnel under my bed. Take it."
TESTIMONY = [
    {
        "id": "alibi",
        "asked": [WHERE],
        "says": ALIBI,
        "claims": [{"where": "barn", "from": "20:00", "to": "22:00"}],
    },
    {"id": "victim", "asked": ["What was he like?"], "says": "A hard man, but he paid on time."},
    {"id": "bram", "asked": ["Tell me about Bram."], "says": "Steady enough, when he is sober."},
    {"id": "brass", "asked": ["Tell me about the brass bell."], "says": "It hangs by the gate."},
    {"id": "silver", "asked": ["Tell me about the silver bell."], "says": "It hangs by the well."},
    {"id": "tunnel", "asked": ["Is there a tunnel under the mill?"], "says": MAP, "grants": ["key"]},
]
CONFESSION = {
    "id": "confession",
    "fact": "You pushed him under the wheel.",
    "says": "I pushed him. He would not let me go.",
    "confession": True,
    "unlock": {"prompted_by": ["direct_accusation"]},
}


class Talk(Interview):
    def __init__(self, **keys):
        actor = keys.pop("actor", None)
        own = {
            "testimony": TESTIMONY,
            "bio": "The miller's widow.",
            "knows": ["You heard the geese at dawn."],
        }
        super().__init__(small_case(**own | keys), actor=actor)

    def say(self, *lines):
        return [self.ask(line, kind=None) for line in lines][-1]


def stock(turn, situation):
    character, state = turn.context.character, turn.context.shown.state
    voice = character.archetype.speech_patterns.get(state)
    return (voice and getattr(voice.reactions, situation)) or getattr(
        character.emotion(state).reactions, situation
    )


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("wat did u do last nite", "alibi"),
        ("where were you", "alibi"),
        ("Why were you counting barley?", "alibi"),
        ("what sort of man was he", "victim"),
        ("And Bram?", "bram"),
        ("Can you play the piano?", None),
        ("Are you fond of tortoises?", None),
        ("How are you?", None),
    ],
)
def test_a_new_question_finds_its_topic_by_its_questions_or_its_answer(line, topic):
    assert Talk().say(line).topic == topic


def test_an_exact_line_beats_an_earlier_one_with_the_same_words():
    asked = {"first": "Did Tom hit Bram?", "second": "Did Bram hit Tom?"}
    talk = Talk(testimony=[{"id": key, "asked": [line], "says": "No."} for key, line in asked.items()])
    assert talk.say("did bram hit tom").topic == "second"


def test_a_follow_up_gets_its_sentence_and_has_no_impact():
    turn = Talk().say(WHERE, "Thank you.", "Who else was there?")
    assert (turn.topic, turn.reply, turn.after.meter.value) == ("alibi", "Bram was with me.", 3)


def test_a_follow_up_that_the_answer_does_not_hold_gets_no_more():
    turn = Talk().say(WHERE, "Was it cold in there?")
    assert (turn.topic, turn.reply in stock(turn, "no_more")) == ("alibi", True)


@pytest.mark.parametrize("line", [WHERE, "remind me, where were you last night"])
def test_a_real_repeat_is_noticed(line):
    turn = Talk().say(WHERE, "What was he like?", line)
    assert turn.reply.startswith(stock(turn, "again"))


def test_a_question_about_one_person_never_gets_the_topic_about_another():
    cleo = {"name": "Cleo Fenn", "archetype": "miller", "bio": "The painter."}
    turn = Talk(files={"cases/mill/suspects/cleo.yaml": cleo}).say("Tell me about the painter.")
    assert turn.topic is None


@pytest.mark.parametrize(
    ("line", "situation"),
    [
        ("Good morning.", "greeting"),
        ("thanks", "thanks"),
        ("Sorry about that.", "apology"),
        ("ok bye", "farewell"),
    ],
)
def test_small_talk_is_answered_in_kind(line, situation):
    turn = Talk().say(line)
    assert (turn.context.type, turn.topic, turn.after.meter.value) == (QuestionType.SMALL_TALK, None, 0)
    assert turn.reply in stock(turn, situation)


@pytest.mark.parametrize(
    ("line", "situation"), [("Talk, or you'll hang", "insult"), ("You killed him.", "accusation")]
)
def test_a_threat_or_an_accusation_is_met_as_one(line, situation):
    turn = Talk().say(line)
    assert (turn.context.type, turn.reply.startswith(stock(turn, situation))) == (ACCUSE, True)


def test_an_accusation_in_other_words_gets_the_written_denial():
    denial = {"id": "denial", "asked": ["You killed him."], "says": "Never in my life."}
    assert Talk(testimony=[*TESTIMONY, denial]).say("just admit it, it was you all along").topic == "denial"


def test_evidence_that_is_named_is_offered_only_while_it_is_held_and_not_yet_shown():
    talk = Talk()
    named = talk.say("Are these boots yours?")
    assert ([item.id for item in player_turn(named).mentioned], named.after.presented) == (["boots"], ())
    assert named.reply.startswith(stock(named, "evidence"))
    assert talk.say("Is this key yours?").mentioned == []
    talk.ask(present=["boots"])
    assert talk.say("Are these boots yours?").mentioned == []


@pytest.mark.parametrize(
    "line", ["you weren't in the yard at nine, were you", "word is you were in the yard at nine"]
)
def test_a_leading_question_or_hearsay_catches_nothing(line):
    assert Talk().say(WHERE, line).contradictions == ()


@pytest.mark.parametrize(("choice", "place"), [("yes", 0), ("the first", 0), ("The second one.", 1)])
def test_two_topics_that_fit_alike_are_asked_about_and_then_settled(choice, place):
    talk = Talk()
    unclear = talk.say("Tell me about the bell")
    options = unclear.after.thread.options
    assert (unclear.topic, unclear.after.meter.value, set(options)) == (None, 0, {"brass", "silver"})
    assert "the brass bell" in unclear.reply and "the silver bell" in unclear.reply
    assert talk.say(choice).topic == options[place]


def test_a_clue_is_not_given_on_a_guess_and_asking_back_gives_nothing_away():
    talk = Talk()
    for line in ("Any other way out of the mill?", "and then?", "Is there a cellar?"):
        turn = talk.say(line)
        assert (turn.granted, "tunnel" in turn.reply) == ([], False)
    assert Talk().say("is there any tunnel under this mill").granted == ["key"]


def test_after_two_misses_they_offer_a_harmless_subject():
    talk = Talk()
    first, second = talk.say("Can you play the piano?"), talk.say("Do you keep bees?")
    assert (first.reply in stock(first, "unknown"), "where I was" in second.reply) == (True, True)
    assert (second.after.meter.value, talk.say("yes").topic) == (0, "alibi")


@pytest.mark.parametrize(
    ("line", "reply"),
    [("Who are you?", "I'm the miller's widow."), ("Did you hear the geese?", "I heard the geese at dawn.")],
)
def test_the_bio_and_what_they_know_are_said_in_the_first_person(line, reply):
    turn = Talk().say(line)
    assert (turn.topic, turn.reply.startswith(reply)) == (None, True)


def test_what_they_know_is_not_said_while_it_gives_a_secret_away():
    secret = {"id": "geese", "fact": "You stole the geese.", "tells": ["geese"]}
    assert "geese" not in Talk(secrets=[secret]).say("Did you hear the geese?").reply


def test_a_pinned_type_always_has_its_impact():
    assert Talk().ask("Can you play the piano?", NEUTRAL).after.meter.value == 3


def test_fifteen_civil_lines_leave_an_innocent_short_of_defensive():
    talk = Talk()
    lines = (
        "Good evening.|Who are you?|Where were you?|Who else was there?|Can anyone confirm that?|"
        "What was he like?|"
        "Did you get on?|Tell me about Bram.|Does he drink?|Did you hear anything?|Who do you think did it?|"
        "When did you last see him?|Who inherits?|Are you sure?|Thank you."
    )
    states = [talk.ask(line, kind=None, after=None).context.shown.state for line in lines.split("|")]
    assert max(state.rank for state in states) < State.DEFENSIVE.rank


def test_once_they_have_confessed_they_neither_deny_nor_lie_nor_evade():
    lie = {**TESTIMONY[0], "lie": True}
    talk = Talk(guilty=True, secrets=[CONFESSION], testimony=[lie])
    before, _, again = talk.say(WHERE), talk.say("You killed him."), talk.say("You murderer!")
    assert again.reply in stock(again, "confessed")
    assert "barn" not in talk.say(WHERE).reply
    assert ["tactic" in [layer.kind for layer in t.context.composition.layers] for t in (before, again)] == [
        True,
        False,
    ]


def test_a_model_is_told_of_a_follow_up_and_is_not_made_to_pad_it():
    turn = Talk(actor=ScriptedActor(speech(), "Only Bram.")).say(WHERE, "Who else was there?")
    assert (turn.reply, turn.reply_result.shown.validation.passed) == ("Only Bram.", True)
    assert "Answer their question directly, from this: Bram was with me." in sent(turn)
    assert "Length:" not in sent(turn)


def test_a_replay_and_a_branch_read_each_line_after_the_same_talk():
    talk = Talk()
    talk.say(WHERE, "Who else was there?")
    talk.replay(small_case(testimony=TESTIMONY[::-1]))
    assert [row.outcome.topic for row in talk.turns] == ["alibi", "alibi"]
    talk.reroll(0, topic="victim")
    assert talk.turns[1].outcome.topic != "alibi"


class ScriptedReader:
    label = "Scripted"

    def __init__(self, reading):
        self.reading, self.requests = reading, []

    async def read(self, request):
        self.requests.append(request)
        if isinstance(self.reading, Exception):
            raise self.reading
        return self.reading


def read_by(reading, **keys):
    talk, reader = Talk(**keys), ScriptedReader(reading)
    talk.model_set = replace(talk.model_set, reader=reader)
    return talk, reader


def test_a_chat_models_reading_is_played_and_replayed_with_no_second_call():
    talk, reader = read_by(ChatReading(NEUTRAL, "victim", False), secrets=[CONFESSION])
    assert talk.say("Can you play the piano?").topic == "victim"
    talk.replay(small_case(testimony=TESTIMONY))
    assert (talk.turns[0].outcome.topic, len(reader.requests)) == ("victim", 1)
    assert "wheel" not in repr(reader.requests[0]) and "pushed" not in repr(reader.requests[0])


def test_a_written_question_needs_no_chat_model():
    talk, reader = read_by(ChatReading(NEUTRAL, "victim", False))
    assert (talk.say(WHERE).topic, reader.requests) == ("alibi", [])


def test_the_local_reading_stands_if_the_chat_model_fails():
    turn = read_by(ModelError("It is down."))[0].say("where were u")
    assert (turn.topic, "It is down." in turn.prepared.reading.reader_fault) == ("alibi", True)


@pytest.mark.parametrize(
    "line", ["", "*waits*", "?" * 4000, "ㅋㅋㅋ", "어디 있었어요?", "{{NAME}} <b>", "\ud83d", "a " * 2000]
)
def test_any_line_can_be_read(line):
    assert Talk().ask(line, kind=None, present=["boots"]).context.question == Question(line, ("boots",), 0)
