"""Rating a conversation and marking replies, and the Lab's tabs that sum them up."""

from studio.lab.feedback.marks import load_marks
from studio.lab.feedback.store import load_ratings


def tab(writer, name):
    writer.menu("Lab")
    pane = getattr(writer.panes.lab.pane, name)
    writer.panes.lab.pane.setCurrentWidget(pane)
    return pane


def test_a_mark_is_changed_and_taken_back_and_a_disagreement_is_listed(writer, root):
    writer.ask("Where were you last night?")
    agreement, transcript = tab(writer, "agreement"), writer.playtest.transcript
    writer.click_link(transcript, "bad")
    assert [mark.good for mark in load_marks(root)] == [False] and "● bad" in writer.transcript
    assert "You marked it bad, and it passed." in agreement.page.toPlainText()
    writer.menu("Mark the reply good")
    assert "100.0% agreement" in agreement.page.toPlainText()
    writer.menu("Mark the reply good")
    assert load_marks(root) == [] and "●" not in writer.transcript


def test_a_tester_rates_from_the_player_view(writer, root):
    writer.ask("Who are you?")
    writer.press("F5")
    writer.answer("Go on with this one")
    writer.click(writer.window.commands.player.pane.rate_button)
    writer.answer("Save", Believability_2=True)
    assert "consistency, naturalness, engagement" in writer.dialog.error.message.text()
    writer.answer("Save", Consistency_3=True, Naturalness_2=True, Engagement_1=True, Comment="<i>Dull</i>")
    assert [rating.satisfaction for rating in load_ratings(root)] == [2]
    writer.window.commands.player.leave()
    shown = tab(writer, "feedback").page.toPlainText()
    assert "Satisfaction is under 3 for Eleanor Price." in shown and "<i>Dull</i>" in shown


def test_an_import_asks_how_its_dates_are_written(writer, root, tmp_path):
    export = tmp_path / "ratings.csv"
    export.write_text(
        "suspect,date,believability,consistency,naturalness,engagement\njuno,01/02/2025,4,4,5,5\n"
    )
    feedback = tab(writer, "feedback")
    feedback.import_file(export)
    writer.answer("Day first")
    assert "2025-02-01" in feedback.page.toPlainText()
    assert feedback.summary.overall.means["satisfaction"] == 4.5
