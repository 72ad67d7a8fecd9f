"""Take the manual's screenshots, on a screen of at least 1440 × 840."""

import asyncio
import os
import tempfile
from pathlib import Path

from studio.cli.main import main
from studio.gui.shell.app import Studio
from studio.gui.shell.window import MainWindow
from studio.project.storage.preferences import HOME_VARIABLE, home
from studio.project.storage.shipped import create_project
from studio.schema.text import Source

_run = Studio.run

_CASE = "cases/wet-paint/case.yaml"
_NELL = "cases/wet-paint/suspects/nell-harrow.yaml"
_TUTORIAL = {
    _CASE: """\
format: 1
title: Wet Paint
language: en
summary: The bandmaster was found dead in the bandstand at ten last night.
victim:
  name: Osbert Quill
evidence:
  - id: coat
    name: Stained coat
    description: Nell's coat, with fresh green paint on one sleeve.
""",
    _NELL: """\
name: Nell Harrow
archetype: business-partner
guilty: true
memories: []
testimony:
  - id: alibi
    asked:
      - Where were you last night?
    says: I was in the office until midnight, going through the accounts.
    lie: true
    broken_by:
      - coat
    when_broken: Very well, I went to the bandstand. He was alive when I left.
secrets: []
""",
}


async def fit(window: MainWindow, width: int, height: int) -> None:
    window.showNormal()
    window.resize(width, height)
    await asyncio.sleep(0.5)
    window.layouts.switch_to("Write")
    window.layouts.reset()


async def ask(window: MainWindow, question: str) -> None:
    window.panes.playtest.question.setText(question)
    window.panes.playtest.ask()
    await asyncio.sleep(1.5)


async def shoot(window: MainWindow, name: str, top_only: bool = False) -> None:
    await asyncio.sleep(1)
    area = window.rect()
    if top_only:
        area.setBottom(window.layouts.centre.geometry().bottom() + 2)
    window.grab(area).save(str(Path(__file__).with_name(f"{name}.png")))


async def pose_sample(window: MainWindow) -> None:
    await fit(window, 1440, 840)
    for question in ("What do you do here?", "Where were you last night?", "Tell me about the knife."):
        await ask(window, question)
    window.panes.preview.memories.set_quietly(["missing-carver"])
    window.panes.preview.refresh()
    window.panes.editor.tree.reveal(("personality", "en", 1))
    await shoot(window, "studio")


async def pose_crowd(window: MainWindow) -> None:
    window.layouts.switch_to("Crowd")
    await asyncio.sleep(3)
    crowd = window.panes.crowd.pane
    for name in ("mallet", "notice", "pye", "blyth", "kerrison", "kerrison"):
        crowd.map.choose(name)
        crowd.activate(name)
        await asyncio.sleep(0.3)
    crowd.overlay.setChecked(True)
    crowd.sidebar.tabs.setCurrentIndex(0)
    await shoot(window, "crowd")


async def pose_tutorial(window: MainWindow) -> None:
    await fit(window, 1366, 800)
    project, navigator = window.controllers.project, window.controllers.navigator
    project.change("Write", {_CASE: _TUTORIAL[_CASE]})
    navigator.open(Source(_CASE, 1, ("evidence", 0, "description")))
    await shoot(window, "tutorial-case", top_only=True)
    project.change("Write", _TUTORIAL)
    window.controllers.saving.save()
    navigator.open(Source(_NELL, 1, ("testimony", 0, "when_broken")))
    await shoot(window, "tutorial-lie", top_only=True)
    await ask(window, "Where were you last night?")
    window.panes.playtest.evidence.set_quietly(["coat"])
    window.panes.playtest.evidence.picked.emit()
    await ask(window, "Then how did this get on your sleeve?")
    window.status.clearMessage()
    await shoot(window, "tutorial-caught")


async def pose(self: Studio) -> None:
    await pose_sample(self.window)
    await pose_crowd(self.window)
    create_project(home() / "My mystery", ())
    self.switch_to(home() / "My mystery")
    await pose_tutorial(self.window)
    self.window.leave()
    await _run(self)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ[HOME_VARIABLE] = folder
        Studio.run = pose  # type: ignore[method-assign]
        main([])
