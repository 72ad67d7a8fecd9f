"""Keep every test away from the real screen and the user's own settings."""

import os
import sys

import pytest

from studio.cli.window import require_qt_libraries
from studio.schema.problems import StudioError

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Before pytest-qt imports Qt, whose own error names no package."""
    try:
        if sys.platform == "linux":
            require_qt_libraries()
    except StudioError as fault:
        raise pytest.UsageError(str(fault)) from None


@pytest.fixture(autouse=True)
def studio_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SLEUTH_STUDIO_HOME", str(home))
    return home
