"""The playtest's menus for one suspect: their topics, the setting, time and starting again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.start import open_start_dialog
from studio.gui.docks.playtest.setting_menu import describe, fill_setting_menu, fill_time_menu
from studio.gui.docks.playtest.topics_menu import fill_topics_menu
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Picker, menu_button
from studio.gui.widgets.question_box import QuestionBox
from studio.schema.content import Content
from studio.schema.plans import Setting, Start


class SuspectMenus:
    def __init__(
        self,
        workspace: ProjectController,
        desk: PlaytestController,
        suspect: Picker,
        question: QuestionBox,
        on_time: Callable[[], None],
    ) -> None:
        self._workspace = workspace
        self._desk = desk
        self._suspect = suspect
        self._question = question
        self._on_time = on_time
        self.setting = menu_button("Setting", self._fill_setting)
        self.time = menu_button("Time", self._fill_time)
        self.restart = menu_button("Restart", self._fill_restart)
        self.topics = menu_button("Topics", self._fill_topics)

    def enable(self, is_playable: bool, is_cast: bool) -> None:
        for control in (self.time, self.topics):
            control.setEnabled(is_playable)
        # These are the way out of a start or a setting that no longer plays.
        for control in (self.setting, self.restart):
            control.setEnabled(is_cast)

    def show_state(self, content: Content) -> None:
        """On the buttons themselves, since a small screen has no room beside them."""
        session, suspect = self._desk.session, self._suspect.value
        setting, start = session.branch.playthrough.opening(suspect)
        message, waited = describe(setting, start, content), session.clock.waited[suspect]
        self.setting.setText("Setting" if message == describe(Setting(), Start(), content) else "Setting •")
        self.setting.setToolTip(markup.tooltip(message.capitalize()))
        self.time.setText(f"+{waited:g} s" if waited else "Time")
        self.time.setToolTip(
            f"{waited:g} s will pass before the next question" if waited else "Let time pass"
        )

    def start_anywhere(self) -> None:
        suspect = self._suspect.value
        setting, start = self._desk.session.branch.playthrough.opening(suspect)
        restart = partial(self._desk.restart, suspect, setting)
        open_start_dialog(self.restart, self._workspace.content(), suspect, start, restart)

    def _fill_setting(self, menu: QMenu) -> None:
        session = self._desk.session
        fill_setting_menu(menu, self._workspace.content(), session, self._suspect.value, self._restart)

    def _fill_time(self, menu: QMenu) -> None:
        fill_time_menu(
            menu, self._workspace.content(), self._desk.session, self._suspect.value, self._on_time
        )

    def _fill_restart(self, menu: QMenu) -> None:
        menu.clear()
        menu.addAction("This interrogation", lambda: self._restart(None))
        menu.addAction("Start anywhere…", lambda: self._workspace.attempt(self.start_anywhere))
        menu.addAction("The whole case, as a new playtest", self._desk.begin_anew)

    def _restart(self, setting: Setting | None) -> None:
        last, start = self._desk.session.branch.playthrough.opening(self._suspect.value)
        self._desk.restart(self._suspect.value, setting or last, start if setting else Start())

    def _fill_topics(self, menu: QMenu) -> None:
        turns = self._desk.session.branch.playthrough.turns(self._suspect.value)
        suspect = self._workspace.content().suspect(self._suspect.value)
        fill_topics_menu(menu, suspect, turns[-1].after.given if turns else (), self._suggest)

    def _suggest(self, line: str) -> None:
        # Inserting over a selection can be undone, so what was typed is not lost.
        self._question.selectAll()
        self._question.insert(line)
        self._question.setFocus()
