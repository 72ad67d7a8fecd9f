"""Follow docs/tutorial.md. Each label and text is checked against the page, so the two cannot drift apart."""

from pathlib import Path

from studio.gui.docks.editor.row_drawing import VALUE
from studio.project.checks import check
from studio.project.loading.project import Project

PAGE = " ".join((Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8").split())
ALIBI = ("Testimony", "alibi")


def typed(text):
    assert f"`{text}`" in PAGE
    return text


def named(label):
    assert f"**{label}**" in PAGE
    return label


def fill(writer, *labels, value):
    named(labels[-1])
    writer.click_item(writer.tree, writer.row(*labels), VALUE, double=True)
    writer.finish(typed(value))


def press(writer, button):
    named(button.text())
    writer.click(button)
    writer.activate()


def test_from_an_empty_project_to_a_caught_lie(writer, tmp_path):
    root = tmp_path / "새 사건 folder"
    writer.menu("Project")
    writer.answer(named("Create"), Folder=str(root))
    writer.window.showNormal()
    writer.window.resize(1366, 768)
    playtest = writer.playtest

    press(writer, writer.panes.editor.next_step)
    writer.answer("Create", Name=typed("Wet Paint"))
    fill(writer, "Summary", value="The bandmaster was found dead in the bandstand at ten last night.")
    fill(writer, "Victim", "Name", value="Osbert Quill")
    writer.click_item(writer.tree, writer.row("Evidence", "Add…"))
    writer.finish(typed("coat"))
    assert writer.row("Evidence", "coat").child(1).isExpanded()
    fill(writer, "Evidence", "coat", "Name", value="Stained coat")
    fill(
        writer, "Evidence", "coat", "Description", value="Nell's coat, with fresh green paint on one sleeve."
    )

    press(writer, playtest.next_step)
    writer.answer("Create", Name=typed("Nell Harrow"), Guilty=True)
    assert writer.row("Archetype").text(VALUE) == typed("business-partner")
    fill(writer, *ALIBI, "Says", value="I was in the office until midnight, going through the accounts.")
    fill(writer, *ALIBI, "A lie", value="Yes")
    fill(writer, *ALIBI, "Broken by", value="coat")
    fill(writer, *ALIBI, "Once broken", value="Very well, I went to the bandstand. He was alive when I left.")
    writer.press("Ctrl+S")
    assert writer.problems() == []
    assert named("No problems") in writer.window.status.problem_count.text()

    writer.ask(typed("Where were you last night?"))
    assert "I was in the office until midnight" in writer.transcript
    writer.choose(playtest.evidence, named("Stained coat"))
    writer.ask(typed("Then how did this get on your sleeve?"))
    assert named("Caught out") in writer.transcript
    assert "You present Stained coat" in writer.transcript
    assert "He was alive when I left." in writer.transcript
    assert f"Suspicion jumps to {playtest.readouts.gauge.value:g}," in PAGE
    assert "Shown DEFENSIVE" in playtest.readouts.mood.toPlainText()
    assert "lags behind suspicion, which is at NERVOUS" in playtest.readouts.mood.toPlainText()

    fill(writer, *ALIBI, "Once broken", value="I only went to ask for my money.")
    writer.wait_for_replay()
    assert writer.turns[-1].reply == "I only went to ask for my money."
    press(writer, playtest.pin)
    writer.press("Ctrl+S")
    plans = writer.panes.plans
    writer.qtbot.waitUntil(lambda: plans.summary.text() == "1 of 1 plans pass.")
    assert check(Project.open(root)) == []

    nell = "cases/wet-paint/suspects/nell-harrow.yaml"
    writer.rewrite(nell, "broken_by:\n      - coat", "broken_by: []")
    writer.qtbot.waitUntil(lambda: writer.window.layouts.docks["Plans"].windowTitle() == "Plans (1 failing)")
