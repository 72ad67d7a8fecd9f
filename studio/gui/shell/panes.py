"""Create the panes, give each the controllers that it needs, and do all wiring between them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from studio.gui.controllers import ProjectController
from studio.gui.docks.editor.pane import EditorPane
from studio.gui.docks.library import Library
from studio.gui.docks.offers import DraftOffer
from studio.gui.docks.place_list import ProblemsPane, SearchPane
from studio.gui.docks.plans import PlansPane
from studio.gui.docks.playtest.pane import PlaytestPane
from studio.gui.docks.preview.pane import PreviewPane
from studio.gui.shell.controllers import Controllers
from studio.gui.shell.layouts import Layouts
from studio.gui.widgets.layout import vbox
from studio.project.kinds import FileKind
from studio.schema.text import Source

_PART_MS = 100


def first_file(project: ProjectController) -> str:
    """The file that a window opens at: the case's own or, if there is no case, any."""
    files = project.snapshot.files_of(project.case_id)
    cases = (file.name for file in files if file.kind is FileKind.CASE)
    return next(cases, "") or next(iter(project.snapshot.files), "")


class LazyPane(QWidget):
    """Makes its pane when it is first shown. A pane is a widget with `refresh` and `set_in_view`."""

    def __init__(self, make: Callable[[], QWidget]) -> None:
        super().__init__()
        self._make = make
        self.pane: Any = None

    def set_in_view(self, in_view: bool) -> None:
        if in_view and self.pane is None:
            self.pane = self._make()
            self.setLayout(vbox(self.pane))
            self.setFocusProxy(self.pane)
            self.pane.show()
        if self.pane:
            self.pane.set_in_view(in_view)

    def refresh(self) -> None:
        if self.pane:
            self.pane.refresh()


