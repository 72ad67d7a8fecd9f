"""Nothing that a writer typed is lost."""

import errno
import os

import pytest

from tests.full_disk import full_disk
from tests.gui.writer import BUTLER, CASE

JUNO = f"{CASE}/suspects/juno.yaml"


def stored(root, name):
    return (root / name).read_text(encoding="utf-8")


def change_outside(root, name, old, new):
    (root / name).write_text(stored(root, name).replace(old, new), encoding="utf-8")


def kill(writer, studio_home, typed):
    """End a window as a kill would: its journal stays, and its lock goes."""
    writer.qtbot.waitUntil(lambda: any(typed.encode() in p.read_bytes() for p in journals(studio_home)))
    (journal,) = journals(studio_home)
    left = journal.read_bytes()
    writer.press("Esc")
    writer.window.leave()
    journal.write_bytes(left)


def journals(studio_home):
    return list(studio_home.glob("unsaved/*.json"))


@pytest.mark.parametrize("tab", ["Ctrl+1", "Ctrl+2"])
def test_the_last_keystroke_stays_with_its_own_file(writer, root, tab):
    juno = stored(root, JUNO)
    writer.press(tab)
    if tab == "Ctrl+1":
        writer.select("Personality", "1")
        writer.press("Return")
    writer.type("#last")
    writer.open(JUNO)
    writer.press("Ctrl+S")
    assert "#last" in stored(root, BUTLER)
    assert stored(root, JUNO) == juno


def test_saving_takes_a_field_that_is_still_being_typed(writer, root):
    writer.select("Personality", "1")
    writer.press("Return")
    writer.type(" Always.")
    writer.press("Ctrl+S")
    assert "as you lay a table. Always." in stored(root, BUTLER)


def test_a_clean_file_follows_the_disk_each_time(writer, root):
    for old, new in (("You understate", "You mumble"), ("You mumble", "You bellow")):
        draft = root / "draft"
        draft.write_text(stored(root, BUTLER).replace(old, new), encoding="utf-8")
        draft.replace(root / BUTLER)
        writer.qtbot.waitUntil(lambda new=new: new in writer.prompt)
    assert writer.dialog is None
    assert not writer.window.isWindowModified()


@pytest.mark.parametrize(
    ("button", "kept", "set_aside"),
    [("Keep yours", "You hum.", "You mumble"), ("Take the one on disk", "You mumble", "You hum.")],
)
def test_both_versions_are_offered_and_neither_is_lost(writer, root, button, kept, set_aside):
    writer.fill("Personality", "1", value="You hum.")
    change_outside(root, BUTLER, "You understate", "You mumble")
    writer.press("Ctrl+S")
    assert "You hum." not in stored(root, BUTLER)
    writer.answer(button)
    (copy,) = (root / BUTLER).parent.glob("*.bak")
    assert kept in stored(root, BUTLER)
    assert set_aside in copy.read_text(encoding="utf-8")
    assert not writer.window.isWindowModified()


def test_an_outside_change_to_an_edited_file_asks_at_once(writer, root):
    writer.fill("Personality", "1", value="You hum.")
    change_outside(root, BUTLER, "You understate", "You mumble")
    writer.qtbot.waitUntil(lambda: writer.dialog is not None)
    writer.answer("Decide later")
    assert "You hum." in writer.text()


@pytest.mark.parametrize("is_noticed", [True, False])
@pytest.mark.parametrize("back_to", ["You understate", "You bellow"])
def test_the_one_on_disk_is_what_is_there_now(writer, root, back_to, is_noticed):
    writer.fill("Personality", "1", value="You hum.")
    change_outside(root, BUTLER, "You understate", "You mumble")
    writer.qtbot.waitUntil(lambda: writer.dialog is not None)
    change_outside(root, BUTLER, "You mumble", back_to)
    if is_noticed:
        writer.qtbot.waitUntil(lambda: "changed on disk again" in writer.dialog.error.message.text())
    writer.dialog.buttons["Take the one on disk"].click()
    assert (writer.text(BUTLER), writer.window.isWindowModified()) == (stored(root, BUTLER), False)
    assert "You hum." in next((root / BUTLER).parent.glob("*.bak")).read_text(encoding="utf-8")


def test_a_clash_that_has_gone_by_the_time_the_player_leaves_is_not_asked_about(writer, root):
    writer.fill("Personality", "1", value="You hum.")
    writer.press("F5")
    for old, new in (("You understate", "You mumble"), ("You mumble", "You understate")):
        with writer.qtbot.waitSignal(writer.project.saved):
            change_outside(root, BUTLER, old, new)
    with writer.qtbot.waitSignal(writer.project.saved):
        writer.window.commands.player.leave()
    assert (writer.dialog, "You hum." in writer.text()) == (None, True)


def test_a_read_only_file_keeps_the_text(writer, root):
    writer.fill("Personality", "1", value="You hum.")
    (root / BUTLER).chmod(0o444)
    writer.press("Ctrl+S")
    assert "the file is read-only" in writer.dialog.text.text()
    assert "You hum." in writer.text()
    assert writer.window.isWindowModified()


