"""What the command says on a computer that cannot show the window."""

import ctypes
import sys

import pytest

from studio.cli.main import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere Qt brings all its libraries.")


@pytest.fixture
def lacking(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.delenv("DISPLAY", raising=False)
    missing = set()

    def load(name):
        if name in missing:
            raise OSError(name)

    monkeypatch.setattr(ctypes, "CDLL", load)
    return missing


def test_every_missing_library_is_named_by_its_package(lacking, capsys):
    lacking |= {"libEGL.so.1", "libxcb-icccm.so.4"}
    assert main([]) == 1
    assert capsys.readouterr().err.endswith("sudo apt install libegl1 libxcb-icccm4\n")


def test_no_display_is_a_message_and_not_an_abort(lacking, capsys):
    assert main([]) == 1
    assert "There is no display" in capsys.readouterr().err
