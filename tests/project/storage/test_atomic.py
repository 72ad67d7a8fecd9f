"""A write is whole or leaves no trace, and what a kill leaves goes at the next open."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from studio.cli.main import main
from studio.project.loading.project import Project
from studio.project.storage.atomic import append, write_text
from studio.schema.problems import StudioError
from tests.full_disk import full_disk
from tests.project import small_case
from tests.project.small_case import BEN, FILES

SAVING = """
import os, pathlib, sys
from studio.project.storage.atomic import write_text
os.fsync = lambda _: (print("saving", flush=True), input())
write_text(pathlib.Path(sys.argv[1]), "name: New")
"""


@pytest.fixture
def root(tmp_path):
    return small_case.write(tmp_path / "project")


@contextmanager
def saving(path):
    """Another process, stopped in the middle of a save until it is sent a line."""
    command = [sys.executable, "-c", SAVING, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        try:
            assert other.stdout.readline().strip() == b"saving"
            yield other
        finally:
            other.kill()


def leftovers(folder):
    return list(folder.rglob(".saving-*"))


@pytest.mark.parametrize("name", [BEN, "feedback/ratings.jsonl", "cases/mill/playtests/a.jsonl", "plans.xml"])
def test_what_a_killed_save_left_goes_at_the_next_open(root, name):
    with saving(root / name):
        pass
    assert leftovers(root)
    assert {name: file.text for name, file in Project.open(root).files.items()} == FILES
    assert leftovers(root) == []


def test_a_leftover_beside_the_target_of_a_link_goes_too(root, tmp_path):
    (root / BEN).rename(tmp_path / "ben.yaml")
    (root / BEN).symlink_to(tmp_path / "ben.yaml")
    with saving(root / BEN):
        pass
    assert leftovers(tmp_path)
    Project.open(root)
    assert leftovers(tmp_path) == []


def test_a_leftover_outside_the_project_goes_at_the_next_write_there(tmp_path):
    with saving(tmp_path / "one.xml"):
        pass
    write_text(tmp_path / "two.xml", "")
    assert [path.name for path in tmp_path.iterdir()] == ["two.xml"]


def test_a_save_that_is_under_way_is_left_to_finish(root):
    with saving(root / BEN) as other:
        Project.open(root)
        other.communicate(b"\n")
    assert (other.returncode, (root / BEN).read_text(), leftovers(root)) == (0, "name: New", [])


def test_the_temporary_folders_of_the_first_release_go_and_a_writers_own_stay(root, studio_home):
    old = [root / "cases/mill/suspects", root / "feedback", studio_home, studio_home / "unsaved"]
    for folder in old:
        (folder / ".saving-k3_x9q0z").mkdir(parents=True)
        (folder / ".saving-k3_x9q0z/draft").write_text("name: Hal")
    (root / "skills/.saving-empty123").mkdir(parents=True)
    own = [root / "cases/.saving-ideas", root / "cases/.saving-grace.txt"]
    own[0].mkdir()
    (own[0] / "twist.txt").touch()
    own[1].touch()
    assert main(["test", str(root), "--models", "off"]) == 0
    assert {*leftovers(root), *leftovers(studio_home)} == set(own)


def test_the_new_file_is_made_in_its_targets_own_folder(root, monkeypatch):
    """On Windows it would otherwise bring another folder's permissions with it."""
    moved, replace = [], Path.replace
    monkeypatch.setattr(Path, "replace", lambda path, target: moved.append(path) or replace(path, target))
    write_text(root / BEN, "name: New")
    assert [path.parent for path in moved] == [(root / BEN).parent]


def test_a_drive_without_locks_can_be_saved_to(root, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(FileLock, "acquire", refuse)
    write_text(root / BEN, "name: New")
    assert ((root / BEN).read_text(), leftovers(root)) == ("name: New", [])


@pytest.mark.skipif(sys.platform == "win32", reason="It has no named pipes in the file system.")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_text(tmp_path / "pipe", "report")
        assert (reader.read(), (tmp_path / "pipe").is_fifo()) == (b"report", True)


def test_an_addition_that_does_not_fit_is_taken_off_again(root):
    with full_disk(room=3), pytest.raises(StudioError, match="No space"):
        append(root / BEN, b"bio: A long life.\n")
    assert (root / BEN).read_text() == FILES[BEN]
