"""A suspect's sheet. Above all, nothing that is typed on it is lost or lands elsewhere."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from studio.gui.docks.editor.secret_editor import SecretEditor
from studio.gui.docks.editor.suspect_sheet import SuspectSheet
from studio.gui.widgets.cards import Card
from tests.project.small_case import ADA, BEN, CASE, FILES, extended, replaced

TOPICS = extended(
    BEN,
    """\
testimony:
  - {id: one, asked: [First?, Firstly?], says: A.}
  - {id: two, asked: Second?, says: {cooperative: B., nervous: B-b-b.}}
  - {id: three, asked: Third?, says: C.}""",
)


@pytest.fixture
def ben(mill):
    return mill(TOPICS, at=BEN)


def suspect(writer):
    writer.pause()
    return writer.project.document(writer.navigator.file)


def opened(writer, entries, index):
    writer.click(entries.rows[index])
    return entries.rows[index]


def retype(writer, text):
    """Replace a box's text slowly, so that its file has the empty value for a while."""
    writer.press("Ctrl+A", "Backspace")
    writer.pause()
    writer.type(text)


def test_an_id_is_made_from_the_whole_question_however_it_is_interrupted(ben):
    editor = ben.sheet.topics.blank
    ben.write_in(editor.question, "Wh")
    ben.pause()
    ben.type("o keeps ")
    ben.menu("Keys")
    ben.answer("Close")
    ben.type("the ledger?")
    ben.press("Return")
    ben.type("I do.")
    assert (suspect(ben).testimony[-1].id, editor.question.text) == ("keeps-ledger", "Who keeps the ledger?")
    ben.click(editor.question)
    retype(ben, "Who does the books?")
    assert suspect(ben).topic("keeps-ledger").asked == ("Who does the books?",)


def test_an_answer_typed_first_gets_its_id_from_the_question_later(ben):
    ben.write_in(ben.sheet.topics.blank.answer, "I do.")
    ben.open(ADA)
    ben.open(BEN)
    opened(ben, ben.sheet.topics, 3)
    ben.type("Who keeps the ledger?")
    assert suspect(ben).testimony[-1].id == "keeps-ledger"


def test_retyping_a_question_or_an_answer_leaves_its_other_wordings_and_moods(ben):
    opened(ben, ben.sheet.topics, 0)
    retype(ben, "Earliest?")
    ben.click(opened(ben, ben.sheet.topics, 1).answer)
    retype(ben, "Bee.")
    one, two, _ = suspect(ben).testimony
    assert (one.asked, [*two.says.values()]) == (("Earliest?", "Firstly?"), ["Bee.", "B-b-b."])


def test_a_pasted_list_splits_and_the_lines_that_were_there_stay_whole(mill):
    writer = mill(extended(BEN, "personality: ['- Hm.', Tall.]"), at=BEN)
    writer.click(writer.sheet.personality)
    writer.press("Ctrl+End", "Return")
    writer.paste("1. Proud\r\n2. Slow, but sure\r\n")
    writer.click(writer.sheet.topics.blank.question)
    writer.paste("• Who?\n• Who else?")
    writer.pause()
    writer.type(" Say.")
    writer.press("Return")
    written, topic = suspect(writer), writer.sheet.topics.rows[0]
    assert (
        writer.sheet.personality.text
        == "\n".join(written.personality)
        == "- Hm.\nTall.\nProud\nSlow, but sure"
    )
    assert (
        written.testimony[0].asked == (topic.question.text, topic.wordings.text) == ("Who?", "Who else? Say.")
    )


def test_too_long_a_list_is_refused_and_kept(ben):
    ben.click(ben.sheet.knows)
    ben.paste("Fact.\n" * 201)
    ben.press("Tab")
    assert "at most 200" in ben.error and QApplication.clipboard().text().count("Fact.") == 201


