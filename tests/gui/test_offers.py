"""The offers beside the question box, the reading's readout, and time away from a suspect."""

from studio.backends.local.catalog import MODELS
from studio.schema.terms import Language
from tests.gui.probes import turns

EMBEDDING, INFERENCE = MODELS[Language.ENGLISH]


def test_the_readers_model_is_offered_with_its_size_at_the_first_question_and_works_alone(hub, writer):
    offer, local_models = writer.playtest.models_offer, writer.controllers.local_models
    assert not offer.isVisible()
    writer.ask("Where were you last night?")
    assert (offer.isVisible(), offer.download.text(), hub.asked) == (True, "Download (20 MB)", [])
    writer.click(offer.download)
    writer.qtbot.waitUntil(lambda: local_models.install is None, timeout=60_000)
    assert (offer.isVisible(), INFERENCE.is_in(local_models.store)) == (False, False)
    writer.ask("Who else was there?")
    reading = turns(writer.playtest)[-1].prepared.reading
    assert (reading.by_models, reading.by_inference) == (True, False)


def test_an_offer_that_is_declined_stays_away(writer):
    writer.ask("Where were you last night?")
    writer.click(writer.playtest.models_offer.decline)
    writer.ask("Who else was there?")
    assert not writer.playtest.models_offer.isVisible()


def test_evidence_that_was_named_is_presented_with_a_click_and_what_is_typed_stays(writer):
    playtest = writer.playtest
    held = playtest.session.branch.playthrough.available(writer.project.content())[0]
    writer.ask(f"What about the {held.label}?")
    playtest.question.setText("And")
    writer.click(playtest.evidence_offer.present)
    writer.qtbot.waitUntil(lambda: len(turns(playtest)) == 2 and not playtest.pending.task)
    assert turns(playtest)[-1].context.question.evidence == (held.id,)
    assert (playtest.question.text(), playtest.evidence_offer.isVisible()) == ("And", False)


def test_the_readout_shows_what_was_heard_and_why(writer):
    writer.ask("Where were you last night?")
    writer.ask("Who else was there?")
    shown = writer.playtest.readouts.mood.toPlainText()
    assert "Follow-up: alibi" in shown and "it follows up the last question" in shown


def test_turns_with_another_suspect_are_quiet_time(writer):
    for index in (0, 1, 1, 0):
        writer.playtest.suspect.setCurrentIndex(index)
        writer.playtest.refresh()
        writer.ask("Where were you last night?")
    assert [turn.context.question.seconds for turn in turns(writer.playtest)] == [None, 60]
