"""The window says how the case is read, and gets the text models when asked."""

from PySide6.QtWidgets import QFileDialog

from studio.backends.local.catalog import MODELS
from studio.backends.local.install import Consent
from studio.schema.terms import Language

ENGLISH = Language.ENGLISH
EMBEDDING, INFERENCE = MODELS[ENGLISH]
OFFER, IN_USE = "Reading: rules only · Get text models…", "Reading: rules + text models"


def offered(writer):
    writer.click(writer.window.status.reading_state)
    writer.activate()
    return writer.dialog.boxes[ENGLISH]


def until(writer, condition):
    writer.qtbot.waitUntil(condition, timeout=60_000)


def until_it_ends(writer):
    until(writer, lambda: writer.controllers.local_models.install is None)


def test_the_size_is_shown_first_and_the_download_reaches_the_model_set(hub, writer):
    window = writer.window
    assert (window.status.reading_state.text(), window.controllers.playtests.model_set.models(ENGLISH)) == (
        OFFER,
        None,
    )
    box = offered(writer)
    assert (box.state.text(), hub.asked) == ("Not installed: 40 MB to download", [])
    writer.click(box.download)
    until_it_ends(writer)
    assert (box.state.text(), window.status.reading_state.text()) == ("✔ Installed", IN_USE)
    assert not box.download.isEnabled() and writer.dialog.boxes[Language.KOREAN].download.isEnabled()
    assert window.controllers.playtests.model_set.models(ENGLISH)


def test_a_download_goes_on_behind_the_playtest_until_it_is_cancelled(hub, writer):
    hub.hold = INFERENCE.title
    writer.click(offered(writer).download)
    writer.answer("Close")
    until(writer, lambda: writer.window.status.reading_state.text().endswith("Downloading: 20 of 40 MB"))
    writer.ask("Tell me about the knife.")
    assert "knife" in writer.transcript
    box = offered(writer)
    assert (box.bar.value(), box.bar.maximum()) == (20, 40)
    writer.click(box.cancel)
    until_it_ends(writer)
    assert writer.dialog.error.message.text().startswith("Cancelled.")
    assert box.state.text() == "Not installed: 20 MB to download" and box.download.isEnabled()
    assert writer.window.status.reading_state.text() == "Reading: rules + one text model · Get text models…"


def test_a_failure_behind_a_closed_dialog_is_shown_in_the_window(hub, writer):
    (hub.folder / EMBEDDING.title / "config.json").unlink()
    box = offered(writer)
    box.download.click()
    writer.dialog.close()
    until_it_ends(writer)
    assert "answered 404" in writer.window.alerts.error.message.text()


def test_a_wrong_folder_is_explained_and_the_right_one_installs(published, writer, root):
    box = offered(writer)

    def choose(folder):
        writer.click(box.from_folder)
        chooser = next(found for found in box.findChildren(QFileDialog) if found.isVisible())
        chooser.setDirectory(str(folder))
        chooser.accept()
        until_it_ends(writer)
        return writer.dialog.error.message.text()

    assert f"{root} has no subfolder {EMBEDDING.title}" in choose(root)
    assert choose(published).startswith("The English text models are installed.")


def test_consent_on_the_command_line_starts_the_download_and_closing_ends_it(hub, start, root, store):
    hub.hold = EMBEDDING.title
    writer = start(root, Consent("download"))
    until(writer, hub.holding.is_set)
    assert writer.dialog.boxes[ENGLISH].cancel.isEnabled()
    process = writer.controllers.local_models.install.process
    writer.answer("Close")
    writer.window.leave()
    until(writer, lambda: process.returncode is not None and not list(store.glob(".partial-*")))
    assert not EMBEDDING.is_in(store)


def test_off_offers_nothing(start, root):
    writer = start(root, Consent("off"))
    assert writer.window.status.reading_state.text() == "Reading: rules only"
    box = offered(writer)
    assert "--models off" in writer.dialog.text.text()
    assert not box.download.isEnabled() and not box.from_folder.isEnabled()
    writer.answer("Close")
