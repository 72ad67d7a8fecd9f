"""No output takes the place of an input, and each is replaced whole or not at all."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.project import small_case
from tests.project.small_case import PLAN


@pytest.fixture
def folder(run, root, tmp_path, monkeypatch):
    """Beside the project are a bundle of it, a plan, a list of questions, and a batch's exports."""
    monkeypatch.chdir(tmp_path)
    root.rename("project")
    small_case.write(tmp_path / "other", {"feedback/suspect-ratings.json": "[]"})
    Path("plan.json").write_text(json.dumps({"suspect": "ada", "steps": ["Hm?"]}))
    Path("project/cases/mill/plans/own.json").write_bytes(Path("plan.json").read_bytes())
    Path("asked.csv").write_text("question\nWhere were you?\n")
    assert run("export", "project", "--out", "m.json").code == 0
    played = run("simulate", "project", "--questions", "asked.csv", "--out", "batch.json", "--json")
    Path("printed.json").write_text(played.out)
    for link, target in (("link.json", "m.json"), ("link.xml", f"project/{PLAN}"), ("alias", "project")):
        Path(link).symlink_to(tmp_path / target)
    Path("saved.json").symlink_to(played.rows[0]["file"])
    os.link("plan.json", "twin.json")
    Path("outside.yaml").write_text("name: Cy\narchetype: loyal-butler")
    Path("project/cases/mill/suspects/cy.yaml").symlink_to(tmp_path / "outside.yaml")
    return tmp_path


def contents(*folders):
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


def test_an_input_is_never_overwritten(run, folder, studio_home):
    before = contents(folder, studio_home)
    for command in (
        "simulate m.json --out m.json",
        "simulate m.json --out link.json",
        "simulate link.json --out nowhere/../m.json",
        "simulate project --plan plan.json --out plan.json",
        "simulate project --plan plan.json --out twin.json",
        "simulate project --plan own.json --out project/cases/mill/plans/own.json",
        "simulate project --questions asked.csv --out alias/../asked.csv",
        "simulate project --report batch.json --out batch.json",
        "simulate project --report printed.json --out printed.json",
        "simulate project --report last --out asked.csv",
        "simulate project --compare-to batch.json --out a.html --out batch.json",
        "simulate project --out saved.json",
        "simulate project --out project/feedback/suspect-ratings.json",
        "compare project m.json --out m.json",
        "compare project other --out other/feedback/suspect-ratings.json",
        f"test project --junit project/{PLAN}",
        f"test alias --junit project/{PLAN}",
        "test project --junit link.xml",
        "test project --junit outside.yaml",
        "test project --junit alias/skills/new.yaml",
        "test project --junit project/feedback/marks.jsonl",
        "test m.json --junit m.json",
    ):
        done = run(*command.split(), "--models", "off")
        assert (done.code, "Choose another name" in done.err) == (2, True), command
    assert run("test", "project", "--junit", studio_home / "preferences.json").code == 2
    assert contents(folder, studio_home) == before


def test_an_earlier_report_is_replaced_even_inside_the_project(run, folder):
    for command in (
        "test project --junit project/cases/mill/report.xml",
        "simulate project --questions asked.csv --out reports/asked.csv --out project/feedback/lab.json",
        "simulate project --report last --out reports/asked.csv",
    ):
        assert [run(*command.split(), "--models", "off").code for _ in range(2)] == [0, 0], command


LIMITED = """
import resource, sys
from studio.cli.main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size.")
@pytest.mark.parametrize(
    "command",
    [
        "test project --junit old.xml",
        *(f"simulate project --report last --out old.{kind}" for kind in ("csv", "html")),
    ],
)
def test_an_output_that_does_not_fit_leaves_the_old_one(folder, command):
    Path(command.split()[-1]).write_text("The last report.")
    before = contents(folder)
    words = [sys.executable, "-B", "-c", LIMITED, *command.split(), "--models", "off"]
    done = subprocess.run(words, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr.splitlines()) == (
        1,
        [f"sleuth-studio: Cannot save {command.split()[-1]}: File too large."],
    )
    assert contents(folder) == before
