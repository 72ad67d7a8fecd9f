"""The preview explains every line of the prompt."""

import json

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from studio.analysis.preview.context import preview_context
from studio.engine.prompt_lines import joined
from studio.gui.docks.editor.pane import PAGE
from tests.builders import small_case
from tests.fake_server import FakeServer
from tests.gui.writer import BUTLER, CASE


def line_item(writer, start):
    view = writer.panes.preview.view
    return view.topLevelItem(next(row for row, line in enumerate(view.lines) if line.text.startswith(start)))


def layer_item(writer, name):
    return writer.panes.preview.stack.findItems(name, Qt.MatchFlag.MatchStartsWith)[0]


def rows(view):
    items = (view.topLevelItem(row) for row in range(view.topLevelItemCount()))
    return [tuple(item.text(column) for column in range(view.columnCount())) for item in items]


def test_a_click_on_any_line_reaches_the_field_that_wrote_it(writer):
    preview = writer.panes.preview
    writer.choose(preview.memories, "Missing carver")
    lines = list(preview.view.lines)
    for row, line in enumerate(lines):
        if line.text.startswith("- ") and row % 5 == 0:
            preview.view.setFocus()
            writer.click_item(preview.view, preview.view.topLevelItem(row), 1)
            assert writer.navigator.file == line.source.file
            is_on_sheet = writer.panes.editor.tabs.currentIndex() == PAGE
            field = (
                writer.sheet.focusProxy().textCursor().selectedText()
                if is_on_sheet
                else writer.tree.currentItem().text(1)
            )
            assert " ".join(field.split())[-30:] in line.text + "”" or "example" in str(line.source.path)
    assert writer.playtest.suspect.value == "eleanor"
    assert preview.view.lines == lines


def test_selecting_a_field_lights_its_lines_in_its_state(writer):
    view = writer.panes.preview.view
    writer.select("Fears")
    assert [line.source.path for line in view.lines if view.is_highlighted(line)] == [
        ("greatest_fears", "en", n) for n in range(3)
    ]
    writer.select("Voice by mood", "AGGRESSIVE", "Tone")
    assert [line.text[:5] for line in view.lines if view.is_highlighted(line)] == ["Tone:"]
    assert not line_item(writer, "Tone:").icon(0).isNull()


def test_a_muted_memory_loses_its_lines_and_its_forced_state(writer):
    preview = writer.panes.preview
    calm = writer.prompt
    writer.choose(preview.memories, "Missing carver")
    assert "Your state: DEFENSIVE" in writer.prompt
    writer.click_item(preview.stack, layer_item(writer, "Missing carver"))
    writer.press("Space")
    assert writer.prompt == calm
    writer.press("Space", "S")
    assert {line.layer for line in preview.view.lines} == {
        "missing-carver",
        "frame",
        "case",
        "script",
        "message",
    }


def test_changing_a_priority_reorders_the_stack(writer):
    stack = writer.panes.preview.stack
    writer.click_item(stack, layer_item(writer, "Loyal butler"))
    writer.press("P")
    writer.type("20")
    writer.press("Return")
    assert [row[:2] for row in rows(stack)] == [
        ("Loyal butler", "20"),
        ("Innocent detail", "10"),
        ("Cooperative", "5"),
    ]
    assert writer.text(BUTLER).endswith("priority: 20\n")


def test_the_precedence_table_strikes_through_what_lost(writer):
    preview = writer.panes.preview
    writer.open(f"{CASE}/memories/missing-carver.yaml")
    writer.fill("Behaviour", "Tone", value="Icy.")
    preview.tabs.setCurrentWidget(preview.precedence)
    table = rows(preview.precedence)
    assert table[:2] == [("Mood shown", "Defensive", "Missing carver"), ("", "Cooperative", "Mood (lost)")]
    loser = table.index(("Tone", "Icy.", "Missing carver")) + 1
    assert table[loser][2] == "Loyal butler (lost)"
    assert preview.precedence.topLevelItem(loser).font(1).strikeOut()


def test_two_states_or_guilt_and_innocence_are_compared(writer):
    preview = writer.panes.preview
    preview.tabs.setCurrentWidget(preview.comparison)
    diff = preview.comparison.diff
    assert diff.headerItem().text(1) == "Cooperative, guilty"
    assert any(left.startswith("− You had no part") for left, _ in rows(diff))
    writer.pick(preview.comparison.against, "Aggressive")
    left, right = zip(*rows(diff), strict=True)
    assert "− ## Your state: COOPERATIVE" in left
    assert "+ ## Your state: AGGRESSIVE" in right


