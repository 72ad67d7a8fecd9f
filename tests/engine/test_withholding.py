"""What a suspect's own files give away is listed, and is kept from the actor until it is out."""

import pytest

from studio.analysis.checks import review
from studio.schema.validator import CheckName
from tests.builders import DEBT, Interview, ScriptedActor, sent, small_project

CONFESSION = {"id": "deed", "says": "I did it.", "confession": True, "unlock": {"evidence": ["sack"]}}
KEPT = "You were born by the weir."


def project_with(place, sentence, **keys):
    text = f"{KEPT} {sentence}"
    places = {
        "background": {"background": text},
        "knows": {"knows": [text]},
        "voice": {"voice": {"definition": text}},
        "memory": {"memories": {"worry": {"behavior_override": {"mindset": text}}}},
    }
    return small_project(guilty=True, secrets=[DEBT, CONFESSION], **places[place], **keys)


def exposures(project):
    return [problem for problem in review(project) if problem.code == "exposed-secret"]


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        *(
            (place, "Nobody knows of the ninety guineas.")
            for place in ("background", "knows", "voice", "memory")
        ),
        ("background", "You killed him."),
        ("knows", "It was you who pushed Tom into the river."),
        ("background", "Ada strangled Tom Reed."),
        ("background", "Poisoned him for the mill."),
        ("background", "Nobody knows that you killed him."),
        ("background", "Nobody must find out you killed him."),
        ("background", "Last night she murdered Tom."),
        ("background", "Secretly murdered Tom."),
        ("background", "After killing Tom, you went home."),
        ("background", "그를 죽인 뒤 집에 갔다."),
        ("voice", "You killed him."),
        ("knows", "당신이 그를 죽였습니다."),
    ],
)
def test_it_is_named_and_withheld_until_the_secret_is_out(place, sentence):
    project = project_with(place, sentence)
    (problem,) = exposures(project)
    assert sentence in problem.message and problem.source.line > 1
    interview = Interview(project.content("mill"), actor=ScriptedActor())
    locked, out = sent(interview.ask()), sent(interview.ask(present=["sack"]))
    assert (KEPT in locked, sentence in locked, sentence in out) == (True, False, True)


@pytest.mark.parametrize(
    "sentence",
    ["You did not kill him.", "Bram thinks you killed him.", "You killed the rats.", "You had ninety sheep."],
)
def test_what_gives_nothing_away_reaches_the_actor(sentence):
    project = project_with("background", sentence)
    assert exposures(project) == []
    assert sentence in sent(Interview(project.content("mill"), actor=ScriptedActor()).ask())


def test_a_withheld_sentence_does_not_excuse_the_same_words_in_a_reply():
    secret = {"id": "will", "fact": "You forged the second will at the bank."}
    project = small_project(secrets=[secret], knows=[secret["fact"]])
    turn = Interview(project.content("mill")).ask(reply="I forged the second will at the bank.")
    assert turn.reply_result.shown.validation.failed(CheckName.LEAK)


def test_a_cover_does_not_bring_its_own_tell():
    project = small_project(secrets=[DEBT | {"cover": "Say you are well off. Never mention ninety guineas."}])
    prompt = sent(Interview(project.content("mill"), actor=ScriptedActor()).ask("What did you owe Tom?"))
    assert ("well off" in prompt, "ninety" in prompt, len(exposures(project))) == (True, False, 1)
