"""Files are found, read as stored, and replaced whole or not at all."""

import errno
import os
import shutil

import pytest

from studio.project.checks import check
from studio.project.loading.project import Project
from studio.project.storage.atomic import write_text
from studio.project.storage.folder import list_files, read_text
from studio.project.storage.shipped import create_project
from studio.schema.problems import StudioError
from tests.project import small_case
from tests.project.small_case import BEN, CASE, FILES, places


@pytest.fixture
def root(tmp_path):
    return small_case.write(tmp_path)


def test_hidden_copies_and_other_files_are_passed_over(root):
    small_case.write(root, dict.fromkeys(["skills/._a.yaml", "skills/.old/a.yaml", "skills/a.yaml~"], "["))
    assert list_files(root) == sorted(FILES)


@pytest.mark.parametrize(
    ("stored", "code", "line", "cause"),
    [
        ("name: Ben\nbio: café".encode("cp1252"), "unreadable", 2, "not in UTF-8"),
        ("name: Ben".encode("utf-16"), "unreadable", 1, "not in UTF-8"),
        (b"#" * 2_000_001, "too-large", 1, "2 MB"),
    ],
    ids=["cp1252", "utf-16", "large"],
)
def test_a_file_that_cannot_be_read_is_one_problem(root, stored, code, line, cause):
    (root / BEN).write_bytes(stored)
    loaded = Project.open(root)
    assert places(check(loaded)) == [(code, BEN, line)]
    assert cause in check(loaded)[0].message
    assert list(loaded.content("mill").suspects) == ["ada"]


def test_an_unreadable_case_file_is_not_also_missing(root):
    (root / CASE).write_bytes(b"\xff")
    assert places(check(Project.open(root))) == [("unreadable", CASE, 1)]


def test_links_that_lead_nowhere_or_to_a_folder_are_listed(root):
    (root / "cases/mill/plans/gone.yaml").symlink_to(root / "gone")
    (root / "cases/again").symlink_to(root / "cases", target_is_directory=True)
    assert places(check(Project.open(root))) == [
        ("unreadable", "cases/mill/plans/gone.yaml", 1),
        ("unreadable", "cases/again", 1),
    ]


def test_saving_what_was_read_changes_no_byte_and_keeps_the_mode(root):
    stored = "\ufeffname: 벤\r\nbio: x\n".encode()
    (root / BEN).write_bytes(stored)
    (root / BEN).chmod(0o640)
    mode = (root / BEN).stat().st_mode
    write_text(root / BEN, read_text(root / BEN, BEN))
    assert ((root / BEN).read_bytes(), (root / BEN).stat().st_mode) == (stored, mode)


def test_saving_through_a_link_keeps_the_link(root):
    (root / "link.yaml").symlink_to(root / BEN)
    write_text(root / "link.yaml", "new")
    assert (root / "link.yaml").is_symlink() and (root / BEN).read_text() == "new"


def refused(root, text="new") -> str:
    with pytest.raises(StudioError) as caught:
        write_text(root / BEN, text)
    assert (root / BEN).read_text() == FILES[BEN]
    assert sorted(path.name for path in (root / BEN).parent.iterdir()) == ["ada.yaml", "ben.yaml"]
    return str(caught.value)


def test_a_full_disk_keeps_the_old_file(root, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert refused(root).endswith("ben.yaml: No space left on device.")


def test_a_read_only_file_is_kept(root):
    (root / BEN).chmod(0o444)
    assert "read-only" in refused(root)


def test_half_a_character_keeps_the_old_file(root):
    assert "line 2 holds a broken character" in refused(root, "a\n\ud83d")


def test_a_project_that_did_not_fit_is_not_left_half_made(tmp_path, monkeypatch):
    copy, room = shutil.copyfile, iter(range(5))

    def copy_until_full(source, target):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(source, target)

    with monkeypatch.context() as patch, pytest.raises(StudioError, match="No space"):
        patch.setattr(shutil, "copyfile", copy_until_full)
        create_project(tmp_path)
    assert list(tmp_path.iterdir()) == []
