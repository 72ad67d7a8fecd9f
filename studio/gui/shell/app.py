"""Run the studio: one window at a time, until the last is closed and its turns have been stopped."""

import asyncio
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from studio.backends.local.install import Consent
from studio.gui.shell.controllers import Controllers
from studio.gui.shell.project_commands import last_project, sample_project
from studio.gui.shell.unexpected_errors import UnexpectedErrorHandler, note_in_log
from studio.gui.shell.window import MainWindow
from studio.gui.widgets.theme import apply_theme
from studio.project.editing.drafts import Drafts
from studio.project.storage.preferences import (
    Preferences,
    load_preferences,
    reload_shared,
    remove_leftovers_in_home,
)
from studio.project.storage.shipped import shipped_root
from studio.schema.problems import StudioError
from studio.support.gc_pause import gc_paused

_THREAD_TURN_SECONDS = 0.0005


class Studio:
    def __init__(self, root: Path | None, consent: Consent | None = None) -> None:
        self._consent = consent or Consent()
        self.error_handler = UnexpectedErrorHandler()
        self._ended = asyncio.Event()
        self._stopping: list[asyncio.Task[None]] = []
        remove_leftovers_in_home()
        try:
            self.preferences = load_preferences()
        except StudioError:
            self.preferences = Preferences()  # The first save meets the same error, and shows it.
        apply_theme(self.preferences.theme)
        known = root or last_project(self.preferences)
        self._open(_load(known or sample_project()), is_first=known is None)
        self.error_handler.happened.connect(lambda *details: self.window.report_unexpected(*details))
        self.error_handler.refused.connect(lambda message: self.window.controllers.notifier.error(message))

    async def run(self) -> None:
        await self._ended.wait()
        await asyncio.gather(*self._stopping, return_exceptions=True)

    def switch_to(self, root: Path, case: str = "", play: bool = False) -> None:
        old = self.window
        if case and root.resolve() == old.controllers.project.drafts.root:
            self._go_to(case, play)
            return

        def replace() -> None:
            drafts = _load(root)
            old.closed.disconnect(self._ended.set)
            old.leave()
            self._stopping.append(asyncio.create_task(_dispose(old, list(self._stopping))))
            try:
                self._open(drafts)
            except Exception:
                # Or there would be no window to say so in.
                self._open(_load(old.controllers.project.drafts.root))
                raise
            if case:
                self._go_to(case, play)

        old.save_prompts.confirm_leaving(lambda: old.controllers.notifier.attempt(replace))

    def _go_to(self, case_id: str, play: bool) -> None:
        controllers, commands = self.window.controllers, self.window.commands
        commands.welcome.leave()
        controllers.project.choose_case(case_id)
        controllers.commands.run(commands.open_overview)
        if play:
            controllers.commands.run(commands.player.enter)

    def _open(self, drafts: Drafts, is_first: bool = False) -> None:
        reload_shared(self.preferences)
        with gc_paused():
            controllers = Controllers(drafts, self.preferences, self._consent)
            self.window = window = MainWindow(controllers, self.switch_to)
        window.closed.connect(lambda: self._wind_down(controllers))
        window.closed.connect(self._ended.set)
        if is_first:
            window.commands.welcome.show()
        window.show()
        controllers.project.check_soon()
        window.commands.models.install_agreed_models()
        controllers.notifier.attempt(window.save_prompts.offer_recovery)
        self.preferences.remember(drafts.root)
        controllers.saving.save_preferences()

    def _wind_down(self, controllers: Controllers) -> None:
        self._stopping.append(controllers.stop_tasks())
        controllers.saving.save_preferences()


def _load(root: Path) -> Drafts:
    with gc_paused():
        return Drafts(root.resolve())


async def _dispose(window: MainWindow, turns: list[asyncio.Task[None]]) -> None:
    """Delete a closed window once its turns, which still draw in it, have wound down."""
    await asyncio.gather(*turns, return_exceptions=True)
    window.deleteLater()


class _Application(QApplication):
    def event(self, event: QEvent) -> bool:
        # Quit in a Mac's Dock would end the loop at once, before the turns have been stopped.
        if event.type() is QEvent.Type.Quit:
            self.closeAllWindows()
            event.ignore()
            return True
        return super().event(event)


def run(root: Path | None, consent: Consent) -> int:
    # While a thread loads a dictionary or solves, each of Qt's many calls into Python waits this long.
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    app = _Application(["sleuth-studio"])
    app.setApplicationName("Sleuth Studio")
    app.setWindowIcon(QIcon(str(shipped_root() / "resources" / "icon.svg")))
    # The loop must outlive the window, so that a reply in mid-stream can be stopped cleanly.
    app.setQuitOnLastWindowClosed(False)
    # Qt's loop never lets Python see Ctrl+C. Unsaved text survives the default, as it does a kill.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    async def main() -> None:
        try:
            studio = Studio(root, consent)
        except (StudioError, OSError):
            raise
        except Exception as error:
            raise StudioError(f"An unexpected error kept the window shut. {note_in_log(error)}") from None
        with studio.error_handler.catching(asyncio.get_running_loop()):
            await studio.run()

    with asyncio.Runner(loop_factory=lambda: QEventLoop(app)) as runner:
        runner.run(main())
    return 0
