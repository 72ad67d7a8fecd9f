"""Import by the menu and by a drop, and export by the menu."""

import json
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from studio.gui.dialogs.dialog import choose_file, choose_save_path
from studio.gui.widgets.controls import RichTextView
from studio.project.loading.bundles import bundle_of
from studio.project.loading.project import Project
from tests.gui.writer import BUTLER, CASE, LEFT
from tests.project import small_case
from tests.project.exchange.outside import WEBUI, card, charx, entry, game_case, png, text_chunk

NELL = "skills/archetypes/nell-garrow.yaml"


def choose(writer, path):
    (dialog,) = [dialog for dialog in writer.window.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.fileSelected.emit(str(path))
    dialog.reject()


def drop(writer, widget, *paths):
    """Through the native window, as a file manager does."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    point, move = widget.mapTo(writer.window, widget.rect().center()), Qt.DropAction.MoveAction
    rest = (move | Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
    for event in (QDragEnterEvent(QPointF(point), *rest), QDropEvent(QPointF(point), *rest)):
        QApplication.sendEvent(writer.window.windowHandle(), event)
    return event.isAccepted(), event.dropAction()


def summary(writer):
    writer.qtbot.waitUntil(lambda: writer.dialog is not None, timeout=30_000)
    text = writer.dialog.findChild(RichTextView).toPlainText()
    writer.answer("OK")
    return text


def test_the_menu_imports_a_card_as_one_step_that_saves_or_undoes(writer, root, tmp_path):
    (tmp_path / "a.png").write_bytes(png(text_chunk(card(entry(), **{"<b>odd": 1}))))
    writer.action("Import").trigger()
    choose(writer, tmp_path / "a.png")
    told = summary(writer)
    assert "nell-garrow, with 1 memory" in told and "<b>odd" in told
    project = writer.project
    assert (writer.navigator.file, len(project.drafts.unsaved)) == (NELL, 2)
    writer.menu("Undo")
    assert not project.drafts.unsaved
    writer.menu("Redo")
    writer.menu("Save")
    assert (root / NELL).exists()


def test_a_file_dialog_starts_where_the_last_one_was_left(writer, tmp_path):
    first = choose_file(writer.window, "Import", "*.json", print)
    first.setDirectory(str(tmp_path))
    first.reject()
    again = choose_file(writer.window, "Import", "*.json", print)
    assert Path(again.directory().path()) == tmp_path
    again.reject()
    export = choose_save_path(writer.window, "Export", "nell.png", print)
    assert [Path(name) for name in export.selectedFiles()] == [tmp_path / "nell.png"]
    export.reject()


def test_files_dropped_on_a_text_box_are_imported_and_never_moved(writer, tmp_path):
    paths = [tmp_path / name for name in ("case.json", "broken.json", "card.json")]
    for path, text in zip(paths, (json.dumps(game_case()), "{", json.dumps(card())), strict=True):
        path.write_text(text)
    assert drop(writer, writer.playtest.question, *paths) == (True, Qt.DropAction.CopyAction)
    told = summary(writer)
    assert all(part in told for part in ("case-7", "broken.json:1", "nell-garrow"))
    assert "case-7" in writer.project.snapshot.case_ids
    assert writer.playtest.question.text() == ""


def test_the_dialog_offers_and_a_drop_takes_charx_and_yaml(writer, tmp_path):
    stored = {"a.charx": charx({"card.json": card(name="Ivo")}), "b.yaml": WEBUI.encode()}
    writer.action("Import").trigger()
    (dialog,) = [dialog for dialog in writer.window.findChildren(QFileDialog) if dialog.isVisible()]
    assert all(f"*{Path(name).suffix}" in dialog.selectedNameFilter() for name in stored)
    dialog.reject()
    for name, content in stored.items():
        (tmp_path / name).write_bytes(content)
    drop(writer, writer.playtest.question, *(tmp_path / name for name in stored))
    summary(writer)
    assert set(writer.project.drafts.unsaved) == {"skills/archetypes/ivo.yaml", NELL}


def test_an_imported_cases_own_skills_are_listed_and_open_in_the_editor(writer, tmp_path):
    project = small_case.project({"skills/tuning.yaml": "guilty: {gain: 3}"})
    (tmp_path / "a.json").write_text(json.dumps(bundle_of(project.files.values(), project.shipped)))
    drop(writer, writer.playtest.question, tmp_path / "a.json")
    assert "cases/mill/skills" in summary(writer)
    writer.open("cases/mill/skills/tuning.yaml")
    writer.rewrite("cases/mill/skills/tuning.yaml", "gain: 3", "gain: 4")
    assert writer.project.content().skills.tuning.guilty.gain == 4


@pytest.mark.parametrize("secrets", [False, True])
def test_a_card_is_exported_for_the_open_suspect_with_unsaved_edits(writer, tmp_path, secrets):
    file = f"{CASE}/suspects/walter.yaml"
    writer.open(file)
    writer.rewrite(file, "name: Walter", "name: Wally")
    writer.menu("Character card")
    writer.answer("Export…", File="JSON", Version="V2", **({"Secrets": True} if secrets else {}))
    choose(writer, tmp_path / "out.json")
    made = json.loads((tmp_path / "out.json").read_text(encoding="utf-8"))
    fact = writer.project.content().suspects["walter"].secrets[0].fact
    assert made["spec"] == "chara_card_v2" and made["data"]["name"].startswith("Wally")
    assert (fact in made["data"]["description"]) is secrets


def test_a_bundle_is_exported_and_a_project_with_errors_says_why_not(writer, tmp_path):
    for name, text in (("good.json", writer.text(BUTLER)), ("bad.json", "name: [")):
        writer.project.change("Edit", {BUTLER: text})
        writer.action("Bundle for a game").trigger()
        choose(writer, tmp_path / name)
    assert "lantern-house" in Project.open(tmp_path / "good.json").case_ids
    assert BUTLER in writer.window.alerts.error.message.text() and not (tmp_path / "bad.json").exists()


def test_an_export_to_a_folder_asks_before_it_replaces_files(writer, tmp_path):
    (tmp_path / "loyal-butler.yaml").write_text("mine")
    writer.menu("Archetypes for the original game")
    writer.answer("Export…")
    choose(writer, tmp_path)
    assert (tmp_path / "loyal-butler.yaml").read_text() == "mine"
    writer.answer("Replace")
    assert "speechPatterns" in (tmp_path / "loyal-butler.yaml").read_text(encoding="utf-8")
    writer.action("JSON Schemas for a text editor").trigger()
    choose(writer, tmp_path)
    assert (tmp_path / "case.schema.json").exists()
