"""Run the studio: one window at a time, until the last is closed and its turns have been stopped."""

import asyncio
import signal
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication
from qasync import QEventLoop

from studio.backends.local.install import Consent
from studio.gui.controllers.project import ProjectController
from studio.gui.shell.project_commands import default_project
from studio.gui.shell.unexpected_errors import UnexpectedErrorHandler, note_in_log
from studio.gui.shell.window import MainWindow
from studio.gui.widgets.theme import apply_theme
from studio.project.bulk import loading
from studio.project.preferences import Preferences, load_preferences, reload_shared, remove_leftovers_in_home
from studio.project.storage import shipped_root
from studio.schema.problems import StudioError


class Studio:
    def __init__(self, root: Path | None, consent: Consent | None = None) -> None:
        self._consent = consent or Consent()
        self.mishaps = UnexpectedErrorHandler()
        self._ended = asyncio.Event()
        self._stopping: list[asyncio.Task[None]] = []
        remove_leftovers_in_home()
        try:
            self.preferences = load_preferences()
        except StudioError:
            self.preferences = Preferences()  # The first save meets the same fault, and shows it.
        apply_theme(self.preferences.theme)
        self._open(ProjectController((root or default_project(self.preferences)).resolve()))
        self.mishaps.happened.connect(lambda *news: self.window.survive(*news))
        self.mishaps.refused.connect(lambda refusal: self.window.workspace.refused.emit(refusal))

    async def run(self) -> None:
        await self._ended.wait()
        await asyncio.gather(*self._stopping, return_exceptions=True)

    def switch_to(self, root: Path) -> None:
        old = self.window

        def replace() -> None:
            workspace = ProjectController(root.resolve())
            old.closed.disconnect(self._ended.set)
            old.leave()
            self._stopping.append(asyncio.create_task(_dispose(old, list(self._stopping))))
            try:
                self._open(workspace)
            except Exception:
                self._open(
                    ProjectController(old.workspace.drafts.root)
                )  # Or there would be no window to say so in.
                raise

        old.safekeeping.confirm_leaving(lambda: old.workspace.attempt(replace))

    def _open(self, workspace: ProjectController) -> None:
        reload_shared(self.preferences)
        with loading():
            self.window = window = MainWindow(workspace, self.preferences, self.switch_to, self._consent)
        window.closed.connect(lambda: self._retire(window))
        window.closed.connect(self._ended.set)
        window.show()
        workspace.check_soon()
        window.get_agreed_models()
        workspace.attempt(window.safekeeping.offer_unsaved)
        self.preferences.remember(workspace.drafts.root)
        window.save_preferences()

    def _retire(self, window: MainWindow) -> None:
        self._stopping += window.stop_work()
        window.save_preferences()


async def _dispose(window: MainWindow, turns: list[asyncio.Task[None]]) -> None:
    """A turn that is winding down still draws in its window."""
    await asyncio.gather(*turns, return_exceptions=True)
    window.deleteLater()


def run(root: Path | None, consent: Consent) -> int:
    app = QApplication(["sleuth-studio"])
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
        with studio.mishaps.catching(asyncio.get_running_loop()):
            await studio.run()

    with asyncio.Runner(loop_factory=lambda: QEventLoop(app)) as runner:
        runner.run(main())
    return 0
