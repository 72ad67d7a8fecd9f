"""The case board in the window."""

from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from studio.analysis.board.items import ItemKind
from studio.gui.docks.board import pane, wording
from tests.gui.probes import hint_of
from tests.gui.writer import CASE, LEFT

ELEANOR = f"{CASE}/suspects/eleanor.yaml"
VALIDATOR = "skills/validator/validator-skill.yaml"
WHERE = "Where were you last night?"
SLIP = "I was in the study at half past nine."


@pytest.fixture
def board(writer):
    writer.press("Ctrl+8")
    return writer.panes.board.pane


def reply(writer, server, question, words):
    server.say(words)
    writer.ask(question)


def choose(board, words):
    entries = (entry for entry in board.list.entries if not isinstance(entry, str))
    board.list.choose(next(entry for entry in entries if words in wording.title(entry)).key)
    return board.list.chosen


def click_bar(board, place):
    bar = next(bar for bar in board.chart.bars.values() if bar.item.place == place)
    QTest.mouseClick(board.chart.viewport(), LEFT, pos=bar.symbol.toPoint())


def crosses(board):
    return sum(len(bar.crosses) for bar in board.chart.bars.values())


def edit(writer, old, new):
    writer.project.edit(ELEANOR, "Edit", lambda text: text.replace(old, new))


def test_it_does_no_work_while_closed_or_behind_the_preview(writer, monkeypatch):
    built, board_of = [], pane.board_of
    monkeypatch.setattr(pane, "board_of", lambda *given: built.append(1) or board_of(*given))
    writer.ask(WHERE)
    assert not built
    writer.press("Ctrl+8")
    assert built
    writer.press("Ctrl+5")
    built.clear()
    edit(writer, "where: kitchen", "where: tower")
    writer.ask(WHERE)
    assert not built
    writer.press("Ctrl+8")
    assert writer.panes.board.pane.board.items[0].place == "tower"


def test_it_follows_unsaved_edits_and_names_a_suspect_who_is_left_out(writer, board, qtbot):
    edit(writer, "where: kitchen", "where: tower")
    qtbot.waitUntil(lambda: board.board.items[0].place == "tower")
    edit(writer, "from: 20:00", "from: teatime")
    qtbot.waitUntil(lambda: "eleanor" in board.banner.message.text())


def test_a_click_opens_the_field(writer, board):
    click_bar(board, "boathouse")
    assert writer.navigator.file == f"{CASE}/case.yaml"
    assert writer.tree.row().path[:4] == ("evidence", 6, "shows", 0)
    assert "Juno's paint box" in board.card.toPlainText()


def test_the_keyboard_opens_dismisses_and_brings_back_a_conflict(writer, board):
    before = crosses(board)
    writer.press("Return")
    assert writer.navigator.file == ELEANOR
    assert "I was in the kitchen from eight" in board.card.toPlainText()
    assert "Miss Price come out" in board.card.toPlainText()
    writer.press("Del")
    assert (crosses(board), board.list.entries[-2]) == (before - 1, "Dismissed (1)")
    assert board.dismiss_button.text() == "Bring back"
    writer.click(board.dismiss_button)
    assert crosses(board) == before


def test_a_made_up_detail_opens_its_turn_and_becomes_canon_in_one_undo_step(writer, board, server):
    allowed = ("invention: {mode: fail", "invention: {mode: warn")
    writer.project.edit(VALIDATOR, "Edit", lambda text: text.replace(*allowed))
    reply(writer, server, WHERE, "I was in the boathouse from eleven until one.")
    original = writer.text(ELEANOR)
    writer.pick(writer.playtest.suspect, "Juno Farrow")
    click_bar(board, "boathouse")
    assert writer.playtest.suspect.value == "eleanor"
    assert "shown in the readouts" in writer.transcript

    writer.click(board.canon_button)
    assert "where: boathouse, from: 23:00, to: 01:00" in writer.text(ELEANOR)
    assert (board.list.chosen.kind, board.canon_button.isEnabled()) == (ItemKind.TESTIMONY, False)
    writer.press("Ctrl+Z")
    assert writer.text(ELEANOR) == original
    writer.qtbot.waitUntil(lambda: "Made up (1)" in board.list.entries)


def test_dismissing_a_slip_takes_back_its_suspicion_but_not_during_a_reply(writer, board, server):
    reply(writer, server, WHERE, "I was in the kitchen from eight until ten.")
    reply(writer, server, "What is your job?", SLIP)
    choose(board, "slip, turn 2")
    gate = server.say("I keep the keys.", hold_after=1)
    writer.send("Who are you?")
    assert not board.dismiss_button.isEnabled()
    gate.set()
    writer.wait_for_reply()
    suspicion = writer.playtest.readouts.gauge.value
    writer.click(board.dismiss_button)
    writer.wait_for_reply()
    assert writer.playtest.readouts.gauge.value == suspicion - 15
    assert (len(writer.turns), "Caught in play (1)" in board.list.entries) == (3, False)


def test_a_models_words_stay_text(writer, board, server):
    reply(writer, server, WHERE, "I own a <b>parrot</b> & two cats.")
    choose(board, "parrot")
    assert "I own a <b>parrot</b> & two cats." in board.card.toPlainText()
    assert "&lt;b&gt;parrot" in board.list.currentItem().toolTip(0)


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_no_claim_hides_another(writer, board, server, theme):
    reply(writer, server, WHERE, f"{SLIP} Marcus was in the library at nine. I was in the lane at midnight.")
    writer.menu(theme)
    assert not board.grab().isNull()
    extents = [bar.extent.adjusted(0.5, 0, -0.5, 0) for bar in board.chart.bars.values()]
    assert len(extents) == sum(item.span is not None for item in board.board.items)
    assert not any(one.intersects(other) for one, other in combinations(extents, 2))


def test_a_board_left_open_is_drawn_at_the_next_start(writer, board, start, root):
    writer.window.leave()
    again = start(root).window
    assert again.panes.board.pane.chart.bars
    assert again.tabifiedDockWidgets(again.layouts.docks["Preview"]) == [again.layouts.docks["Board"]]


def test_a_day_can_be_shown_alone(writer, board, qtbot):
    assert not board.day.isVisible()
    days = "to: 22:00, day: Monday}\n      - {where: tower, at: 21:00, day: Tuesday}"
    edit(writer, "to: 22:00}", days)
    qtbot.waitUntil(board.day.isVisible)
    writer.pick(board.day, "Tuesday")
    places = [bar.item.place for bar in board.chart.bars.values() if bar.item.claim.who == "eleanor"]
    assert places == ["tower", "lane"]


def test_an_empty_board_says_what_to_do(writer, board, qtbot):
    project = writer.project
    project.change("New", {"cases/new/case.yaml": "title: New\n"})
    project.choose_case("new")
    qtbot.waitUntil(lambda: "File ▸ New ▸ Suspect" in hint_of(board.chart))
    project.change("New", {"cases/new/suspects/ada.yaml": "name: Ada\narchetype: loyal-butler\n"})
    qtbot.waitUntil(lambda: "Add Claims" in hint_of(board.chart))
