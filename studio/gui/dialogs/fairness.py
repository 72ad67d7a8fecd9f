"""Play a scene on a thousand seeds, and say whether it is fair."""

import asyncio

from PySide6.QtWidgets import QProgressBar, QWidget

from studio.analysis.crowd.fairness import SEEDS, measure_steps
from studio.analysis.crowd.wording import fairness_rows, fairness_verdict
from studio.engine.crowd.scene_layout import SceneLayout
from studio.gui.dialogs.dialog import Dialog
from studio.gui.tasks import BackgroundTasks
from studio.gui.widgets.controls import Banner, RichTextView
from studio.gui.widgets.layout import vbox
from studio.gui.widgets.markup import table

_METHOD = (
    "On each seed, one player inspects everything and asks everyone twice. Others only guess, from the style "
    "of the first answers. They hear the written lines, and no model is called."
)


class FairnessDialog(Dialog):
    def __init__(self, parent: QWidget, scene_layout: SceneLayout, tasks: BackgroundTasks) -> None:
        progress, figures, verdict = QProgressBar(maximum=SEEDS), RichTextView("Figures"), Banner()
        progress.setFormat("%v of %m seeds")
        figures.setMinimumHeight(12 * parent.fontMetrics().height())
        title = f"Fairness of {scene_layout.scene.label}"
        super().__init__(parent, title, _METHOD, {"Close": None}, vbox(progress, figures, verdict))
        self.progress, self.figures, self.verdict = progress, figures, verdict
        task = tasks.start(self._measure(scene_layout))
        self.finished.connect(lambda: task.cancel())

    async def _measure(self, scene_layout: SceneLayout) -> None:
        steps = measure_steps(scene_layout, range(SEEDS))
        for _ in range(SEEDS):
            report = await asyncio.to_thread(steps.__next__)
            self.progress.setValue(report.seeds)
            if report.seeds % 20 == 1 or report.seeds == SEEDS:
                self.figures.show_html(table(fairness_rows(report)))
        self.verdict.show_message(fairness_verdict(report), "good" if report.is_fair else "error")
