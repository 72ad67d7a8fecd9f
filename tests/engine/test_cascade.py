"""How the layers stack, and which of them gets its way."""

import pytest

from studio.schema.terms import State
from tests.builders import ALIBI, WHERE, Interview, memory, sent, small_case, tuning, word_rules

SHORT = {"quality_adjustments": {"word_count_override": {"min": 10, "max": 25}}}


def composed(words="The wheel?", mood=None, **keys):
    return Interview(small_case(**keys), mood=mood).ask(words).context.composition


def stack(composition):
    return [(layer.name, layer.priority) for layer in composition.layers]


def toned(tone, **keys):
    return {**keys, "behavior_override": {"tone": tone, "mindset": f"You feel {tone}."}}


def test_the_six_default_priorities():
    files = {
        "skills/emotions/c.yaml": {"name": "DEFENSIVE", "type": "emotion"},
        "skills/tactics/t.yaml": {"name": "guilty-evasion", "type": "tactic"},
        "skills/memories/t.yaml": {"name": "contradiction-template", "type": "contradiction-memory"},
    }
    memories = {"grief": {"type": "relationship-memory"}, "panic": memory("wheel")}
    interview = Interview(
        small_case(guilty=True, testimony=[ALIBI], memories=memories, files=files), mood="DEFENSIVE"
    )
    interview.ask(WHERE)
    assert stack(interview.ask("The wheel?", present=["boots"]).context.composition) == [
        ("contradiction-2", 1000),
        ("panic", 100),
        ("grief", 50),
        ("guilty-evasion", 10),
        ("DEFENSIVE", 5),
        ("miller", 1),
    ]


def test_a_files_own_priority_wins_over_the_tuning():
    composition = composed(
        archetype={"priority": 70},
        memories={"grief": {"priority": 0}, "panic": memory("wheel")},
        files=tuning(priorities={"evidence": 7, "archetype": 2}),
    )
    assert stack(composition) == [
        ("miller", 70),
        ("innocent-detail", 10),
        ("panic", 7),
        ("COOPERATIVE", 5),
        ("grief", 0),
    ]


def test_on_a_tie_the_later_activated_wins():
    memories = {
        "newer": toned("cold", **memory("sluice")),
        "older": toned("hot", **memory("wheel", duration_turns=2)),
        "always": toned("flat", priority=100),
    }
    interview = Interview(small_case(memories=memories))
    interview.ask("The wheel?")
    composition = interview.ask("The sluice?").context.composition
    assert [entry.given.value for entry in composition.settings["tone"]] == ["cold", "hot", "flat"]


def test_the_highest_value_is_sent_and_the_losers_are_remembered():
    content = small_case(
        archetype={"speech_patterns": {"COOPERATIVE": {"tone": "dusty"}}},
        memories={"grief": toned("hollow"), "panic": toned("shrill", **memory("wheel"))},
    )
    turn = Interview(content).ask("The wheel?")
    settings = [(entry.layer.name, entry.given.value) for entry in turn.context.composition.settings["tone"]]
    assert settings == [("panic", "shrill"), ("grief", "hollow"), ("miller", "dusty")]
    assert [line for line in sent(turn).splitlines() if line.startswith("Tone:")] == ["Tone: shrill"]


def test_mindsets_stack_highest_first():
    memories = {
        "high": toned("shrill", **memory("wheel", priority=200, duration_turns=2)),
        "low": toned("hollow", **memory("sluice")),
    }
    interview = Interview(small_case(memories=memories))
    interview.ask("The wheel?")
    told = sent(interview.ask("The sluice?"))
    assert told.index("You feel shrill.") < told.index("You feel hollow.")


def test_lists_are_unions():
    memories = {
        "grief": {
            "vocabulary_additions": ["flour", "brother"],
            "forbidden": ["Whistling"],
            **word_rules(forbidden=["glad"]),
        },
        "panic": {**memory("wheel"), "forbidden": ["Whistling", "Humming"], **word_rules(forbidden=["calm"])},
    }
    turn = Interview(small_case(memories=memories)).ask("The wheel?")
    composition = turn.context.composition
    assert (sorted(composition.vocabulary), composition.forbidden) == (["brother", "flour"], ("calm", "glad"))
    assert (sent(turn).count("Whistling"), sent(turn).count("Humming")) == (1, 1)


