"""Take the README's screenshot, on a screen of at least 1440 × 840."""

import asyncio
import os
import tempfile
from pathlib import Path

from studio.cli.main import main
from studio.gui.app import Studio
from studio.project.preferences import HOME_VARIABLE

_run = Studio.run


async def pose(self: Studio) -> None:
    window = self.window
    window.showNormal()
    window.resize(1440, 840)
    await asyncio.sleep(0.5)
    window.layouts.reset()
    for question in ("What do you do here?", "Where were you last night?", "Tell me about the knife."):
        window.playtest.question.setText(question)
        window.playtest.ask()
        await asyncio.sleep(1.5)
    window.preview.memories.set_quietly(["missing-carver"])
    window.preview.refresh()
    window.editor.tree.reveal(("personality", "en", 1))
    await asyncio.sleep(0.5)
    window.grab().save(str(Path(__file__).with_name("studio.png")))
    window.layouts.switch_to("Crowd")
    await asyncio.sleep(3)
    crowd = window.crowd.pane
    for name in ("mallet", "notice", "pye", "blyth", "kerrison", "kerrison"):
        crowd.map.choose(name)
        crowd.router.route(name)
        await asyncio.sleep(0.3)
    crowd.overlay.setChecked(True)
    crowd.sidebar.tabs.setCurrentIndex(0)
    await asyncio.sleep(0.5)
    window.grab().save(str(Path(__file__).with_name("crowd.png")))
    window.leave()
    await _run(self)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        Studio.run = pose  # type: ignore[method-assign]
        main([])