def test_removing_a_topic_leaves_each_open_one_with_its_own_and_undo_brings_it_back(ben):
    topics = ben.sheet.topics
    first, third = opened(ben, topics, 0), opened(ben, topics, 2)
    ben.write_in(third.answer, " More.")
    ben.click(first.remove)
    assert [isinstance(row, Card) for row in topics.rows] == [True, False]
    assert topics.rows[0].hasFocus()
    ben.write_in(third.answer, " Yet more.")
    assert [*suspect(ben).topic("three").says.values()] == ["C. More. Yet more."]
    ben.press("Ctrl+Z", "Ctrl+Z")
    assert [row.face.title for row in topics.rows[:2]] == ["First?", "Second?"]
    assert (topics.rows[2], third.answer.text) == (third, "C. More.")


def test_undoing_a_new_topic_keeps_the_keyboard_and_redo_brings_it_back(ben):
    ben.write_in(ben.sheet.topics.blank.question, "Fourth?")
    ben.press("Ctrl+Z")
    assert (ben.text(), ben.sheet.topics.blank.question.hasFocus()) == (TOPICS[BEN], True)
    ben.menu("Redo")
    assert (ben.sheet.topics.rows[3].face.title, ben.sheet.topics.blank.question.text) == ("Fourth?", "")


def test_removing_a_topic_that_a_secret_needs_asks_first(mill):
    writer = mill()
    writer.click(opened(writer, writer.sheet.topics, 0).remove)
    assert "Ada Finch: the secret “You pushed him.”" in writer.dialog.text.text()
    writer.answer("Cancel")
    assert writer.text() == FILES[ADA]


def test_typing_stays_with_its_suspect_through_a_switch_a_rename_and_a_case_that_breaks(ben):
    ben.write_in(ben.sheet.speech, "Slow.")
    ben.pick(ben.playtest.suspect, "Ada Finch")
    assert (ben.navigator.file, ben.sheet.speech.text, ben.text(ADA)) == (ADA, "", FILES[ADA])
    ben.open(BEN)
    ben.write_in(ben.sheet.bio, "A carter.")
    ben.menu("Rename")
    ben.answer("Rename", New_name="benny")
    ben.write_in(ben.sheet.knows, "It rained.")
    (ben.project.drafts.root / CASE).write_text("title: [")
    ben.project.reload_changed(ben.controllers.edits.commit)
    written = suspect(ben)
    assert (written.speech, written.bio, written.knows) == ("Slow.", "A carter.", ("It rained.",))
    assert written.file.endswith("benny.yaml") and ben.tree.isVisible()


def test_a_change_on_disk_is_shown_and_under_typing_is_a_conflict(ben):
    path, speech = ben.project.drafts.root / BEN, ben.sheet.speech
    ben.click(speech)
    path.write_text(TOPICS[BEN] + "speech: Theirs.\n")
    ben.qtbot.waitUntil(lambda: speech.text == "Theirs.")
    ben.type("Mine")
    path.write_text(TOPICS[BEN])
    ben.qtbot.waitUntil(lambda: ben.dialog is not None)
    assert "Mine" in ben.text()
    ben.dialog.reject()


@pytest.mark.parametrize("text", ["name: [Ben", "format: 99\nname: Ben\n"])
def test_a_file_with_errors_or_from_a_newer_release_has_no_sheet(mill, text):
    writer = mill({BEN: text})
    writer.open(BEN)
    writer.press("Ctrl+E")
    assert not writer.sheet.isVisible() and writer.text() == text


@pytest.mark.parametrize("ending", ["Return", "Tab", "Ctrl+S", "Alt+Home"])
def test_a_syllable_that_is_being_composed_is_kept(ben, ending):
    ben.write_in(ben.sheet.speech, "천천")
    ben.compose("히")
    ben.pause()
    assert ben.project.document(BEN).speech == "천천"
    ben.press(ending)
    assert ben.project.document(BEN).speech == "천천히"


def test_a_korean_case_writes_beside_the_english(mill):
    changes = replaced(CASE, "title:", "language: ko\ntitle:") | extended(BEN, "speech: {en: Slow.}")
    writer = mill(changes, at=BEN)
    writer.click(writer.sheet.speech)
    retype(writer, "느리다")
    writer.pause()
    assert "speech: {en: Slow., ko: 느리다}" in writer.text()


