"""Open the dialogs that choose the actor and the judge, and that install local models."""

from PySide6.QtWidgets import QWidget

from studio.gui.dialogs.install import BuiltinDialog, InstallDialog, TextModelsDialog
from studio.gui.shell.controllers import Controllers


class ModelCommands:
    def __init__(self, parent: QWidget, controllers: Controllers) -> None:
        self._parent = parent
        self._controllers = controllers
        self._actors = controllers.actors
        self._local_models = controllers.local_models
        self._local_models.ended.connect(self._report_install)

    def choose_actor(self) -> None:
        from studio.gui.dialogs.models import ModelsDialog

        self._actors.reload_preferences()
        ModelsDialog(self._parent, self._controllers.preferences, self._apply_choice).open()

    def show_builtin(self) -> None:
        BuiltinDialog(self._parent, self._local_models, self._actors.use).open()

    def show_text_models(self) -> None:
        TextModelsDialog(self._parent, self._local_models).open()

    def install_agreed_models(self) -> None:
        """Install what the command line agreed to, in the dialog, so that it can be watched and cancelled."""
        consent, content = self._local_models.consent, self._controllers.project.find_content()
        if consent.installs and content and not self._local_models.models(content.language):
            self._local_models.start_install(content.language, consent.folder)
            self.show_text_models()

    def _apply_choice(self) -> None:
        self._actors.apply_preferences()
        if self._actors.needs_install:
            self.show_builtin()

    def _report_install(self, outcome: str, is_error: bool) -> None:
        if not any(dialog.isVisible() for dialog in self._parent.findChildren(InstallDialog)):
            notifier = self._controllers.notifier
            (notifier.error if is_error else notifier.status)(outcome)
