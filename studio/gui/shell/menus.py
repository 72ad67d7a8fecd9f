"""The menu bar. Everything that the window can do is in it, with its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from studio.gui.dialogs.new_files import NewFileDialogs
from studio.gui.dialogs.quick_open import QuickOpenDialog
from studio.gui.docks.editor.pane import FIELDS, SCRIPT, TEXT
from studio.gui.docks.playtest.transcript import TurnAction
from studio.gui.shell.exchange_commands import ExchangeCommands
from studio.gui.shell.file_commands import FileCommands
from studio.gui.shell.layouts import LAYOUTS
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Keys, action
from studio.gui.widgets.theme import THEMES
from studio.schema.problems import StudioError
from studio.schema.records import ReferenceKind

if TYPE_CHECKING:
    from studio.gui.shell.window import MainWindow

_Key = QKeySequence.StandardKey
_MORE_DOCKS = {"Branches": "Ctrl+Shift+B", "Plans": "Ctrl+9", "Solver": "Ctrl+0", "Lab": "Ctrl+Shift+A"}


class Menus:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._workspace = window.workspace
        self._new = NewFileDialogs(window, window.workspace)
        self._files = FileCommands(window, window.workspace, window.editor)
        self.exchange = ExchangeCommands(window)
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_playtest(bar.addMenu("&Playtest"))

    def _add(self, menu: QMenu, text: str, run: Callable[[], object], keys: Keys = "") -> QAction:
        entry = action(self._window, text, lambda: self._workspace.attempt(run), keys)
        menu.addAction(entry)
        self.actions[text.replace("&", "").rstrip("…")] = entry
        return entry

    def _fill_file(self, menu: QMenu) -> None:
        window, new = self._window, menu.addMenu("&New")
        self._add(new, "&Case…", self._new.case)
        self._add(new, "&Suspect…", self._new.suspect, _Key.New)
        self._add(new, "&Memory…", self._new.memory)
        reaction = self._add(new, "&Reaction to this evidence…", self._new_reaction)
        self._add(new, "P&lan…", self._new.plan)
        self._add(new, "Cro&wd scene…", self._new.scene)
        new.addSeparator()
        self._add(new, "&Archetype…", self._new.archetype)
        self._add(new, "&Emotion variant…", self._new.emotion)
        self._add(new, "&Tactic…", self._new.tactic)
        self._add(new, "&Question set…", self._new.question_set)
        self._add(new, "Crowd pro&file…", self._new.profile)
        new.addSeparator()
        self._add(new, "&Project…", window.projects.create)
        self._add(menu, "&Open project…", window.projects.browse, _Key.Open)
        recent = menu.addMenu("Recent &projects")
        recent.aboutToShow.connect(window.casting.reload)
        recent.aboutToShow.connect(lambda: window.projects.fill_recent(recent))
        self._add(menu, "&Go to file…", lambda: QuickOpenDialog(window, self._workspace).open(), "Ctrl+P")
        menu.addSeparator()
        self._add(menu, "&Save", window.safekeeping.save, _Key.Save)
        self._add(menu, "&Import…", self.exchange.choose_import, "Ctrl+I")
        self._fill_export(menu.addMenu("&Export"))
        menu.addSeparator()
        rename = self._add(menu, "&Rename…", self._files.rename, "Ctrl+R")
        usages = self._add(menu, "Find &usages", self._find_usages, "Ctrl+U")
        split = self._add(menu, "Split into &layers…", self._files.split)
        delete = self._add(menu, "&Delete file", self._files.delete)
        menu.addSeparator()
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)
        window.library.addActions([new.menuAction(), rename, usages, split, delete])
        key = QShortcut(QKeySequence("Del"), window.library)
        key.setContext(Qt.ShortcutContext.WidgetShortcut)
        key.activated.connect(delete.trigger)
        window.editor.tree.addActions([rename, usages, reaction])

    def _fill_export(self, menu: QMenu) -> None:
        exchange = self.exchange
        self._add(menu, "Character &card…", lambda: exchange.exports.card())
        self._add(menu, "&Bundle for a game…", lambda: exchange.exports.bundle())
        self._add(menu, "&Archetypes for the original game…", lambda: exchange.exports.archetypes())
        self._add(menu, "JSON &Schemas for a text editor…", lambda: exchange.exports.schemas())

    def _fill_edit(self, menu: QMenu) -> None:
        undo = self._add(menu, "&Undo", self._workspace.undo, _Key.Undo)
        redo = self._add(menu, "&Redo", self._workspace.redo, _Key.Redo)

        def name_steps() -> None:
            history, file = self._workspace.drafts.history, self._workspace.file
            for entry, verb, step in (
                (undo, "&Undo", history.to_undo(file)),
                (redo, "&Redo", history.to_redo(file)),
            ):
                entry.setText(f"{verb} {markup.menu_text(step.label)}" if step else verb)

        menu.aboutToShow.connect(name_steps)
        menu.addSeparator()
        menu.addActions(self._window.editor.row_actions.all)
        menu.addSeparator()
        self._add(menu, "&Search the project", lambda: self._window.show_dock("Search"), _Key.Find)

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for number, (text, tab) in enumerate((("&Fields", FIELDS), ("&YAML", TEXT), ("&Script", SCRIPT)), 1):
            self._add(menu, text, partial(window.editor.choose_tab, tab), f"Ctrl+{number}")
        menu.addSeparator()
        for number, name in enumerate(("Library", "Preview", "Playtest", "Problems", "Board"), 4):
            self._add(menu, name, partial(window.show_dock, name), f"Ctrl+{number}")
        for name, keys in _MORE_DOCKS.items():
            self._add(menu, name, partial(window.show_dock, name), keys)
        self._add(menu, "Crowd", partial(window.show_dock, "Crowd"), "Ctrl+Shift+M")
        menu.addSeparator()
        for number, name in enumerate(LAYOUTS, 1):
            self._add(menu, f"{name} workspace", partial(window.layouts.switch_to, name), f"Alt+{number}")
        self._add(menu, "&Reset the layout", window.layouts.reset)
        themes, group = menu.addMenu("&Theme"), QActionGroup(menu)
        for theme in THEMES:
            entry = self._add(themes, theme.capitalize(), partial(window.set_theme, theme))
            entry.setCheckable(True)
            entry.setChecked(theme == window.preferences.theme)
            entry.setActionGroup(group)

    def _fill_playtest(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&Ask a question", lambda: window.show_dock("Playtest"), "Ctrl+L")
        self._add(menu, "&Stop the reply", window.playtest.stop, "Ctrl+.")
        self._add(menu, "Inspect the &previous turn", lambda: window.playtest.step_turn(-1), "Ctrl+[")
        self._add(menu, "Inspect the &next turn", lambda: window.playtest.step_turn(1), "Ctrl+]")
        for text, turn_action, keys in (
            ("&Re-roll the reply", TurnAction.REROLL, "Ctrl+Shift+R"),
            ("&Edit the reply…", TurnAction.EDIT, "Ctrl+Shift+E"),
            ("Go back, and ask something e&lse", TurnAction.GO_BACK, "Ctrl+Shift+L"),
            ("Re&generate from here", TurnAction.REGENERATE, ""),
            ("Mark the reply goo&d", TurnAction.GOOD, ""),
            ("Mark the reply bad", TurnAction.BAD, ""),
        ):
            self._add(menu, text, partial(window.playtest.act, turn_action), keys)
        menu.addSeparator()
        self._fill_whole_playtest(menu)
        menu.addSeparator()
        self._add(menu, "Actor and &judge…", window.casting.choose)
        self._add(menu, "&Built-in model…", window.casting.offer_builtin)
        self._add(menu, "&Text models…", window.offer_text_models)

    def _fill_whole_playtest(self, menu: QMenu) -> None:
        window, playtests = self._window, self._window.playtests
        self._add(menu, "Start any&where…", window.playtest.menus.start_anywhere)
        pin = self._add(menu, "P&in as a test", playtests.pin, "Ctrl+T")
        window.playtest.pin.clicked.connect(pin.trigger)
        more = [
            self._add(menu, "Pla&yer view", window.player.enter, "F5"),
            self._add(menu, "Rate the &conversation…", window.playtest.rate),
            self._add(menu, "New playtest", window.desk.begin_anew),
            self._add(menu, "&Open a playtest…", playtests.choose),
            self._add(menu, "Export as &Markdown…", partial(playtests.export, "md")),
            self._add(menu, "Export as &HTML…", partial(playtests.export, "html")),
        ]
        window.playtest.more.menu().addActions([self.actions[name] for name in _MORE_DOCKS])
        window.playtest.more.menu().addSeparator()
        window.playtest.more.menu().addActions(more)

    def _find_usages(self) -> None:
        self._window.search.show_usages(self._files.subject())
        self._window.show_dock("Search")

    def _new_reaction(self) -> None:
        defined = self._files.subject()
        if defined.target is not ReferenceKind.EVIDENCE:
            raise StudioError("Select a piece of evidence in the case's tree first.")
        self._new.memory(defined.name)
