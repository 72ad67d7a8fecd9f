"""The main window. It puts the controllers, panes and commands together, and closes them."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from studio.gui.dialogs.dialog import Dialog
from studio.gui.shell.commands import Commands
from studio.gui.shell.controllers import Controllers
from studio.gui.shell.layouts import Layouts
from studio.gui.shell.messages import Alerts, StatusBar
from studio.gui.shell.panes import Panes
from studio.gui.shell.save_prompts import SavePrompts


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, controllers: Controllers, switch_to: Callable[[Path], object]) -> None:
        super().__init__()
        self.controllers = controllers
        self._may_close = False
        self.alerts = Alerts(controllers.notifier)
        self.layouts = Layouts(self, (self.alerts.unexpected, self.alerts.error), controllers.preferences)
        self.panes = Panes(controllers, self.layouts)
        self.commands = Commands(self, controllers, self.layouts, self.panes, switch_to)
        self.save_prompts = SavePrompts(self, controllers)
        show_problems = partial(self.layouts.show_dock, "Problems")
        self.status = StatusBar(controllers, self.commands.models.show_text_models, show_problems)
        self.setStatusBar(self.status)
        self.commands.fill_menu_bar(self.menuBar())
        self.layouts.restore()
        self.panes.start()
        self._update_title()
        for signal in (controllers.project.changed, controllers.project.saved):
            signal.connect(self._update_title)

    def report_unexpected(self, log_note: str, is_new: bool) -> None:
        self.alerts.show_unexpected(log_note, is_new)
        if is_new:
            self.layouts.show_editor()
        self.controllers.saving.write_journal()

    def leave(self) -> None:
        """Close without asking."""
        self._may_close = True
        self.close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Not under a dialog, which may be offering the profiles by name.
        if (
            event.type() is QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and not any(dialog.isVisible() for dialog in self.findChildren(Dialog))
        ):
            self.controllers.actors.reload_preferences()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.save_prompts.describe_unsaved() and not self._may_close:
            event.ignore()
            self.save_prompts.confirm_leaving(self.leave)
        elif self.isVisible():
            # Each is done even if another fails, or the process would stay with no window.
            with ExitStack() as stack:
                stack.callback(self.closed.emit)
                stack.callback(self.controllers.stop)
                self.commands.player.leave()
                self.layouts.remember()

    def _update_title(self) -> None:
        drafts = self.controllers.project.drafts
        self.setWindowTitle(f"{drafts.root.name.replace('[*]', '[*][*]')}[*] – Sleuth Studio")
        self.setWindowModified(bool(drafts.unsaved))
