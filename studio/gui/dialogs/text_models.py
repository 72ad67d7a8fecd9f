"""Offer each language's text models."""

from PySide6.QtWidgets import QWidget

from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.dialogs.install import InstallBox, InstallDialog
from studio.schema.terms import Language

_HELP = (
    "Text models recognise a question in words that you did not foresee, and catch contradictions and leaks "
    "that are only paraphrased. Without them, the rules alone read what is said.\n\n"
    "They come from huggingface.co or a folder, and run on this computer. Closing this does not cancel."
)
_OFF = "The studio was started with --models off, so the rules alone read what is said."


class TextModelsDialog(InstallDialog):
    def __init__(self, parent: QWidget, local_models: LocalModelsController) -> None:
        self.boxes = {
            language: InstallBox(language, language.name.capitalize(), local_models) for language in Language
        }
        text = _OFF if local_models.consent.mode == "off" else _HELP
        super().__init__(parent, "Text models", text, list(self.boxes.values()), local_models)
