"""The preview composes a chosen context just as a turn would."""

import pytest

from studio.analysis.preview.context import preview_context
from studio.engine.prompt import write_prompt
from studio.engine.prompt_lines import joined
from studio.schema.problems import UnknownName
from studio.schema.terms import State
from tests.builders import ALIBI, Interview, memory, small_case


def test_it_is_the_prompt_of_a_turn_without_the_question():
    content = small_case(memories={"panic": memory("wheel", force_state="DEFENSIVE")})
    preview = write_prompt(preview_context(content, "ada", memories=["panic"]))
    real = Interview(content).ask("The wheel?").reply_result.shown.prompt
    assert (preview.standing, preview.direction, preview.question) == (real.standing, real.direction, ())


@pytest.mark.parametrize(("mood", "suspicion"), list(zip(State, (0, 26, 51, 76), strict=True)))
def test_a_chosen_mood_comes_with_the_start_of_its_band(mood, suspicion):
    context = preview_context(small_case(), "ada", mood)
    assert (context.shown.state, context.state.meter.value) == (mood, suspicion)


def test_a_witness_gets_the_mood_but_no_suspicion():
    context = preview_context(small_case(role="witness"), "ada", State.AGGRESSIVE)
    assert (context.shown.state, context.state.meter.value) == (State.AGGRESSIVE, 0)


def test_guilt_can_be_tried_out():
    assert preview_context(small_case(), "ada", guilty=True).composition.layers[0].name == "guilty-evasion"


@pytest.mark.parametrize(("testimony", "quoted"), [([ALIBI], ALIBI["says"]), ([], "…")])
def test_the_contradiction_template_is_shown_filled_in(testimony, quoted):
    context = preview_context(small_case(testimony=testimony), "ada", memories=["contradiction-template"])
    direction = joined(write_prompt(context).direction)
    assert (f'"{quoted}"' in direction, "{{" in direction) == (True, False)


@pytest.mark.parametrize(("suspect", "memories"), [("adda", []), ("ada", ["adda"])])
def test_an_unknown_name_is_refused(suspect, memories):
    with pytest.raises(UnknownName, match="“adda”"):
        preview_context(small_case(), suspect, memories=memories)
