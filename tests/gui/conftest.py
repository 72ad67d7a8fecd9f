"""A studio on a copy of the sample, with one event loop for Qt and asyncio."""

import asyncio
import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from studio.gui.shell.app import Studio
from studio.gui.shell.unexpected_errors import pass_on_from_loop
from studio.project.storage.shipped import create_project
from tests.fake_server import FakeServer
from tests.gui.writer import Writer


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


@pytest.fixture
def root(tmp_path):
    """With the English case only, since a Korean one makes every check wait for the analyser."""
    create_project(tmp_path / "mystery")
    for case in (tmp_path / "mystery/cases").iterdir():
        if case.name != "lantern-house":
            shutil.rmtree(case)
    return tmp_path / "mystery"


@pytest.fixture
def start(qtbot, loop):
    """Start the studio on a project, as the command does."""
    started = []

    def start(project, consent=None):
        started.append(Writer(Studio(project, consent), qtbot))
        return started[-1]

    yield start
    for writer in started:
        writer.window.leave()
        ending = loop.create_task(writer.studio.run())
        qtbot.waitUntil(ending.done)
        writer.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def writer(start, root):
    return start(root)


@pytest.fixture
def server(writer):
    with FakeServer() as server:
        writer.use_server(server)
        yield server
