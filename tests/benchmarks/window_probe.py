"""Start the real command, use its window, and print the timings as JSON."""

import asyncio
import json
import sys
import time
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise

from studio.cli.main import main
from studio.support.gc_pause import gc_paused

with gc_paused():  # As the command imports them.
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from studio.gui.docks.editor.row_drawing import VALUE
    from studio.gui.shell.app import Studio
    from studio.schema.text import Source
    from tests.gui.probes import centre_of, is_casting, turns

EDITS = 30
STREAMED_TURNS = 3
mode, spawned, *project = sys.argv[1:]


async def probe(studio, run=Studio.run):
    window = studio.window
    window.showNormal()
    window.resize(1366, 768)
    await asyncio.sleep(0)
    window.repaint()
    found = {"ready": time.time() - float(spawned)}
    found["memory"] = import_module("psutil").Process().memory_info().rss / 1e6
    window.commands.welcome.leave()
    if mode == "edit":
        with longest_stall(found):
            await checked(window)
            found["checked"] = time.time() - float(spawned)
            await until(lambda: window.controllers.status.report)
            await open_file(window, "skills/archetypes/loyal-butler.yaml")
            found["edits"] = [await edit(window, number) for number in range(EDITS)]
            await open_file(window, "cases/lantern-house/suspects/eleanor.yaml")
            found["sheet_edits"] = [await edit_sheet(window, number) for number in range(EDITS)]
            await browse(window)
            await checked(window)
    if mode == "stream":
        await checked(window)
        with longest_stall(found):
            await stream(window)
    if mode == "crowd":
        await checked(window)
        found["clicks"] = await question_the_crowd(window)
    print(json.dumps(found))
    window.leave()
    await run(studio)


@contextmanager
def longest_stall(found):
    beats = [time.perf_counter()]
    heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    yield
    heart.stop()
    found["stall"] = max(after - before for before, after in pairwise(beats)) * 1000


async def stream(window):
    """The replies are too long to pass, so each turn streams all its attempts."""
    for _ in range(STREAMED_TURNS):
        window.panes.playtest.question.setText("Tell me about the knife.")
        window.panes.playtest.ask()
        await window.panes.playtest.pending.task
        await asyncio.sleep(0.1)
    assert [len(turn.cost.calls) for turn in turns(window.panes.playtest)] == [4] * STREAMED_TURNS


async def question_the_crowd(window):
    """From the press of the button to the painted line: every prop, and each actor twice."""
    from PySide6.QtTest import QTest  # Imported above, it would count towards being ready.

    window.layouts.switch_to("Crowd")
    await asyncio.sleep(0.2)
    pane, times = window.panes.crowd.pane, []
    await until(lambda: not is_casting(pane.crowd))
    await asyncio.sleep(0.2)
    scene, game = pane.crowd.scene, pane.crowd.game
    for thing in (*scene.actors, *scene.props, *scene.actors):
        answered, heard = asyncio.Event(), len(game.bag.testimony)
        pane.crowd.changed.connect(answered.set)
        started = time.perf_counter()
        QTest.mouseClick(pane.map, Qt.MouseButton.LeftButton, pos=centre_of(pane.map, thing.id).toPoint())
        if pane.crowd.speaker:
            await answered.wait()
            window.repaint()
            times.append((time.perf_counter() - started) * 1000)
            assert game.bag.testimony[heard].text in pane.sidebar.talk.toPlainText()
        pane.crowd.changed.disconnect(answered.set)
        await asyncio.sleep(0.01)
    assert len(times) >= 2 * len(scene.actors)
    return times


async def checked(window):
    await until(lambda: not window.controllers.project.is_checking)


async def until(holds):
    for _ in range(6000):
        await asyncio.sleep(0.01)
        if holds():
            return
    raise TimeoutError


async def open_file(window, name):
    window.controllers.navigator.open(Source(name))
    await asyncio.sleep(0.05)


async def edit(window, number):
    tree, line = window.panes.editor.tree, f"You hum tune {number}."
    tree.reveal(("personality", "en", 0))
    tree.activate()
    tree.open_control().setPlainText(line)
    await asyncio.sleep(0.2)
    started = time.perf_counter()
    tree.commit_pending()
    window.panes.preview.view.viewport().repaint()
    taken = (time.perf_counter() - started) * 1000
    assert any(line in shown.text for shown in window.panes.preview.view.lines)
    assert tree.currentItem().text(VALUE) == line
    await asyncio.sleep(0.05)
    return taken


async def edit_sheet(window, number):
    sheet, line = window.panes.editor.sheet, f"She whistles tune {number}."
    sheet.bio.setPlainText(line)
    await asyncio.sleep(0.1)
    started = time.perf_counter()
    sheet.form.commit_pending()
    window.panes.preview.view.viewport().repaint()
    taken = (time.perf_counter() - started) * 1000
    assert any(line in shown.text for shown in window.panes.preview.view.lines)
    await asyncio.sleep(0.05)
    return taken


async def browse(window):
    """Open each file of the case, ask a question, and save."""
    for file in window.controllers.project.snapshot.files_of(window.controllers.project.case_id):
        await open_file(window, file.name)
    window.panes.playtest.question.setText("Tell me about the knife.")
    window.panes.playtest.ask()
    await window.panes.playtest.pending.task
    assert turns(window.panes.playtest)
    window.controllers.saving.save()
    await asyncio.sleep(1)
    assert not QApplication.activeModalWidget()


Studio.run = probe
sys.exit(main(project))
