"""Run commands as a user would, on a small project."""

import io
import json
from typing import NamedTuple

import pytest

from studio.cli.main import main
from tests.project import small_case


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def rows(self) -> list[dict]:
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def root(tmp_path):
    return small_case.write(tmp_path / "my project")


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*words, typed="", models="off"):
        """The text models are off, or the notice that they are missing would be in every `err`."""
        if models and words[:1] in (("play",), ("test",)):
            words = (words[0], "--models", models, *words[1:])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return Run(code, *capsys.readouterr())

    return run
