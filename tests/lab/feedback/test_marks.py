"""Marks: keeping them, setting them against the validator, and evaluating them again."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from studio.lab.evaluation.agreement import agreements, when_marked
from studio.lab.evaluation.replies import suspect_context, validate_row
from studio.lab.evaluation.rows import ReplyRow, read_rows
from studio.lab.feedback.marks import MARKS_FILE, key_of, load_marks, mark_of, remove_mark, save_mark
from studio.schema.problems import StudioError
from studio.schema.terms import State
from tests.builders import (
    ACCUSE,
    DEBT,
    WORK,
    Interview,
    ScriptedActor,
    ScriptedJudge,
    full_answers,
    memory,
    model_set,
    small_project,
    speech,
)

LEAK = speech(opening="Flour and ninety guineas")


def marked(interview, good):
    playthrough = interview.playthrough
    return mark_of(playthrough.turns("ada"), playthrough.opening("ada"), good)


def evaluated(row, project):
    async def evaluate():
        context = await suspect_context(row, project, model_set())
        return context, await validate_row(row, context, model_set())

    return asyncio.run(evaluate())


def test_a_mark_is_kept_changed_and_taken_back(tmp_path):
    interview = Interview()
    first = interview.ask("Who?")
    save_mark(tmp_path, marked(interview, True))
    second = interview.ask("Why?")
    save_mark(tmp_path, marked(interview, True))
    save_mark(tmp_path, marked(interview, False))
    assert [(m.key, m.good) for m in load_marks(tmp_path)] == [(key_of(first), True), (key_of(second), False)]
    remove_mark(tmp_path, key_of(first))
    assert [(row.question, row.good) for row in read_rows(tmp_path / MARKS_FILE, ReplyRow)] == [
        ("Why?", False)
    ]


def test_a_mark_keeps_the_verdict_and_whether_it_was_judged():
    content = small_project(testimony=full_answers(WORK)).content("mill")
    interview = Interview(content, actor=ScriptedActor(), judge=ScriptedJudge((90, 90, 90, 90)))
    interview.ask()
    judged = marked(interview, False)
    interview.ask(WORK, reply="Flour.")
    checked = marked(interview, False)
    assert [(m.passed, m.judged, bool(m.failures)) for m in (judged, checked)] == [
        (True, True, False),
        (False, False, True),
    ]


def test_judged_and_unjudged_verdicts_have_a_figure_each():
    pairs = [(True, True)] * 10 + [(False, False)] * 7 + [(True, False)] * 2 + [(False, True)]
    rows = [ReplyRow(reply="Hm.", good=good, passed=passed, judged=True) for good, passed in pairs]
    rows += [ReplyRow(reply="Hm.", good=False, passed=True), ReplyRow(reply="Hm.", good=True)]
    judged, checked = agreements(when_marked(rows), 0.85)
    assert (judged.rows, judged.right, judged.met) == (20, 0.85, True)
    assert judged.kappa == pytest.approx((0.85 - 0.51) / 0.49)
    assert [verdict.number for verdict in judged.disagreements] == [18, 19, 20]
    assert (checked.rows, checked.right, checked.met) == (1, 0, False)


def test_a_marked_reply_is_evaluated_after_the_turns_that_led_to_it(tmp_path):
    project = small_project(secrets=[DEBT], memories={"wheel": memory("wheel")})
    interview = Interview(project.content("mill"), suspicion=5, setting={"approach": "bad_cop"})
    for question in ({"reply": LEAK}, {"present": ["sack"]}, {"words": "The wheel!", "kind": ACCUSE}):
        interview.ask(**question)
        save_mark(tmp_path, marked(interview, True))
    interview.ask("Again?", reply=LEAK)
    save_mark(tmp_path, marked(interview, True))
    turns, marks = interview.playthrough.turns("ada"), load_marks(tmp_path)
    for turn, mark in zip(turns, marks, strict=True):
        context, validation = evaluated(mark, project)
        assert (context.state, validation) == (turn.context.state, turn.reply_result.shown.validation)
    assert ["locked secret" in " ".join(mark.failures) for mark in marks] == [True, False, False, False]


def test_the_marked_state_holds_when_the_rules_now_lead_to_another():
    row = ReplyRow(suspect="ada", state="AGGRESSIVE", question="Hm?", reply="No!", start={"suspicion": 0})
    assert evaluated(row, small_project())[0].shown.state is State.AGGRESSIVE


def test_format_1_is_read_and_a_newer_one_is_refused_untouched(tmp_path):
    path, interview = tmp_path / MARKS_FILE, Interview()
    path.parent.mkdir()
    shutil.copy(Path(__file__).with_name("marks-format-1.jsonl"), path)
    (mark,) = load_marks(tmp_path)
    context, validation = evaluated(mark, small_project(secrets=[DEBT]))
    assert (mark.good, context.state.unlocked, validation.passed) == (False, ("debt",), True)

    path.write_text('{"format": 2}\n')
    interview.ask()
    with pytest.raises(StudioError, match=r"marks\.jsonl:1: A newer version"):
        save_mark(tmp_path, marked(interview, True))
    assert path.read_text() == '{"format": 2}\n'


def test_marks_that_are_made_at_the_same_moment_are_all_kept(tmp_path):
    interview = Interview()
    interview.ask("Who?")
    marks = [marked(interview, True).model_copy(update={"reply": f"Reply {n}."}) for n in range(24)]
    with ThreadPoolExecutor(6) as windows:
        list(windows.map(lambda mark: save_mark(tmp_path, mark), marks))
    assert {mark.key for mark in load_marks(tmp_path)} == {mark.key for mark in marks}
