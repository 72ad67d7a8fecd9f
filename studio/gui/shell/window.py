"""The main window: the editor in the middle, and docks that remember their places."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from studio.backends.factory import ModelFactory
from studio.backends.local.install import Consent
from studio.gui.controllers.actors import ActorController
from studio.gui.controllers.local_models import LocalModelsController
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.controllers.saving import SaveController
from studio.gui.dialogs.dialog import Dialog
from studio.gui.dialogs.install import InstallDialog
from studio.gui.dialogs.text_models import TextModelsDialog
from studio.gui.docks.editor.pane import EditorPane
from studio.gui.docks.library import Library
from studio.gui.docks.place_list import ProblemsPane, SearchPane
from studio.gui.docks.plans import PlansPane
from studio.gui.docks.playtest.pane import PlaytestPane
from studio.gui.docks.preview.pane import PreviewPane
from studio.gui.shell import late_panes
from studio.gui.shell.alerts import Alerts
from studio.gui.shell.layouts import Layouts
from studio.gui.shell.lazy_pane import LazyPane
from studio.gui.shell.menus import Menus
from studio.gui.shell.player_mode import PlayerMode
from studio.gui.shell.playtest_commands import PlaytestCommands
from studio.gui.shell.project_commands import ProjectCommands
from studio.gui.shell.status_bar import StatusBar
from studio.gui.widgets.controls import panel, vbox
from studio.gui.widgets.theme import apply_theme
from studio.project.kinds import is_shipped
from studio.project.preferences import Preferences, home, save_preferences
from studio.schema.plans import Plan
from studio.schema.problems import StudioError
from studio.schema.text import Source


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(
        self,
        workspace: ProjectController,
        preferences: Preferences,
        switch_to: Callable[[Path], object],
        consent: Consent,
    ) -> None:
        super().__init__()
        self.workspace = workspace
        self.preferences = preferences
        self._may_close = False
        self.factory = ModelFactory(home(), consent.mode != "off", preferences.profile)
        self.reading = LocalModelsController(consent, self.factory)
        self.casting = ActorController(self, preferences, self.reading, self.factory)
        self.desk = PlaytestController(workspace)
        self.editor = EditorPane(workspace)
        self.preview = PreviewPane(workspace)
        self.playtest = PlaytestPane(workspace, self.desk, self.casting.choose)
        self.playtests = PlaytestCommands(self, workspace, self.desk)
        self.plans = PlansPane(workspace, self.desk)
        self.board = LazyPane(partial(late_panes.board, self))
        self.branches = LazyPane(partial(late_panes.branches, self))
        self.solver = LazyPane(partial(late_panes.solver, self))
        self.lab = LazyPane(partial(late_panes.lab, self))
        self.crowd = LazyPane(partial(late_panes.crowd, self))
        self._slots = {
            "Board": self.board,
            "Branches": self.branches,
            "Solver": self.solver,
            "Lab": self.lab,
            "Crowd": self.crowd,
        }
        self.player = PlayerMode(self)
        self.middle = QStackedWidget()
        self.library = Library(workspace)
        self.problems = ProblemsPane(workspace)
        self.search = SearchPane(workspace)
        self.safekeeping = SaveController(self, workspace, self._retry_saving)
        self.projects = ProjectCommands(self, preferences, switch_to)
        self.alerts = Alerts(workspace)
        self.refusal = self.alerts.refusal
        self.status = StatusBar(
            workspace, self.reading, self.offer_text_models, partial(self.show_dock, "Problems")
        )
        self.centre = panel(vbox(self.alerts.mishap, self.refusal, self.middle, stretch=self.middle))
        self.docks: dict[str, QDockWidget] = {}
        self.layouts = Layouts(self, self.centre, self.docks, preferences)
        self.menus = Menus(self)
        self._lay_out()

        for signal in (workspace.changed, workspace.saved):
            signal.connect(self._update_title)
        workspace.file_wanted.connect(lambda kind: self.menus.actions[kind].trigger())
        self.layouts.switched.connect(self.editor.tree.keep_in_view)
        self.playtest.turn_chosen.connect(self.preview.show_turn)
        self.playtest.inspection_ended.connect(self.preview.go_live)
        self.playtests.turn_reached.connect(self.show_turn)
        self.editor.map_wanted.connect(self._arrange_scene)
        self.playtests.pinned.connect(lambda: self.show_dock("Plans"))
        self.plans.plan_opened.connect(self.play_plan)
        self.plans.checked.connect(self._count_failing_plans)
        for name, slot in self._slots.items():
            self.docks[name].visibilityChanged.connect(slot.set_in_view)
        # A command may have installed the models since the last turn.
        self.desk.changed.connect(self.status.show_reading)
        self.reading.ended.connect(self._tell_of_install)
        self.reading.ended.connect(self._warm_up)
        self.reading.ended.connect(self.plans.play_again)
        self.reading.ended.connect(lambda: self.desk.follow_soon())
        self.playtest.question.textEdited.connect(self._warm_up)
        for follow in (self._cast, self.preview.refresh, self.save_preferences):
            self.casting.changed.connect(follow)
        self.playtest.builtin_wanted.connect(self.casting.offer_builtin)
        self._cast()
        self._open_first_file()
        for signal in (workspace.opened, workspace.changed, workspace.refused):
            signal.connect(self.layouts.show_editor)
        self.status.show_reading()

    def show_dock(self, name: str) -> None:
        dock = self.docks[name]
        if name == "Crowd" and dock.isHidden():
            self.layouts.switch_to(name)  # The map needs most of the window.
        dock.show()
        dock.raise_()
        targets = {"Playtest": self.playtest.question, "Preview": self.preview.suspect}
        if target := targets.get(name) or dock.widget():
            target.setFocus()

    def show_turn(self, suspect: str, number: int) -> None:
        self.docks["Playtest"].show()
        self.docks["Playtest"].raise_()
        self.playtest.go_to_turn(suspect, number)

    def play_plan(self, plan: Plan, show_after: int | None = None) -> None:
        self.workspace.attempt(lambda: self.playtests.play(plan, show_after))

    def survive(self, whereabouts: str, is_new: bool) -> None:
        """After an unexpected error."""
        self.alerts.tell_of_mishap(whereabouts, is_new)
        if is_new:
            self.layouts.show_editor()
        self.safekeeping.rescue()

    def set_theme(self, theme: str) -> None:
        self.preferences.theme = theme
        apply_theme(theme)
        for pane in (self.library, self.editor, self.preview, self.playtest, self.problems, self.plans):
            pane.refresh()
        for slot in self._slots.values():
            slot.refresh()
        self.save_preferences()

    def save_preferences(self) -> None:
        try:
            save_preferences(self.preferences)
        except StudioError as error:
            self.workspace.refused.emit(f"{error} Settings are not saved until that is mended.")

    def offer_text_models(self) -> None:
        TextModelsDialog(self, self.reading).open()

    def get_agreed_models(self) -> None:
        """If the command line said so, and in the dialog, so that it can be watched and cancelled."""
        consent, content = self.reading.consent, self.workspace.find_content()
        if consent.installs and content and not self.reading.models(content.language):
            self.reading.get(content.language, consent.folder)
            self.offer_text_models()

    def _warm_up(self) -> None:
        if content := self.workspace.find_content():
            self.reading.warm_up(content)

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
            self.casting.reload()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.safekeeping.at_risk() and not self._may_close:
            event.ignore()
            self.safekeeping.confirm_leaving(self.leave)
        elif self.isVisible():
            # Each is done even if another fails, or the process would stay with no window.
            with ExitStack() as ending:
                ending.callback(self.closed.emit)
                ending.callback(self.factory.close)
                for part in (self.reading, self.workspace, self.safekeeping, self.plans):
                    ending.callback(part.stop)
                self.player.leave()
                self.layouts.remember()

    def stop_work(self) -> list[asyncio.Task[None]]:
        """Returns the tasks that still have to wind down."""
        tasks = [*self.desk.stop_all(), *(self.solver.pane.stop() if self.solver.pane else ())]

        async def disconnect() -> None:
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.factory.disconnect()

        return [asyncio.create_task(disconnect())]

    def _retry_saving(self) -> list[str]:
        """Returns why playtests or profiles that could not be written earlier still cannot."""
        waiting = sum(len(session.unsaved) for session in self.desk.sessions)
        if len(errors := self.desk.sessions.save_waiting()) < waiting:
            self.desk.replayed.emit()
        if self.preferences.profiles != self.preferences.base.profiles:
            try:
                save_preferences(self.preferences)
            except StudioError as error:
                errors.append(str(error))
        return errors

    def _lay_out(self) -> None:
        self.middle.addWidget(self.editor)
        self.setCentralWidget(self.centre)
        self.library.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setStatusBar(self.status)
        panes: dict[str, QWidget] = {
            "Library": self.library,
            "Preview": self.preview,
            "Plans": self.plans,
            **self._slots,
            "Playtest": self.playtest,
            "Problems": self.problems,
            "Search": self.search,
        }
        for name, pane in panes.items():
            self.docks[name] = dock = QDockWidget(name, self)
            dock.setObjectName(name)
            dock.setWidget(pane)
        if self.menuBar().isNativeMenuBar():
            self.statusBar().insertPermanentWidget(0, self.layouts)
        else:
            self.menuBar().setCornerWidget(self.layouts)
        self.layouts.restore()

    def _open_first_file(self) -> None:
        """The first suspect's archetype, which shows how a file feeds the prompt, if it can be edited."""
        self.library.refresh()
        self._update_title()
        self.preview.refresh()
        context = self.preview.context
        first = context.character.archetype.file if context else next(iter(self.workspace.snapshot.files), "")
        self.workspace.open(
            Source(context.character.suspect.file if context and is_shipped(first) else first)
        )
        if not first:
            self.editor.refresh()
        self.playtest.question.setFocus()

    def _cast(self) -> None:
        self.desk.model_set = self.casting.model_set()
        self.preview.actor = self.desk.model_set.actor
        self.playtest.refresh()
        self.playtest.warm()

    def _arrange_scene(self) -> None:
        self.show_dock("Crowd")
        self.crowd.set_in_view(True)
        self.crowd.pane.arrange.setChecked(True)
        self.layouts.show_editor()

    def _count_failing_plans(self, count: int) -> None:
        self.docks["Plans"].setWindowTitle(f"Plans ({count} failing)" if count else "Plans")

    def _update_title(self) -> None:
        name = self.workspace.drafts.root.name.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Sleuth Studio")
        self.setWindowModified(bool(self.workspace.drafts.unsaved))

    def _tell_of_install(self, outcome: str, is_error: bool) -> None:
        if not any(dialog.isVisible() for dialog in self.findChildren(InstallDialog)):
            (self.workspace.refused.emit if is_error else self.status.note)(outcome)
