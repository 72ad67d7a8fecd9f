"""The crowd's controls, with the map and the sidebar side by side."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QSpinBox, QStackedWidget, QWidget

from studio.analysis.crowd.wording import name_of
from studio.engine.turn_context import TurnContext
from studio.gui.controllers.crowd import CrowdController
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.fairness import FairnessDialog
from studio.gui.docks.crowd.map_view import MapView
from studio.gui.docks.crowd.overlay import Overlay, overlay_of
from studio.gui.docks.crowd.router import Router
from studio.gui.docks.crowd.sidebar import BAG, DESIGNER, TALK, Sidebar
from studio.gui.docks.preview.pane import Guest
from studio.gui.widgets.controls import (
    Banner,
    Option,
    Picker,
    button,
    hbox,
    label,
    menu_button,
    panel,
    vbox,
)
from studio.project.editing.arranging import LISTS
from studio.schema.terms import State
from studio.schema.text import Source, leads_to

_INVITATION = "This case has no crowd scene yet.\nIn one, a killer hides among bystanders on a map."
_NO_CASE = "A crowd scene belongs to a case, and there is none yet. Choose File ▸ New ▸ Case."
_LARGEST_SEED = 999_999


class CrowdPane(QWidget):
    prompt_wanted = Signal(object)
    """A Guest for the preview."""

    def __init__(
        self, workspace: ProjectController, desk: PlaytestController, new_scene: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self._in_view = False
        self._is_previewed = False
        self.crowd = CrowdController(workspace, desk)
        self.router = Router(workspace, self.crowd)
        self.map = MapView()
        self.sidebar = Sidebar(self.crowd, lambda: self.router.route(self.map.chosen), self._show_prompt)
        self.scene = Picker("Scene", width=10)
        self.seed = QSpinBox(maximum=_LARGEST_SEED, prefix="Seed ")
        self.new_game = button("New game", self._begin_anew, "Cast the scene from another seed")
        self.arrange = QCheckBox("Arrange")
        self.overlay = QCheckBox("Designer")
        self.add = menu_button("Add", self._fill_add)
        self.fairness = button(
            "Fairness…", self._report_fairness, "Can the killer be found, and only by attention?"
        )
        self.banner = Banner(button("Show", lambda: workspace.open(self.crowd.scene_error_source)))
        self.invitation = label(_INVITATION, wrap=True)
        self.new_scene = button("New scene…", new_scene)
        self._pages = QStackedWidget()
        self._lay_out()

        self.crowd.changed.connect(self.refresh)
        self.map.activated.connect(self.router.route)
        self.map.moved.connect(self.router.move)
        self.map.chosen_changed.connect(self._show_chosen)
        self.router.addressed.connect(self._turn_to_dialogue)
        self.sidebar.linked.connect(self.map.choose)
        self.sidebar.linked.connect(self._turn_to_dialogue)
        self.scene.picked.connect(self._restart)
        self.seed.valueChanged.connect(self._restart)
        self.arrange.toggled.connect(self._switch_arranging)
        self.overlay.toggled.connect(self._switch_overlay)
        workspace.changed.connect(self._follow_edit)
        workspace.opened.connect(self._follow_editor)
        workspace.field_selected.connect(self._follow_editor)

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        if in_view:
            self.crowd.follow(pause=0)
            self._follow_editor(Source(self._workspace.file))

    def refresh(self) -> None:
        crowd, game, arranging = self.crowd, self.crowd.game, self.arrange.isChecked()
        self.scene.set_options([Option(name, name) for name in crowd.scene_files])
        self.scene.set_quietly(crowd.scene_id)
        self.new_scene.setEnabled(bool(self._workspace.case_id))
        self.invitation.setText(_INVITATION if self._workspace.case_id else _NO_CASE)
        self._pages.setCurrentIndex(int(not crowd.scene_id))
        self.banner.show_message(crowd.scene_error)
        self.router.arranging = self.map.can_move = arranging
        self.add.setVisible(arranging)
        self.fairness.setEnabled(game is not None and not crowd.scene_error)
        self.map.show_scene(crowd.scene)
        self.map.show_overlay(overlay_of(game, self.overlay.isChecked()) if game else Overlay())
        self._show_chosen()

    def _lay_out(self) -> None:
        self.seed.setKeyboardTracking(False)
        self.seed.setAccessibleName("Seed")
        self.arrange.setToolTip("Drag things into place")
        self.overlay.setToolTip("Show profiles, memory banks, heat and the tells")
        self.sidebar.tabs.setTabVisible(DESIGNER, False)
        controls = (
            self.scene,
            self.seed,
            self.new_game,
            self.arrange,
            self.add,
            None,
            self.overlay,
            self.fairness,
        )
        beside = panel(hbox(self.map, self.sidebar, stretch=self.map))
        self._pages.addWidget(panel(vbox(hbox(*controls), self.banner, beside, stretch=beside)))
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages.addWidget(panel(vbox(None, self.invitation, hbox(None, self.new_scene, None), None)))
        self.setLayout(vbox(self._pages, margin=3))
        self.setFocusProxy(self.map)

    def _show_chosen(self) -> None:
        self.sidebar.show_thing(self.map.things.get(self.map.chosen), self.arrange.isChecked())

    def _turn_to_dialogue(self) -> None:
        if self.sidebar.tabs.currentIndex() == BAG:
            self.sidebar.tabs.setCurrentIndex(TALK)

    def _switch_arranging(self, is_on: bool) -> None:
        self.refresh()
        if is_on and (file := self.crowd.scene_files.get(self.crowd.scene_id)):
            chosen = self.map.things.get(self.map.chosen)
            self._workspace.open(chosen.id.source if chosen else Source(file))

    def _switch_overlay(self, is_on: bool) -> None:
        self.sidebar.tabs.setTabVisible(DESIGNER, is_on)
        self.sidebar.tabs.setCurrentIndex(DESIGNER if is_on else TALK)
        self.refresh()

    def _begin_anew(self) -> None:
        with QSignalBlocker(self.seed):
            self.seed.setValue((self.seed.value() + random.randrange(1, 10_000)) % 10_000)
        self._restart()
        self.map.setFocus()

    def _restart(self) -> None:
        self.map.chosen = ""
        self.crowd.start(self.scene.value, self.seed.value())

    def _follow_edit(self) -> None:
        if self._in_view or self._is_previewed:
            self.crowd.follow()

    def _follow_editor(self, source: Source) -> None:
        """The map shows the scene that is open in the editor, and marks the entry that is selected."""
        for name, file in self.crowd.scene_files.items():
            if file == source.file and name != self.crowd.scene_id:
                self.crowd.start(name, self.seed.value())
        for name, thing in self.map.things.items():
            if thing.id.source.file == source.file and leads_to(thing.id.source.path[:-1], source.path):
                self.map.choose(name)

    def _fill_add(self, menu: QMenu) -> None:
        menu.clear()
        for kind in LISTS:
            menu.addAction(
                kind.capitalize(), partial(self._workspace.attempt, partial(self.router.add, kind))
            )

    def _show_prompt(self) -> None:
        name, crowd = self.map.chosen, self.crowd

        def stage(mood: State | None) -> TurnContext | None:
            game = crowd.game if crowd.scene_id else None
            return game.preview(name, mood) if game and name in game.casting.parts else None

        self._is_previewed = True
        self.prompt_wanted.emit(Guest(name_of(self.map.things[name]), stage))

    def _report_fairness(self) -> None:
        if game := self.crowd.game:
            FairnessDialog(self.window(), game.casting.scene_layout, self._desk).open()