def test_a_full_disk_keeps_the_text_and_the_old_file(writer, root, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = stored(root, BUTLER)
    writer.fill("Personality", "1", value="You hum.")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        writer.press("Ctrl+S")
    assert "No space left on device" in writer.dialog.text.text()
    assert stored(root, BUTLER) == before
    writer.answer("OK")
    writer.press("Ctrl+S")
    assert "You hum." in stored(root, BUTLER)


def test_the_journal_and_the_playtest_catch_up_by_themselves_when_the_disk_has_room(
    writer, root, studio_home
):
    with full_disk():
        writer.ask("Who are you?")
        writer.fill("Personality", "1", value="You hum.")
        writer.qtbot.waitUntil(lambda: "No space" in writer.window.alerts.error.message.text())
    timer = writer.controllers.saving.retry_timer
    assert (timer.isActive(), journals(studio_home)) == (True, [])
    timer.timeout.emit()
    assert [b"You hum." in journal.read_bytes() for journal in journals(studio_home)] == [True]
    assert (len(list(root.glob("cases/*/playtests/*"))), writer.playtest.banner.isVisible()) == (1, False)


def test_unsaved_text_is_offered_at_the_next_start(start, root, studio_home):
    killed = start(root)
    killed.fill("Personality", "1", value="You hum.")
    kill(killed, studio_home, "You hum.")

    writer = start(root)
    assert BUTLER in writer.dialog.text.text()
    writer.press("Esc")
    assert "- You hum." in writer.prompt
    assert "You hum." not in stored(root, BUTLER)


def test_text_in_a_field_that_is_still_open_survives_too(start, root, studio_home):
    killed = start(root)
    killed.select("Personality", "1")
    killed.press("Return")
    killed.type(" Always.")
    kill(killed, studio_home, "Always.")

    writer = start(root)
    writer.answer("Restore")
    assert "as you lay a table. Always." in writer.prompt


def test_a_restored_file_is_opened(start, root, studio_home):
    killed = start(root)
    killed.open(JUNO)
    killed.fill("Name", value="Juno Marrow")
    kill(killed, studio_home, "Marrow")

    writer = start(root)
    writer.answer("Restore")
    assert writer.navigator.file == JUNO


def test_a_second_window_leaves_the_unsaved_text_of_the_first_alone(start, root, studio_home):
    first = start(root)
    first.fill("Personality", "1", value="You hum.")
    first.qtbot.waitUntil(lambda: bool(journals(studio_home)))

    second = start(root)
    assert second.dialog is None
    second.window.leave()
    assert [b"You hum." in journal.read_bytes() for journal in journals(studio_home)] == [True]


@pytest.mark.parametrize(
    ("button", "closes", "saves"), [("Save", True, True), ("Discard", True, False), ("Cancel", False, False)]
)
def test_closing_asks_about_unsaved_files(writer, root, button, closes, saves):
    writer.fill("Personality", "1", value="You hum.")
    writer.press("Ctrl+Q")
    writer.click(writer.dialog.buttons[button])
    assert writer.window.isVisible() is not closes
    assert ("You hum." in stored(root, BUTLER)) is saves


def start_typing(writer, in_script):
    """Returns the tree with the open field, and the file that it writes to."""
    script = writer.panes.editor.script
    if in_script:
        writer.press("Ctrl+3")
        script.setCurrentItem(script.topLevelItem(0), 2)
    else:
        writer.select("Personality", "1")
    writer.press("Return")
    writer.type(" Half")
    return (script, JUNO) if in_script else (writer.tree, BUTLER)


@pytest.mark.parametrize("in_script", [False, True])
@pytest.mark.parametrize("event", ["another file", "own save", "same text"])
def test_a_field_stays_open_unless_its_file_has_changed(writer, root, in_script, event):
    if event == "own save":
        writer.fill("Personality", "2", value="You hum.")
        writer.press("Ctrl+S")
    # On a busy machine, the reload that follows a save may come while the field is still being opened.
    with writer.qtbot.waitSignal(writer.project.saved, timeout=30_000):
        _, name = start_typing(writer, in_script)
        if event == "another file":
            change_outside(root, f"{CASE}/memories/missing-carver.yaml", "name:", "# Seen.\nname:")
        elif event == "same text":
            change_outside(root, name, "", "")
    writer.type(" and whole.")
    writer.press("Return")
    assert "Half and whole." in " ".join(writer.text(name).split())


@pytest.mark.parametrize("in_script", [False, True])
def test_an_outside_change_under_an_open_field_is_a_clash(writer, root, in_script):
    tree, name = start_typing(writer, in_script)
    change_outside(root, name, "name:", "# Seen.\nname:")
    writer.qtbot.waitUntil(lambda: writer.dialog is not None)
    writer.answer("Decide later")
    assert tree.open_control() is None
    assert "Half" in writer.text(name)


def test_two_versions_wait_until_the_player_has_left(writer, root):
    writer.fill("Personality", "1", value="You hum.")
    writer.press("F5")
    with writer.qtbot.waitSignal(writer.project.saved):
        change_outside(root, BUTLER, "You understate", "You mumble")
    assert writer.dialog is None
    writer.window.commands.player.leave()
    writer.qtbot.waitUntil(lambda: writer.dialog is not None)
    writer.answer("Decide later")


def test_a_file_that_reaches_a_new_folder_during_a_reload_is_noticed(writer, root):
    folder = root / "skills" / "more"

    def arrive():
        if not (folder / "stern.yaml").exists():
            (folder / "stern.yaml").write_text("type: archetype\nname: Stern\n", encoding="utf-8")

    writer.project.saved.connect(arrive)
    folder.mkdir()
    writer.qtbot.waitUntil(lambda: "skills/more/stern.yaml" in writer.project.snapshot.files)
