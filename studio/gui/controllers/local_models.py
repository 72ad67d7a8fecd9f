"""A window's local models: which text models are in use, and the install that is under way."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Signal

from studio.backends.factory import ModelFactory
from studio.backends.local.catalog import Model, described
from studio.backends.local.install import Cancelled, Consent, Install, InstallProgress, InstallStage
from studio.game.warm_up import warm_up
from studio.gui.tasks import UNEXPECTED, pass_on, timer
from studio.project.storage.preferences import Preferences
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language
from studio.support.runtimes import KOREAN_ANALYSER, TEXT_MODELS

_POLL_MS = 100


class LocalModelsController(QObject):
    changed = Signal()
    ended = Signal(str, bool)
    """Carries how an install went, and whether that is an error."""
    installed = Signal(object)
    """Carries the language or the chat model that is now installed."""

    def __init__(self, consent: Consent, factory: ModelFactory, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.consent = consent
        self.store = factory.store
        self.models = factory.text_models
        self.install: Install | None = None
        self.progress = InstallProgress(InstallStage.STARTING)
        self._cannot_run = bool(TEXT_MODELS.why_missing)
        self._warmed: set[object] = set()
        self._outcome: Future[None] = Future()
        # The thread that follows an install never touches Qt, so it may outlive the window.
        self._timer = timer(self, self._poll, _POLL_MS, repeats=True)

    def summary(self, language: Language | None) -> str:
        """Say how the case is read. It has no language while its own file has errors."""
        in_use = self.models(language) if language else None
        is_whole = bool(in_use and in_use.can_infer)
        how = "Reading: rules " + ("+ text models" if is_whole else "+ one text model" if in_use else "only")
        if language is Language.KOREAN and KOREAN_ANALYSER.why_missing:
            how += " · No Korean analyser"
        if self.install:
            return f"{how} · {self.progress}"
        if not language or is_whole or self.consent.mode == "off":
            return how
        return f"{how} · {'Text models cannot run here' if self._cannot_run else 'Get text models…'}"

    def is_worth_offering(self, language: Language) -> bool:
        is_unwanted = self.consent.mode == "off" or self._preferences.declined_text_models
        return not (is_unwanted or self.models(language) or self._cannot_run)

    def decline(self) -> None:
        self._preferences.declined_text_models = True
        self.changed.emit()

    def warm_up(self, content: Content) -> None:
        """Load the text models. Call it once a question is typed, so that only players pay the memory."""
        wanted = (content.language, self.models(content.language))
        if wanted not in self._warmed:
            self._warmed.add(wanted)
            Thread(target=self._warm, args=(content,), daemon=True).start()

    def _warm(self, content: Content) -> None:
        with suppress(StudioError):  # The first turn meets the same error, and shows it.
            warm_up(content.language, content.skills, self.models)

    def start_install(self, wanted: Language | Model, folder: Path | None = None) -> None:
        if self.install:
            return
        self.install = Install(wanted, self.store, folder)
        self.progress = InstallProgress(InstallStage.STARTING)
        executor = ThreadPoolExecutor(1)
        self._outcome = executor.submit(self.install.run, self._set_progress)
        executor.shutdown(wait=False)
        self._timer.start()
        self.changed.emit()

    def cancel(self) -> None:
        if self.install:
            self.install.cancel()

    def stop(self) -> None:
        self._timer.stop()
        self.cancel()

    def _set_progress(self, progress: InstallProgress) -> None:
        self.progress = progress

    def _poll(self) -> None:
        if self.install and self._outcome.done():
            self._timer.stop()
            name, error = described(self.install.wanted), self._outcome.exception()
            wanted, self.install = self.install.wanted, None
            if error is None:
                self.installed.emit(wanted)
            message = str(error or f"The {name} are installed.")
            if error and not isinstance(error, StudioError):
                pass_on(error)
                message = UNEXPECTED
            self.ended.emit(message, error is not None and not isinstance(error, Cancelled))
        self.changed.emit()
