"""From one click in the playtest to a model on this computer as the actor."""

import shutil

import psutil
import pytest

from studio.backends.local.catalog import BUILTIN
from studio.project.storage.preferences import load_preferences
from tests import tiny_llama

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
    assert "10 MB on disk (30 MB while installing), 300 MB of memory" in box.names.text()
    assert "speaks only English" in box.title()
    assert not writer.dialog.uses[SMALL].isEnabled()
    writer.answer("Close")


def test_a_download_makes_it_the_actor_and_another_choice_ends_its_process(box, writer):
    writer.click(box.download)
    until(writer, lambda: writer.controllers.local_models.install is None)
    writer.answer("Close")
    actor = writer.playtests.model_set.actor
    assert (actor.label, load_preferences().actor) == (BUILTIN[SMALL].title, SMALL)
    assert not writer.playtest.try_builtin.isVisible()
    until(writer, lambda: actor.server.process is not None)  # It reads the prompt before any question.
    process = actor.server.process.pid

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


def test_a_file_on_the_hub_is_sized_first_and_then_becomes_the_actor(box, writer, hub, tiny_gguf):
    (hub.folder / "repo").mkdir()
    shutil.copy(tiny_gguf, hub.folder / "repo")
    gguf = writer.dialog.gguf
    writer.qtbot.keyClicks(gguf.name, "https://huggingface.co/owner/repo/blob/main/tiny.gguf\r")
    until(writer, gguf.download.isEnabled)
    assert gguf.sizes.text() == "1 MB to download and on disk, about 500 MB of memory"
    assert len(hub.asked) == 1
    writer.click(gguf.download)
    until(writer, gguf.use.isEnabled)
    until(writer, lambda: writer.controllers.local_models.install is None)
    writer.answer("Close")
    actor = writer.playtests.model_set.actor
    assert (actor.label, actor.small, load_preferences().actor) == ("tiny", True, "owner/repo/tiny.gguf")


def test_a_file_on_disk_is_checked_remembered_and_offered_for_every_role(box, writer, tiny_gguf, tmp_path):
    dialog = writer.dialog
    dialog.gguf.choose(tiny_llama.write_header(tmp_path / "mmproj.gguf", "clip"))
    until(writer, dialog.error.isVisible)
    assert "is a projector" in dialog.error.message.text() and not dialog.gguf.use.isEnabled()
    dialog.gguf.choose(tiny_gguf)
    until(writer, dialog.gguf.use.isEnabled)
    assert not dialog.error.isVisible() and not dialog.unused.isVisible()
    writer.answer("Close")

    writer.click(writer.playtest.actor)
    for picker in (writer.dialog.actor, writer.dialog.judge, writer.dialog.reader):
        writer.pick(picker, "File: tiny")
    assert writer.dialog.judge_figure.text().endswith("above the poor one: not measured.")
    writer.save_profiles()
    saved = load_preferences()
    assert {saved.actor, saved.judge, saved.reader, *saved.gguf_files} == {str(tiny_gguf)}


def test_installing_the_judge_leaves_the_actor_as_it_is(tiny_builtin, hub, writer):
    writer.click(writer.playtest.actor)
    assert writer.dialog.judge.findData(SMALL) == writer.dialog.reader.findData("builtin") == -1
    writer.pick(writer.dialog.judge, "Built in: SmolLM3-3B")
    writer.click(writer.dialog.buttons["OK"])
    until(writer, lambda: writer.dialog and writer.dialog.windowTitle() == "Built-in model")
    writer.click(writer.dialog.boxes["builtin"].download)
    until(writer, lambda: writer.controllers.local_models.install is None)
    assert writer.dialog.uses["builtin"].isEnabled() and not writer.dialog.unused.isVisible()
    writer.answer("Close")
    model_set = writer.playtests.model_set
    assert (model_set.actor.authored, model_set.judge.label) == (True, "SmolLM3-3B")


def test_what_the_last_release_left_can_be_removed(writer, store):
    old = store / "SmolLM2-1.7B-Instruct-31b70e2e"
    old.mkdir(parents=True)
    (old / "model.onnx").write_bytes(bytes(3 * 10**6))
    writer.click(writer.playtest.try_builtin)
    unused = writer.dialog.unused
    assert unused.names.item(0).text() == "SmolLM2-1.7B-Instruct, from release 0.1.0: 3 MB"
    assert not unused.remove.isEnabled()
    unused.names.setCurrentRow(0)
    writer.click(unused.remove)
    assert not old.exists() and not unused.isVisible()
    assert "frees 3 MB" in writer.dialog.error.message.text()
    writer.answer("Close")
