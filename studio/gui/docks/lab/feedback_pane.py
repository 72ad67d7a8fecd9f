"""Testers' ratings against the targets, and the way to import a game's."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDoubleSpinBox, QFileDialog, QLineEdit, QWidget

from studio.gui.controllers.feedback import news_of
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import Answers, choose_file, open_dialog
from studio.gui.docks.lab import feedback_text
from studio.gui.docks.lab.rating_charts import TargetBars, Trend
from studio.gui.widgets.controls import Banner, RichTextView, button, hbox, label, vbox
from studio.lab.feedback.dates import AmbiguousDate, DateOrder, day_of
from studio.lab.feedback.store import import_ratings, load_ratings
from studio.lab.feedback.summary import RatingSummary, summarise
from studio.schema.problems import StudioError

_ORDERS = {DateOrder.DMY: "Day first", DateOrder.MDY: "Month first", DateOrder.YMD: "Year first"}
_FILES = "Ratings (*.json *.jsonl *.csv *.tsv *.txt);;All files (*)"


class FeedbackPane(QWidget):
    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self._chosen_threshold: float | None = None
        """None follows the validator's file."""
        self.summary: RatingSummary | None = None
        self.since = QLineEdit(placeholderText="YYYY-MM-DD", clearButtonEnabled=True)
        self.since.setAccessibleName("From")
        self.since.setFixedWidth(self.fontMetrics().horizontalAdvance("YYYY-MM-DD") + 44)
        self.threshold = QDoubleSpinBox(minimum=1, maximum=5, singleStep=0.1, decimals=2)
        self.threshold.setAccessibleName("Threshold")
        self.threshold.setKeyboardTracking(False)
        self.import_button = button("Import…", self.choose_file, "Add a game's ratings from JSON or CSV")
        self.banner = Banner()
        self.charts = (TargetBars(), Trend())
        self.page = RichTextView("Ratings")
        bar = hbox(label("From"), self.since, label(" Threshold"), self.threshold, None, self.import_button)
        self.setLayout(vbox(bar, self.banner, hbox(*self.charts), self.page, stretch=self.page, margin=3))
        self.setFocusProxy(self.page)

        self.since.editingFinished.connect(self.refresh)
        self.since.textChanged.connect(lambda text: None if text else self.refresh())
        self.threshold.valueChanged.connect(self._choose_threshold)
        for signal in (news_of(workspace).rated, workspace.saved):
            signal.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        try:
            since = day_of(self.since.text()) if self.since.text().strip() else None
            ratings = load_ratings(self._workspace.drafts.root, self._workspace.ids)
            self.summary = summarise(ratings, self._workspace.snapshot, since, self._chosen_threshold)
        except StudioError as error:
            self.summary = None
            self.banner.show_message(str(error))
        else:
            self.banner.show_message("")
            with QSignalBlocker(self.threshold):
                self.threshold.setValue(self.summary.threshold)
        self._show()

    def choose_file(self) -> QFileDialog:
        return choose_file(self, "Import ratings", _FILES, self.import_file)

    def import_file(self, path: Path, order: DateOrder | None = None) -> None:
        self._workspace.inputs[path] = "ratings"
        try:
            imported = import_ratings(self._workspace.drafts.root, path, order)
        except AmbiguousDate as error:
            answers: Answers = {
                # Cancel is the default, so that Enter does not make the guess.
                "Cancel": None,
                **{_ORDERS[one]: partial(self.import_file, path, one) for one in error.days},
            }
            open_dialog(self, "Import ratings", f"{error} How are this file's dates written?", answers)
        except StudioError as error:
            self.banner.show_message(f"{error} Nothing was imported.")
        else:
            self.refresh()
            if self.summary:
                self.banner.show_message(str(imported), "good")

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._refresh_if_shown()

    def _show(self) -> None:
        for chart in self.charts:
            chart.show_summary(self.summary)
        self.page.show_html(feedback_text.page(self.summary) if self.summary else "")

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def _choose_threshold(self, stars: float) -> None:
        self._chosen_threshold = stars
        self.refresh()
