"""The tree of the open playtest's branches, over a comparison of two of them."""

import asyncio

from PySide6.QtCore import QItemSelectionModel, QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QSplitter, QTreeWidget, QTreeWidgetItem, QWidget

from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.docks.branches import wording
from studio.gui.widgets import markup
from studio.gui.widgets.controls import RichTextView, button, hbox, panel, vbox
from studio.gui.widgets.elided_label import ElidedLabel
from studio.playtest.playtest import Playtest
from studio.playtest.tree import ROOT, Segment, Tree
from studio.schema.content import Content

_END = Qt.ItemDataRole.UserRole
_KEEPING_SELECTION = QItemSelectionModel.SelectionFlag.NoUpdate
_EMPTY = "Re-roll or edit a reply, or choose “ask something else” under a turn, and a branch appears here."
_UNPLAYED = f"Nothing has been played yet. Question a suspect in the playtest first. {_EMPTY}"
_HELP = "Select a branch to read it beside the open one, or Ctrl+click two."


class BranchesPane(QWidget):
    def __init__(self, workspace: ProjectController, desk: PlaytestController) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self._in_view = False
        self._shown: object = None
        self._tree: Tree | None = None
        self._comparing: asyncio.Task[None] | None = None
        self.tree = QTreeWidget()
        self.tree.setIndentation(14)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.setAccessibleName("Branches")
        self.tree.setHeaderLabels(["Branch", "Turns"])
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.comparison = RichTextView("Two branches side by side")
        self.open_button = button("Open", self._open, "Go on from the end of the selected row")
        self.help = ElidedLabel()
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        bar = hbox(self.help, self.open_button, stretch=self.help)
        halves.addWidget(panel(vbox(self.tree, bar, stretch=self.tree)))
        halves.addWidget(self.comparison)
        halves.setSizes([4000, 6000])
        self.setLayout(vbox(halves, margin=3))
        self.setFocusProxy(self.tree)

        self.tree.itemSelectionChanged.connect(self._compare)
        self.tree.itemActivated.connect(self._open)
        for signal in (desk.changed, desk.replayed, workspace.changed):
            signal.connect(self.refresh)

    def set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self.refresh()

    def refresh(self) -> None:
        if not self._in_view:
            return
        tree = self._desk.session.playtest.tree
        if self._shown != (showing := (tree, len(tree.log), tree.tip)):
            with QSignalBlocker(self.tree):
                if tree is not self._tree:
                    self.tree.clear()
                self._shown, self._tree = showing, tree
                self._fill(tree.stretches(), tree.tip, {entry.id for entry in tree.line()})
        self._compare()

    def _fill(self, segments: list[Segment], tip: int, open_line: set[int]) -> None:
        current, selected = self.tree.currentItem(), self._selected()
        current_end = current.data(0, _END) if current else None
        self.tree.clear()
        items = {ROOT: self.tree.invisibleRootItem()}
        for segment in segments:
            title = wording.title(segment)
            texts = [f"{'▶ ' * (segment.end == tip)}{title}", str(wording.turns_in(segment))]
            items[segment.end] = item = QTreeWidgetItem(items[segment.parent], texts)
            item.setData(0, _END, segment.end)
            item.setToolTip(0, markup.tooltip(title))
            font = item.font(0)
            font.setBold(segment.end in open_line)
            item.setFont(0, font)
        self.tree.expandAll()
        # A turn that ends must not take away the keyboard's place, or the pair that is being read.
        if current_end is not None:
            self.tree.setCurrentItem(items.get(current_end, items[tip]), 0, _KEEPING_SELECTION)
        for end in selected:
            if end in items:
                items[end].setSelected(True)
        if tip != ROOT:
            self.tree.scrollToItem(items[tip])
        self.help.setText(_HELP if len(segments) > 1 else "")

    def _selected(self) -> list[int]:
        return [int(item.data(0, _END)) for item in self.tree.selectedItems()]

    def _open(self) -> None:
        for end in self._selected()[-1:]:
            self._desk.go_to(end)

    def _compare(self) -> None:
        playtest, content = self._desk.session.playtest, self._workspace.find_content()
        tip, ends = playtest.tree.tip, self._selected()
        self.open_button.setEnabled(len(ends) == 1 and ends != [tip])
        if self._comparing:
            self._comparing.cancel()
        left, right = [tip, *ends][-2:] if ends else (tip, tip)
        if content and left != right:
            self._comparing = self._desk.start_chore(self._show_pair(playtest, content, left, right))
        else:
            self.comparison.show_html(
                ""
                if self.help.text()
                else markup.muted(_EMPTY if self.tree.topLevelItemCount() else _UNPLAYED)
            )

    async def _show_pair(self, playtest: Playtest, content: Content, left: int, right: int) -> None:
        """By the time that this runs, the desk may have another playtest."""
        models = self._desk.model_set.models
        lines = [await playtest.worked_out(content, models, end) for end in (left, right)]
        names = {
            segment.end: wording.title(segment).partition(":")[0] for segment in playtest.tree.stretches()
        }
        one, other = (
            f"{names.get(end, 'The start')}{' (open)' * (end == playtest.tree.tip)}" for end in (left, right)
        )
        self.comparison.show_html(wording.side_by_side(lines[0], lines[1], (one, other)))
