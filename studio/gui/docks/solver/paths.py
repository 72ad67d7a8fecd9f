"""The list of the solver's routes, each with its Play, beside the turns of the one that is chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter, QTreeWidgetItem

from studio.analysis.solver import turn_lines
from studio.analysis.solver.report import Route, RouteStatus, SolverReport
from studio.gui.widgets.controls import RichTextView, action
from studio.gui.widgets.markup import EMPTY, strong
from studio.gui.widgets.wrapped_tree import WrappedTree, set_cell
from studio.support.html import join, paragraph

GOAL, TURNS, PLAY = range(3)

_COLOURS = {RouteStatus.REACHED: "text", RouteStatus.NEVER: "error", RouteStatus.UNKNOWN: "warning"}


class PathsView(QSplitter):
    plan_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._routes: list[tuple[str, Route]] = []
        self.list = WrappedTree("Paths", ("Goal", "Turns", ""), wrapped=())
        self.list.setAccessibleDescription("Enter plays the chosen path.")
        self.card = RichTextView("The chosen path's turns")
        self.list.stretch_column(GOAL)
        self.list.setColumnWidth(TURNS, self.fontMetrics().horizontalAdvance("unknown") + 14)
        self.list.setColumnWidth(PLAY, self.fontMetrics().horizontalAdvance("▶ Play") + 14)
        self.addWidget(self.list)
        self.addWidget(self.card)
        self.setChildrenCollapsible(False)
        self.setSizes([5000, 5000])
        self.setFocusProxy(self.list)
        self.list.itemSelectionChanged.connect(self._show_chosen)
        self.list.itemClicked.connect(self._clicked)
        action(self.list, "Play", self._play, "Return; Enter", local=True)

    def show_report(self, report: SolverReport) -> None:
        whole = "The whole proof" if report.has_proof else "Every secret"
        self._routes = [(whole, report.proof), *((str(f), route) for f, route in report.secrets.items())]
        items = self.list.items_for([name for name, _ in self._routes])
        for item, (name, route) in zip(items, self._routes, strict=True):
            length = f"{'≤ ' * (not route.is_shortest)}{route.turns}" if route.plan else route.status.value
            tip = f"{name}: {route}"
            set_cell(item, GOAL, name, tip=tip)
            set_cell(item, TURNS, length, _COLOURS[route.status], tip)
            set_cell(item, PLAY, "▶ Play" * bool(route.turns), "accent", tip)
        if not self.list.selectedItems():
            self.list.setCurrentItem(items[0])
        self._show_chosen()

    @property
    def _chosen(self) -> tuple[str, Route] | None:
        rows = map(self.list.indexOfTopLevelItem, self.list.selectedItems())
        return next((self._routes[row] for row in rows if 0 <= row < len(self._routes)), None)

    def _show_chosen(self) -> None:
        if self._chosen is None:
            self.card.show_html(EMPTY)
            return
        name, route = self._chosen
        lines = turn_lines(route.plan) if route.plan else []
        title = paragraph(strong(name), f": {route}.", above=0)
        self.card.show_html(title + join(paragraph(line, above=5) for line in lines))

    def _clicked(self, _item: QTreeWidgetItem, column: int) -> None:
        if column == PLAY:
            self._play()

    def _play(self) -> None:
        if self._chosen and self._chosen[1].turns:
            self.plan_chosen.emit(self._chosen[1].plan)
