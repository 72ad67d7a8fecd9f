"""Open the installed studio on its sample, question the first suspect, and check what the window shows."""

import asyncio
import sys
from pathlib import Path

import studio
from studio.cli.main import main
from studio.gui.shell.app import Studio

_run = Studio.run


async def question_the_butler(self: Studio) -> None:
    playtest = self.window.panes.playtest
    playtest.question.setText("Tell me about the knife.")
    playtest.ask()
    await asyncio.gather(*filter(None, [playtest.pending.task]))
    await asyncio.sleep(0)
    assert playtest.readouts.gauge.value == 23, playtest.banner.message.text()
    assert not self.window.windowIcon().pixmap(32).isNull()
    print(playtest.transcript.toPlainText().splitlines()[-2])
    self.window.leave()
    await _run(self)


assert Path(studio.__file__).is_relative_to(sys.prefix), "This is the checkout, and not an installed copy."
Studio.run = question_the_butler
sys.exit(main([]))
