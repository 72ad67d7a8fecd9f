"""The user's profiles, one of them open for editing."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, count

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGroupBox, QListWidget, QMenu, QPushButton, QStackedWidget

from studio.gui.dialogs.profile_form import ProfileForm
from studio.gui.widgets.controls import button, label, named
from studio.gui.widgets.layout import hbox, vbox
from studio.schema.problems import StudioError
from studio.schema.profiles import PRESETS, Preset, Profile

_NONE_YET = "A profile is one model on one server.\nPress Add, and choose your server."


class ProfileList(QGroupBox):
    changed = Signal()
    added = Signal(ProfileForm)

    def __init__(self, profiles: Iterable[Profile]) -> None:
        super().__init__("Profiles")
        self.forms: list[ProfileForm] = []
        self.names = named("Profiles", QListWidget())
        self.names.setMaximumWidth(190)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button = QPushButton("Add", autoDefault=False)
        self.add_button.setMenu(QMenu(self.add_button))
        for preset in PRESETS:
            self.add_button.menu().addAction(preset.name, partial(self._add, preset))
        self.remove_button = button("Remove", self._remove)
        self._blank = label(_NONE_YET)
        self._blank.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages = QStackedWidget()
        self._pages.addWidget(self._blank)
        side = vbox(self.names, hbox(self.add_button, self.remove_button))
        columns = hbox(side, self._pages, stretch=self._pages)
        columns.setContentsMargins(8, 8, 8, 8)
        columns.setSpacing(12)
        self.setLayout(columns)
        self.names.currentRowChanged.connect(self._show_current)
        for profile in profiles:
            self._append(ProfileForm.of(profile))
        self._show_current()

    @property
    def current(self) -> ProfileForm | None:
        row = self.names.currentRow()
        return self.forms[row] if 0 <= row < len(self.forms) else None

    def open(self, form: ProfileForm) -> None:
        self.names.setCurrentRow(self.forms.index(form))

    def profiles(self) -> list[Profile]:
        """Return every form's profile. The first invalid form is opened, and raises StudioError."""
        profiles: list[Profile] = []
        for form in self.forms:
            try:
                profile = form.profile()
                if any(other.name == profile.name for other in profiles):
                    raise StudioError("Another profile has this name.")
            except StudioError as error:
                self.open(form)
                raise StudioError(f"{form.title}: {error}") from None
            profiles.append(profile)
        return profiles

    def _append(self, form: ProfileForm) -> None:
        self.forms.append(form)
        self._pages.addWidget(form)
        self.names.addItem(form.title)
        form.name.textChanged.connect(self._retitle)

    def _add(self, preset: Preset) -> None:
        taken = {form.title for form in self.forms}
        names = chain([preset.name], (f"{preset.name} {number}" for number in count(2)))
        form = ProfileForm.fresh(preset, next(name for name in names if name not in taken))
        self._append(form)
        self.open(form)
        first = form.key.secret if preset.usual_variable else form.list_button
        (first if preset.base_url else form.address).setFocus()
        self.changed.emit()
        self.added.emit(form)

    def _remove(self) -> None:
        if form := self.current:
            row = self.forms.index(form)
            self.names.takeItem(row)
            del self.forms[row]
            form.stop()
            self._pages.removeWidget(form)
            form.deleteLater()
            self._show_current()
            self.changed.emit()

    def _retitle(self) -> None:
        for row, form in enumerate(self.forms):
            self.names.item(row).setText(form.title)
        self.changed.emit()

    def _show_current(self) -> None:
        form = self.current
        self._pages.setCurrentWidget(form or self._blank)
        self.remove_button.setEnabled(form is not None)
        if form:
            form.key.look_in_store()