class Panes(QObject):
    file_requested = Signal(object)
    """Carries the FileKind that a pane's button asks for."""
    answer_requested = Signal()
    game_chosen = Signal(object)
    """Carries the TesterGame whose playtest is to be opened."""

    def __init__(self, controllers: Controllers, layouts: Layouts) -> None:
        super().__init__()
        self._controllers = c = controllers
        self._layouts = layouts
        self.editor = EditorPane(
            c.project, c.navigator, c.edits, c.commands, c.notifier, c.pictures, c.status
        )
        self.preview = PreviewPane(c.project, c.navigator, c.actors, c.edits, c.commands, c.notifier)
        self.playtest = PlaytestPane(
            c.project, c.navigator, c.playtests, c.feedback, c.testers, c.commands, c.local_models
        )
        self.plans = PlansPane(c.project, c.navigator, c.plans, c.commands)
        self.library = Library(c.project, c.navigator)
        self.problems = ProblemsPane(c.project, c.navigator)
        self.search = SearchPane(c.project, c.navigator)
        self.board = LazyPane(self._make_board)
        self.branches = LazyPane(self._make_branches)
        self.solver = LazyPane(self._make_solver)
        self.inbox = LazyPane(self._make_inbox)
        self.lab = LazyPane(self._make_lab)
        self.crowd = LazyPane(self._make_crowd)
        self.notes = LazyPane(self._make_notes)
        self.draft = LazyPane(self._make_draft)
        self.draft_offer = DraftOffer()
        layouts.set_editor(self.draft_offer, self.editor)
        docks = {
            "Library": self.library,
            "Preview": self.preview,
            "Inbox": self.inbox,
            "Plans": self.plans,
            "Board": self.board,
            "Branches": self.branches,
            "Solver": self.solver,
            "Lab": self.lab,
            "Crowd": self.crowd,
            "Playtest": self.playtest,
            "Notes": self.notes,
            "Draft": self.draft,
            "Problems": self.problems,
            "Search": self.search,
        }
        for name, pane in docks.items():
            layouts.add_dock(name, pane)

        layouts.switched.connect(self.editor.tree.keep_in_view)
        self.library.file_entered.connect(self.editor.focus_current_tab)
        self.editor.map_requested.connect(self._arrange_scene)
        self.playtest.turn_chosen.connect(self.preview.show_turn)
        self.playtest.why.stock_requested.connect(self.editor.reword_stock)
        self.playtest.inspection_ended.connect(self.preview.go_live)
        self.playtest.question.textEdited.connect(lambda: c.warm_up_models())
        for button in (self.editor.next_step, self.playtest.next_step):
            button.file_requested.connect(self.file_requested)
        c.actors.changed.connect(self.playtest.follow_actor)
        c.plans.turn_reached.connect(self._show_turn)
        c.plans.pinned.connect(lambda: layouts.show_dock("Plans"))
        c.plans.checked.connect(self._count_failing_plans)

    def start(self) -> None:
        """Fill the panes, once their docks are in place."""
        c, layouts = self._controllers, self._layouts
        for dock in layouts.docks.values():
            if isinstance(pane := dock.widget(), LazyPane):
                dock.visibilityChanged.connect(pane.set_in_view)
        self.playtest.follow_actor()
        self._open_first_file()
        # From now on, whatever there is to see in the editor brings it back.
        c.navigator.location_changed.connect(self._show_editor)
        c.project.changed.connect(layouts.show_editor)
        c.notifier.error_changed.connect(lambda message: layouts.show_editor() if message else None)

    def refresh(self) -> None:
        """Draw everything again, as after a change of theme."""
        eager = (self.library, self.editor, self.preview, self.playtest, self.problems, self.plans)
        lazy = (
            self.board,
            self.branches,
            self.solver,
            self.inbox,
            self.lab,
            self.crowd,
            self.notes,
            self.draft,
        )
        for pane in (*eager, *lazy):
            pane.refresh()

    def _open_first_file(self) -> None:
        c = self._controllers
        self.library.refresh()
        self.preview.start(self.playtest.suspect.value)
        c.project.checked.connect(self._make_sheet_ahead, Qt.ConnectionType.SingleShotConnection)
        first = first_file(c.project)
        c.navigator.open(Source(first))
        if not first:
            self.editor.refresh()
        self.take_focus()

    def _make_sheet_ahead(self) -> None:
        """Make the sheet a part at a time, so that opening the first suspect has only to fill it in."""
        editor = self.editor
        parts = (lambda: editor.sheet, lambda: editor.sheet.topics.blank, lambda: editor.sheet.secrets.blank)
        for number, make in enumerate(parts, 1):
            QTimer.singleShot(number * _PART_MS, editor, make)

    def take_focus(self) -> None:
        """Give the keyboard to the playtest or, while there is nobody to question, to the editor."""
        if self._layouts.name == "Draft":
            self.draft.set_in_view(True)
            self.draft.setFocus()
        elif self._controllers.project.missing_kind or not self.playtest.isVisibleTo(self._layouts.window()):
            self.editor.focus_current_tab()
        else:
            self.playtest.setFocus()

    def _show_editor(self, _source: Source, focus: bool) -> None:
        self._layouts.show_editor()
        if focus:
            self.editor.focus_current_tab()

    def _show_turn(self, suspect: str, number: int) -> None:
        self._layouts.show_dock("Playtest", focus=False)
        self.playtest.go_to_turn(suspect, number)

    def _arrange_scene(self) -> None:
        self._layouts.show_dock("Crowd")
        self.crowd.set_in_view(True)
        self.crowd.pane.arrange.setChecked(True)
        self._layouts.show_editor()

    def _count_failing_plans(self, count: int) -> None:
        self._layouts.docks["Plans"].setWindowTitle(f"Plans ({count} failing)" if count else "Plans")

    def _make_board(self) -> QWidget:
        from studio.gui.docks.board.pane import BoardPane

        c = self._controllers
        pane = BoardPane(c.project, c.navigator, c.playtests, c.commands)
        pane.turn_opened.connect(self._show_turn)
        return pane

    def _make_branches(self) -> QWidget:
        from studio.gui.docks.branches import BranchesPane

        c = self._controllers
        return BranchesPane(c.project, c.playtests, c.tasks)

    def _make_solver(self) -> QWidget:
        from studio.gui.docks.solver.pane import SolverPane

        c = self._controllers
        pane = SolverPane(c.project, c.navigator, c.solver, c.commands)
        pane.paths.plan_chosen.connect(lambda plan: c.commands.run(c.plans.play, plan))
        return pane

    def _make_inbox(self) -> QWidget:
        from studio.gui.docks.inbox import InboxPane

        c = self._controllers
        pane = InboxPane(c.project, c.inbox, c.commands)
        pane.card.suggest_button.clicked.connect(self.answer_requested)
        return pane

    def _make_notes(self) -> QWidget:
        from studio.gui.docks.notes import NotesPane

        pane = NotesPane(self._controllers.drafting.notes, self._controllers.edits)
        pane.notes_requested.connect(lambda: self._layouts.show_dock("Draft"))
        return pane

    def _make_draft(self) -> QWidget:
        from studio.gui.docks.draft.pane import DraftPane

        drafting = self._controllers.drafting
        return DraftPane(drafting.case, drafting.check, drafting.models, drafting.notes)

    def _make_lab(self) -> QWidget:
        from studio.gui.docks.lab.pane import LabPane

        c = self._controllers
        pane = LabPane(c.project, c.batches, c.feedback, c.testers, c.tasks, c.commands)
        pane.testers.game_chosen.connect(self.game_chosen)
        return pane

    def _make_crowd(self) -> QWidget:
        from studio.gui.docks.crowd.pane import CrowdPane

        c = self._controllers
        pane = CrowdPane(c.project, c.navigator, c.crowd, c.tasks, c.commands)
        pane.new_scene.clicked.connect(lambda: self.file_requested.emit(FileKind.SCENE))
        pane.prompt_requested.connect(self.preview.show_crowd_member)
        pane.prompt_requested.connect(lambda: self._layouts.show_dock("Preview"))
        pane.arrange.toggled.connect(self._layouts.want_editor)
        c.crowd.changed.connect(self.preview.follow_crowd_member)
        return pane