@pytest.mark.parametrize(
    ("higher", "lower", "required", "forbidden"),
    [
        ({"required": ["lawyer"]}, {"forbidden": ["Lawyers"]}, ("lawyer",), ()),
        ({"forbidden": ["lawyer"]}, {"required": ["lawyer", "priest"]}, ("priest",), ("lawyer",)),
        ({"forbidden": ["sir"]}, {"required": ["sir/madam"]}, ("madam",), ("sir",)),
        ({"required": ["sir/madam"]}, {"forbidden": ["sir"]}, ("sir/madam",), ()),
    ],
)
def test_a_word_both_required_and_forbidden_goes_the_higher_layers_way(higher, lower, required, forbidden):
    memories = {"low": word_rules(**lower), "high": {**memory("wheel"), **word_rules(**higher)}}
    turn = Interview(small_case(memories=memories)).ask("The wheel?")
    assert (turn.context.composition.required, turn.context.composition.forbidden) == (required, forbidden)
    assert f"Use at least one of: “{required[0]}”\n" in sent(turn)
    assert ("Do not say" in sent(turn)) is bool(forbidden)


def test_a_forbidden_word_leaves_the_vocabulary():
    assert composed(memories={"m": word_rules(forbidden=["flour"])}).vocabulary == ()


def test_a_memory_can_take_the_archetypes_words_away():
    dazed = {"vocabulary_strategy": {"preserve_archetype": False}, "vocabulary_additions": ["dark"]}
    assert composed(memories={"dazed": dazed}).vocabulary == ("dark",)


@pytest.mark.parametrize(
    ("keys", "tactic"),
    [
        ({"guilty": True}, "guilty-evasion"),
        ({}, "innocent-detail"),
        ({"guilty": True, "tactic": "innocent-detail"}, "innocent-detail"),
    ],
)
def test_guilt_picks_the_tactic_unless_the_suspect_names_one(keys, tactic):
    assert composed(**keys).layers[0].name == tactic


def test_a_voice_lies_just_above_the_archetype_but_its_range_beats_the_emotions():
    composition = composed(
        archetype={"speech_patterns": {"COOPERATIVE": {"tone": "dusty"}}},
        voice={
            "word_count": [3, 9],
            "vocabulary": ["aye"],
            "speech_patterns": {"COOPERATIVE": {"tone": "curt"}},
        },
    )
    assert [layer.kind for layer in composition.layers] == ["tactic", "emotion", "voice", "archetype"]
    assert (composition.word_range, composition.value("tone")) == ((3, 9), "curt")
    assert composition.vocabulary == ("aye", "flour")


def test_an_override_beats_both():
    composition = composed(voice={"word_count": [3, 9]}, memories={"m": {**memory("wheel"), **SHORT}})
    assert [entry.given.value for entry in composition.settings["word_count"]] == [(10, 25), (3, 9), (40, 80)]


@pytest.mark.parametrize(
    ("language", "ranges"),
    [("en", [(40, 80), (30, 60), (15, 40), (10, 30)]), ("ko", [(30, 60), (22, 45), (11, 30), (7, 22)])],
)
def test_each_state_has_its_word_range(language, ranges):
    assert [composed(mood=state, language=language).word_range for state in State] == ranges


@pytest.mark.parametrize(
    ("override", "expected"),
    [
        ({"min": 20, "max": 40}, (15, 30)),
        ([10, 30], (7, 22)),
        ({"en": [20, 40], "ko": [8, 12]}, (8, 12)),
        ({"en": [20, 40]}, (15, 30)),
    ],
)
def test_an_override_is_scaled_for_korean_unless_it_gives_its_own(override, expected):
    memories = {"m": {"quality_adjustments": {"word_count_override": override}}}
    assert composed(language="ko", memories=memories).word_range == expected


def test_an_emotion_variant_replaces_the_shared_one_for_its_suspect():
    files = {"skills/emotions/icy.yaml": {"name": "icy", "type": "emotion", "state": "AGGRESSIVE"}}
    composition = composed(mood=State.AGGRESSIVE, emotions=["icy"], files=files)
    assert (stack(composition)[1], composition.word_range) == (("icy", 5), (10, 30))
