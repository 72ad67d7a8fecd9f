"""Make the panes that wait until they are first shown, and join each to the rest of the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from studio.gui.shell.window import MainWindow


def board(window: MainWindow) -> QWidget:
    from studio.gui.docks.board.pane import BoardPane

    pane = BoardPane(window.workspace, window.desk)
    pane.turn_opened.connect(window.show_turn)
    return pane


def branches(window: MainWindow) -> QWidget:
    from studio.gui.docks.branches.pane import BranchesPane

    return BranchesPane(window.workspace, window.desk)


def solver(window: MainWindow) -> QWidget:
    from studio.gui.docks.solver.pane import SolverPane

    pane = SolverPane(window.workspace, lambda: window.reading.models)
    pane.plan_chosen.connect(window.play_plan)
    return pane


def lab(window: MainWindow) -> QWidget:
    from studio.gui.controllers.batch_sides import BatchSideBuilder
    from studio.gui.docks.lab.pane import LabPane

    company = BatchSideBuilder(window.workspace, window.preferences, window.factory)
    return LabPane(window.workspace, company, window.desk.start_chore)


def crowd(window: MainWindow) -> QWidget:
    from studio.gui.docks.crowd.pane import CrowdPane

    pane = CrowdPane(window.workspace, window.desk, window.menus.actions["Crowd scene"].trigger)
    pane.prompt_wanted.connect(window.preview.show_guest)
    pane.prompt_wanted.connect(lambda: window.show_dock("Preview"))
    pane.arrange.toggled.connect(window.layouts.want_editor)
    pane.crowd.changed.connect(window.preview.follow_guest)
    return pane
