"""A studio on a copy of the sample, with one event loop for Qt and asyncio."""

import asyncio
import shutil
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from studio.gui.shell.app import Studio
from studio.gui.shell.panes import Panes, first_file
from studio.gui.shell.unexpected_errors import pass_on_from_loop
from studio.gui.shell.window import MainWindow
from studio.project.storage.shipped import create_project
from tests.fake_server import FakeServer
from tests.gui.drafting import DraftingServer
from tests.gui.writer import BUTLER, SIZE, Writer
from tests.project import small_case


@pytest.fixture
def loop(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    loop = QEventLoop(qapp, already_running=True)
    loop.set_exception_handler(pass_on_from_loop)
    yield loop
    leaked = asyncio.all_tasks(loop)
    # `stop` would also end Qt's own loop, after which no test could wait for anything.
    loop._QEventLoop__is_running = False
    asyncio.events._set_running_loop(None)
    qapp.aboutToQuit.disconnect(loop._after_run_forever)
    loop._after_run_forever()
    loop.close()
    assert not leaked


@pytest.fixture(scope="session")
def english_sample(tmp_path_factory):
    """With the English case only, since a Korean one makes every check wait for the analyser."""
    create_project(sample := tmp_path_factory.mktemp("sample"))
    for case in (sample / "cases").iterdir():
        if case.name != "lantern-house":
            shutil.rmtree(case)
    return sample


@pytest.fixture
def root(tmp_path, english_sample):
    return shutil.copytree(english_sample, tmp_path / "mystery", copy_function=shutil.copyfile)


@pytest.fixture
def late_sheet(monkeypatch):
    """A window makes the suspect's sheet only when it is opened, which most tests never do."""
    monkeypatch.setattr(Panes, "_make_sheet_ahead", lambda panes: None)


@pytest.fixture
def start(qtbot, loop, late_sheet, shared_cases, monkeypatch):
    """Start the studio on a project, as the command does."""
    started = []
    # It opens at the size that the tests use, which spares a second layout.
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: SIZE)
    monkeypatch.setattr(MainWindow, "setWindowState", lambda window, state: None)

    def start(project, consent=None, at=BUTLER):
        """It opens at the file `at` if the project has it, since the overview sets the solver to work."""

        def first(opened):
            return at if project and at in opened.snapshot.files else first_file(opened)

        with patch("studio.gui.shell.panes.first_file", first):
            studio = Studio(project, consent)
        started.append(writer := Writer(studio, qtbot))
        return writer

    yield start
    for writer in started:
        writer.window.leave()
    for writer in started:
        ending = loop.create_task(writer.studio.run())
        qtbot.waitUntil(ending.done, timeout=30_000)
        writer.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def writer(start, root):
    return start(root)


@pytest.fixture
def mill(start, tmp_path):
    """Start on the small case, with some files changed, at its killer's sheet unless told otherwise."""

    def mill(changes=None, at=small_case.ADA):
        return start(small_case.write(tmp_path / "mill", changes), at=at)

    return mill


@pytest.fixture
def server(writer):
    with FakeServer() as server:
        writer.use_server(server)
        yield server


@pytest.fixture
def drafter():
    with DraftingServer() as server:
        yield server
