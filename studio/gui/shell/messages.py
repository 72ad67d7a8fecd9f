"""Show the notifier's messages: errors in banners above the editor, and notes in the status bar."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStatusBar

from studio.gui.controllers.notifier import Notifier
from studio.gui.shell.controllers import Controllers
from studio.gui.widgets.controls import Banner, button
from studio.schema.problems import tally

_NOTE_MS = 8000


class Alerts:
    """Shows errors in banners, since a dialog would take the keyboard and close the field being typed in."""

    def __init__(self, notifier: Notifier) -> None:
        self._notifier = notifier
        self.error = Banner(button("Dismiss", notifier.clear_error))
        self.unexpected = Banner(button("Dismiss", lambda: self.unexpected.show_message("")))
        notifier.error_changed.connect(self.error.show_message)
        notifier.text_rejected.connect(lambda typed: QGuiApplication.clipboard().setText(typed))

    def show_unexpected(self, log_note: str, is_new: bool) -> None:
        # Dismissing the banner repaints the window, so an error in painting would bring it straight back.
        if is_new:
            self.unexpected.show_message(
                "The studio met an unexpected error. Your text is still here: save it, and start the studio "
                f"again if anything looks wrong. {log_note}"
            )
        elif self.unexpected.isHidden():
            self._notifier.status(f"The same unexpected error happened again. {log_note}")


class StatusBar(QStatusBar):
    """Shows passing notes, how the case is read, and how many problems there are."""

    def __init__(
        self, controllers: Controllers, show_models: Callable[[], object], show_problems: Callable[[], object]
    ) -> None:
        super().__init__()
        self._project = controllers.project
        self._local_models = controllers.local_models
        self.reading_state = button("", show_models, "How the case in play is read, and its text models")
        self.problem_count = button("Checking…", show_problems, "Show the problems")
        for state in (self.reading_state, self.problem_count):
            state.setFlat(True)
            self.addPermanentWidget(state)

        controllers.notifier.status_changed.connect(self._show_note)
        self._project.checked.connect(self._count_problems)
        # A terminal command may have installed the models since the last turn.
        for signal in (self._project.changed, self._local_models.changed, controllers.playtests.changed):
            signal.connect(self._show_reading)
        self._show_reading()

    def _show_note(self, text: str) -> None:
        self.showMessage(text, _NOTE_MS)

    def _show_reading(self) -> None:
        content = self._project.find_content()
        self.reading_state.setText(self._local_models.summary(content.language if content else None))

    def _count_problems(self) -> None:
        problems = self._project.problems
        sign = "✔" if not problems else "✖" if problems[0].is_error else "▲"
        self.problem_count.setText(f"{sign} {tally(problems)}")
