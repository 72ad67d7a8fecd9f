"""Ask what to export, and where. Unsaved edits are part of what goes out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QWidget

from studio.gui.controllers import Navigator, Notifier, ProjectController
from studio.gui.dialogs.dialog import Dialog, choose_folder, choose_save_path, confirm
from studio.gui.widgets.controls import LANGUAGE_OPTIONS, Option, Picker
from studio.gui.widgets.layout import form
from studio.project.exchange import exporting
from studio.project.exchange.cards.card_export import VERSIONS, archetype_card, suspect_card
from studio.project.exchange.exporting import Export
from studio.schema.terms import Language

_CARD = "For SillyTavern and other chat tools. Their memories become the card's lorebook."
_ARCHETYPES = "One YAML file for each archetype, in the shape that the original game reads."


class ExportDialogs:
    def __init__(
        self, parent: QWidget, project: ProjectController, navigator: Navigator, notifier: Notifier
    ) -> None:
        self._parent = parent
        self._project = project
        self._navigator = navigator
        self._notifier = notifier

    def card(self) -> Dialog:
        snapshot, content = self._project.snapshot, self._project.find_content()
        suspects = content.suspects if content else {}
        archetypes = {one.file: one for one in exporting.all_archetypes(snapshot)}
        people = {suspect.file: key for key, suspect in suspects.items()}
        options = [Option(suspect.file, suspect.name) for suspect in suspects.values()]
        options += [Option(file, f"Archetype: {one.name or one.stem}") for file, one in archetypes.items()]
        who = Picker("Character", options)
        who.set_quietly(self._navigator.file if self._navigator.file in (*people, *archetypes) else who.value)
        suffix = Picker("File", [Option("png", "PNG"), Option("json", "JSON")])
        version = Picker("Version", [Option(str(number), f"V{number}") for number in VERSIONS])
        secrets = QCheckBox("Include their secrets and private material")
        secrets.setEnabled(who.value in people)
        who.picked.connect(lambda: secrets.setEnabled(who.value in people))

        def choose() -> None:
            if content and who.value in people:
                stem = people[who.value]
                card = suspect_card(snapshot, content, stem, secrets.isChecked())
            else:
                stem = archetypes[who.value].stem
                card = archetype_card(snapshot, archetypes[who.value], content.language if content else None)
            number = int(version.value)
            name = f"{stem}.{suffix.value}"
            self._to_file("Export a card", name, lambda out: exporting.card_export(card, out, number))

        fields = form({"Character": who, "File": suffix, "Version": version, "Secrets": secrets})
        return confirm(self._parent, "Export a character card", _CARD, "Export…", choose, fields)

    def archetypes(self) -> Dialog:
        snapshot = self._project.snapshot
        language = Picker("Language", LANGUAGE_OPTIONS)

        def choose() -> None:
            every, chosen = exporting.all_archetypes(snapshot), Language(language.value)
            make = partial(exporting.archetypes_export, snapshot, every, language=chosen)
            self._to_folder("Folder for the archetypes", make)

        fields = form({"Language": language})
        return confirm(self._parent, "Export archetypes", _ARCHETYPES, "Export…", choose, fields)

    def bundle(self) -> QFileDialog:
        name = f"{self._project.drafts.root.name}.json"
        return self._to_file(
            "Export a bundle", name, lambda out: exporting.bundle_export(self._project.snapshot, out)
        )

    def schemas(self) -> QFileDialog:
        return self._to_folder("Folder for the JSON Schemas", exporting.schemas_export)

    def _to_file(self, title: str, name: str, make: Callable[[Path], Export]) -> QFileDialog:
        return choose_save_path(self._parent, title, name, lambda out: self._write(make, out))

    def _to_folder(self, title: str, make: Callable[[Path], Export]) -> QFileDialog:
        # A folder's picker cannot know what would be replaced.
        return choose_folder(self._parent, title, lambda out: self._write(make, out, ask_first=True))

    def _write(self, make: Callable[[Path], Export], out: Path, ask_first: bool = False) -> None:
        project = self._project

        def write() -> None:
            export = make(out)
            for path in export.files:
                project.refuse_overwriting(path)
            if ask_first and (there := [path.name for path in export.files if path.exists()]):
                text = f"{out} already has {', '.join(there)}."
                confirm(self._parent, "Replace files?", text, "Replace", lambda: self._write(make, out))
            else:
                export.write(project.drafts.root)
                self._notifier.status(" ".join([f"Exported to {out}.", *export.notes]))

        self._notifier.attempt(write)
