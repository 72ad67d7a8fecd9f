"""Offer the models that play a suspect on this computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from studio.backends.local.catalog import BUILTIN
from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.dialogs.install import InstallBox, InstallDialog
from studio.gui.widgets.controls import button

_HELP = (
    "A language model plays the suspects on this computer, with no account. It is small and speaks only "
    "English: it rewords your lines, and does not improvise as a large model on a server does.\n\n"
    "It becomes the actor as soon as it is installed. Closing this does not cancel."
)
_FOR = {"builtin": "For most computers", "builtin-small": "For small computers, and clumsier"}


class BuiltinDialog(InstallDialog):
    def __init__(
        self, parent: QWidget, local_models: LocalModelsController, use: Callable[[str], object]
    ) -> None:
        self.boxes = {
            name: InstallBox(
                model, f"{_FOR[name]}: needs {model.memory / 1000:.1f} GB of memory", local_models
            )
            for name, model in BUILTIN.items()
        }
        self.uses = {name: button("Use", partial(self._use, use, name)) for name in BUILTIN}
        for name, box in self.boxes.items():
            box.controls.addWidget(self.uses[name])
        super().__init__(parent, "Built-in model", _HELP, list(self.boxes.values()), local_models)

    def _use(self, use: Callable[[str], object], name: str) -> None:
        use(name)
        self.accept()

    def _refresh(self) -> None:
        super()._refresh()
        for name, model in BUILTIN.items():
            self.uses[name].setEnabled(model.is_in(self._local_models.store))
