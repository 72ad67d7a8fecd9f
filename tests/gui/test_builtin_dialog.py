"""From one click in the playtest to a model on this computer as the actor."""

import psutil
import pytest

from studio.backends.local.catalog import BUILTIN
from studio.project.storage.preferences import load_preferences

SMALL = "builtin-small"


def until(writer, condition):
    writer.qtbot.waitUntil(condition, timeout=60_000)


@pytest.fixture
def box(tiny_builtin, hub, writer):
    writer.click(writer.playtest.try_builtin)
    writer.activate()
    return writer.dialog.boxes[SMALL]


def test_the_size_and_the_limits_are_told_before_anything_is_fetched(box, writer, hub):
    assert (box.state.text(), hub.asked) == ("Not installed: 20 MB to download", [])
    assert "small and speaks only English" in writer.dialog.text.text()
    assert not writer.dialog.uses[SMALL].isEnabled()
    writer.answer("Close")


def test_a_download_makes_it_the_actor_and_another_choice_ends_its_process(box, writer):
    writer.click(box.download)
    until(writer, lambda: writer.controllers.local_models.install is None)
    writer.answer("Close")
    actor = writer.playtests.model_set.actor
    assert (actor.label, load_preferences().actor) == (BUILTIN[SMALL].title, SMALL)
    assert not writer.playtest.try_builtin.isVisible()
    until(writer, lambda: actor.worker.process is not None)  # It reads the prompt before any question.
    process = actor.worker.process.pid

    writer.click(writer.playtest.actor)
    writer.pick(writer.dialog.actor, "Understudy")
    writer.save_profiles()
    until(writer, lambda: not psutil.pid_exists(process))
    assert writer.playtest.try_builtin.isVisible()


def test_a_cancelled_download_leaves_the_understudy(box, writer, hub):
    hub.hold = BUILTIN[SMALL].title
    writer.click(box.download)
    until(writer, hub.holding.is_set)
    writer.click(box.cancel)
    until(writer, lambda: writer.controllers.local_models.install is None)
    writer.answer("Close")
    assert writer.playtests.model_set.actor.authored


def test_choosing_it_before_it_is_installed_offers_it_and_loses_no_question(writer):
    writer.click(writer.playtest.actor)
    writer.pick(writer.dialog.actor, f"Built in: {BUILTIN[SMALL].title} (small, English only)")
    writer.click(writer.dialog.buttons["OK"])
    until(writer, lambda: writer.dialog and writer.dialog.windowTitle() == "Built-in model")
    writer.answer("Close")
    writer.ask("Who are you?")
    assert "is not installed yet" in writer.playtest.banner.message.text()
    assert writer.playtest.question.text() == "Who are you?"