def test_a_turn_shows_the_exact_prompt_that_was_sent(writer):
    preview = writer.panes.preview
    with FakeServer() as server:
        server.say(
            "I left it on the sideboard as was proper, Detective, and I did not see it again that night."
        )
        writer.use_server(server)
        writer.ask("Tell me about the knife.")
    writer.fill("Personality", "1", value="You hum.")
    writer.click_link(writer.playtest.transcript, "turn 1")
    assert "You hum." not in writer.prompt
    assert joined(preview.prompt.standing) == server.requests[0]["messages"][0]["content"]
    writer.click(preview.copy_button)
    assert json.loads(QGuiApplication.clipboard().text()) == server.requests[0]["messages"]
    writer.click(preview.live_button)
    assert "You hum." in writer.prompt


def test_the_trigger_tester_offers_to_add_a_near_miss(writer):
    preview = writer.panes.preview
    preview.tabs.setCurrentWidget(preview.triggers)
    tester = preview.triggers
    writer.click(tester.question)
    writer.type("Any weaponry here?")
    assert "Nothing fires." in tester.result.toPlainText()
    assert "“weaponry” is not “weapon”." in tester.result.toPlainText()
    writer.click_link(tester.result, "Add it to")
    assert "missing-carver on keyword “weaponry”: ✔ fires" in tester.result.toPlainText()


def test_the_trigger_tester_says_which_condition_matched_or_blocked(writer):
    preview = writer.panes.preview
    preview.tabs.setCurrentWidget(preview.triggers)
    triggers = {"patterns": "<b>|oar", "all_of": ["boat"], "none_of": ["toy"], "evidence_ids": ["boots"]}
    content = small_case(memories={"rowing": {"triggers": triggers}})
    preview.triggers.show_context(preview_context(content, "ada", None, []))

    def shown(question):
        preview.triggers.question.setText(question)
        return preview.triggers.result.toPlainText()

    assert "rowing on pattern /<b>|oar/i (“Oar”) with “boat”: ✔ fires" in shown("Oars in the boat?")
    assert "✖ it also needs “boat”\nNothing fires." in shown("An oar?")
    assert "✖ blocked by “toy”" in shown("A toy boat's oar?")
    listens = "the pattern /<b>|oar/i, with “boat”; or being shown Muddy boots; unless the question has “toy”"
    assert listens in shown("")


def test_a_selection_stays_with_its_layer_or_line(writer):
    stack, view = writer.panes.preview.stack, writer.panes.preview.view
    writer.click_item(view, line_item(writer, "## Your state"), 1)
    writer.click_item(stack, layer_item(writer, "Loyal butler"))
    writer.press("Space")
    assert [item.text(1) for item in view.selectedItems()] == ["## Your state: COOPERATIVE"]
    writer.press("S")
    assert view.selectedItems() == []
    writer.press("P")
    writer.type("20")
    writer.press("Return")
    assert stack.current_layer().name == "loyal-butler"
    assert stack.hasFocus()


def test_the_preview_says_when_nobody_uses_the_open_file(writer):
    message = writer.panes.preview.banner.message
    writer.menu("Tactic")
    writer.answer("Create", Name="Bluster")
    assert message.text() == "No suspect of this case uses the open file."
    writer.open(BUTLER)
    assert message.text() == ""


def test_a_live_comparison_does_not_pass_for_a_turn(writer):
    preview = writer.panes.preview
    preview.tabs.setCurrentWidget(preview.comparison)
    writer.ask("Tell me about the knife.")
    writer.click_link(writer.playtest.transcript, "turn 1")
    assert preview.view.isVisible()
    assert "Tell me about the knife." in writer.prompt
    preview.tabs.setCurrentWidget(preview.comparison)
    assert not preview.banner.isVisible()


def test_an_inspected_turn_names_its_own_suspect(writer):
    writer.pick(writer.playtest.suspect, "Juno Farrow")
    writer.ask("Where were you last night?")
    writer.click_link(writer.playtest.transcript, "turn 1")
    assert writer.panes.preview.suspect.currentText() == "Juno Farrow"


def test_a_suspect_opened_before_the_first_prompt_is_drawn_is_followed(start, root):
    writer = start(root, at="cases/lantern-house/suspects/marcus.yaml")
    assert (writer.panes.preview.suspect.value, writer.playtest.suspect.value) == ("marcus", "marcus")


def test_the_rows_of_an_edited_line_grow_with_it(writer):
    tree, view = writer.tree, writer.panes.preview.view

    def heights():
        line = line_item(writer, next(one.text for one in view.lines if "You hum" in one.text))
        return tree.visualItemRect(tree.currentItem()).height(), view.visualItemRect(line).height()

    tree.reveal(("personality", "en", 0))
    tree.commit(tree.currentIndex(), "You hum.")
    short = heights()
    tree.commit(tree.currentIndex(), "You hum" + " and hum" * 60)
    assert all(after > 2 * before for before, after in zip(short, heights(), strict=True))
