"""Play a scene on a thousand seeds, and say whether it is fair."""

import asyncio

from PySide6.QtWidgets import QProgressBar, QWidget

from studio.engine.crowd.ground import Ground
from studio.gui import markup
from studio.gui.dialogs import Dialog
from studio.gui.playtest.desk import Desk
from studio.gui.widgets import Banner, Page, down
from studio.playtest.crowd.fairness import SEEDS, measuring
from studio.playtest.crowd.wording import fairness_rows, fairness_verdict

_METHOD = (
    "On each seed, one player inspects everything and asks everyone twice. Others only guess, from the style "
    "of the first answers. They hear the written lines, and no model is called."
)


class FairnessDialog(Dialog):
    def __init__(self, parent: QWidget, ground: Ground, desk: Desk) -> None:
        progress, figures, verdict = QProgressBar(maximum=SEEDS), Page("Figures"), Banner()
        progress.setFormat("%v of %m seeds")
        figures.setMinimumHeight(12 * parent.fontMetrics().height())
        title = f"Fairness of {ground.scene.label}"
        super().__init__(parent, title, _METHOD, {"Close": None}, down(progress, figures, verdict))
        self.progress, self.figures, self.verdict = progress, figures, verdict
        task = desk.start_chore(self._measure(ground))
        self.finished.connect(lambda: task.cancel())

    async def _measure(self, ground: Ground) -> None:
        steps = measuring(ground, range(SEEDS))
        for _ in range(SEEDS):
            report = await asyncio.to_thread(steps.__next__)
            self.progress.setValue(report.seeds)
            if report.seeds % 20 == 1 or report.seeds == SEEDS:
                self.figures.show_html(markup.table(fairness_rows(report)))
        self.verdict.say(fairness_verdict(report), "good" if report.is_fair else "error")
