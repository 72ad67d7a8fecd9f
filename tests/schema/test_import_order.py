"""The studio loads whether Qt comes before it, after it, or in the middle of it."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("first", ["studio.cli.commands.window", "pydantic", "sys"])
def test_the_schema_loads_after_qt(first):
    program = f"import {first}, PySide6.QtCore, studio.schema.validator"
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