def test_a_name_stays_on_one_line_and_cannot_be_left_empty(ben):
    ben.click(ben.sheet.name)
    ben.press("Ctrl+A")
    ben.paste("Ben\nOrr jr")
    ben.pause()
    ben.press("Ctrl+A", "Backspace", "Tab")
    assert suspect(ben).name == ben.sheet.name.text == "Ben Orr jr"


def test_a_lie_asks_what_breaks_it(ben):
    topic = opened(ben, ben.sheet.topics, 2)
    ben.click(topic.lie)
    ben.click_entry("Torn sack")
    ben.type("It was D.")
    entry = suspect(ben).topic("three")
    assert (entry.lie, entry.broken_by, entry.broken_line("sack")) == (True, ("sack",), "It was D.")
    ben.click(topic.lie)
    assert not suspect(ben).topic("three").broken_by and "It was D." in ben.text()


def test_a_secrets_conditions_read_as_a_sentence_and_are_ticked_on_and_off(mill):
    writer = mill()
    secret = opened(writer, writer.sheet.secrets, 0)
    for entry in ("When they have been shown “Torn sack”", "When their answer to"):
        writer.click(secret.conditions)
        writer.click_entry(entry)
    sentence = "It comes out when they have been shown “Torn sack” and the detective accuses them."
    assert (secret.sentence.text(), suspect(writer).secrets[0].unlock.evidence) == (sentence, ("sack",))


def test_a_stock_reply_is_reworded_in_place_and_then_heard(mill):
    writer = mill({BEN: "name: Ben Orr\n"}, at=BEN)
    writer.click(writer.sheet.stock_button)
    box = writer.sheet.stock.boxes["unknown"]
    neutral = box.text
    writer.click(box)
    retype(writer, "Search me, guv.")
    writer.ask("Are you fond of tortoises?")
    assert neutral and writer.turns[0].reply == "Search me, guv."
    writer.pick(writer.sheet.stock.state, "Nervous")
    assert box.text not in ("", "Search me, guv.")


def test_a_second_killer_is_pointed_out_and_can_become_the_only_one(ben):
    ben.click(ben.sheet.guilty)
    assert ben.sheet.other_killers.message.text() == "The case also has Ada Finch as its killer."
    ben.click(ben.sheet.only_killer)
    content = ben.project.content()
    assert (content.killers, content.culprits, ben.sheet.other_killers.isVisible()) == (
        ["ben"],
        ["ben"],
        False,
    )


def test_the_sheet_fits_beside_the_lab(ben):
    opened(ben, ben.sheet.topics, 0)
    ben.press("Alt+3")
    ben.qtbot.wait(10)
    assert ben.sheet.width() < 550 and not ben.sheet.horizontalScrollBar().maximum()


def test_scrolling_past_the_archetype_does_not_change_it(ben):
    still = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(
        ben.sheet.archetype, QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, 120), *still)
    )
    assert ben.text() == TOPICS[BEN]
    ben.pick(ben.sheet.archetype, "None")
    assert "archetype" not in ben.text()


def test_a_box_says_what_it_is_for_and_lights_its_lines_in_the_preview(ben):
    ben.write_in(ben.sheet.speech, "Slow.")
    ben.pause()
    view = ben.panes.preview.view
    assert [line.text for line in view.lines if view.is_highlighted(line)][-1] == "- Slow."
    assert ben.panes.editor.help.text().startswith("How they talk.")
    assert ben.sheet.speech.placeholderText().startswith("e.g. ")


@pytest.mark.parametrize("late_sheet", ["not used"])
def test_the_sheet_is_made_after_the_first_check_and_opens_as_any_other(writer):
    assert not writer.window.findChildren(SuspectSheet)
    writer.problems()
    writer.qtbot.waitUntil(lambda: bool(writer.window.findChildren(SecretEditor)))
    (sheet,) = writer.window.findChildren(SuspectSheet)
    writer.open("cases/lantern-house/suspects/juno.yaml")
    assert sheet.isVisible()
