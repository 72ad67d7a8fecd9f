"""Import by the menu or by a drop on the window, and open the export dialogs."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent

from studio.gui.dialogs.dialog import choose_file, open_dialog
from studio.gui.widgets import markup
from studio.gui.widgets.controls import RichTextView, vbox
from studio.schema.problems import StudioError

if TYPE_CHECKING:
    from studio.gui.dialogs.exports import ExportDialogs
    from studio.gui.shell.window import MainWindow

_KINDS = "Cards, lorebooks, cases and bundles (*.png *.json *.charx *.yaml *.yml);;All files (*)"
_SUMMARY_LINES = 14


class ExchangeCommands(QObject):
    """The formats' code loads when it is first used, so that the window starts no later for it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = window.workspace
        self._one_at_a_time = asyncio.Lock()
        # The native window sees a drop first. A text box under the pointer would type the file's address.
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    @property
    def exports(self) -> ExportDialogs:
        from studio.gui.dialogs.exports import ExportDialogs

        self._workspace.flushing.emit()
        return ExportDialogs(self._window, self._workspace)

    def choose_import(self) -> None:
        choose_file(self._window, "Import", _KINDS, lambda path: self.bring_in([path]))

    def bring_in(self, paths: Sequence[Path]) -> None:
        self._workspace.flushing.emit()
        self._workspace.noted.emit("Importing…")
        self._window.desk.start_chore(self._import_all(paths))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Show and watched is self._window:
            self._window.windowHandle().installEventFilter(self)
        if not isinstance(event, QDropEvent) or self._window.player.is_on:
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            # Accepting a move would have the file manager delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() is QEvent.Type.Drop:
                self.bring_in(paths)
        return bool(paths)

    async def _import_all(self, paths: Sequence[Path]) -> None:
        async with self._one_at_a_time:
            reports = [await self._import(path) for path in paths]
        self._workspace.noted.emit("")
        page = RichTextView("What was imported")
        page.setMinimumSize(560, _SUMMARY_LINES * page.fontMetrics().height())
        page.show_html("".join(html for html, _ in reports))
        next_step = "New files reach the disk when you save." if any(done for _, done in reports) else ""
        open_dialog(self._window, "Import", next_step, {"OK": None}, vbox(page))

    async def _import(self, path: Path) -> tuple[str, bool]:
        """What to tell the writer, and whether anything was added."""
        from studio.project.exchange.importing import read_import

        workspace, snapshot = self._workspace, self._workspace.snapshot
        try:
            imported = await asyncio.to_thread(read_import, path, snapshot, workspace.drafts.root)
            if workspace.snapshot is not snapshot:
                return await self._import(path)  # An edit may have taken one of its names.
            workspace.change(f"Import {path.name}", imported.texts)
        except StudioError as error:
            return f"<p>{markup.coloured(str(error), 'error')}</p>", False
        if imported.texts:
            workspace.work_on(next(iter(imported.texts)))
        notes = "".join(f"<li>{markup.plain(note)}</li>" for note in imported.notes)
        return f"<p><b>{markup.plain(imported.summary)}</b></p><ul>{notes}</ul>", bool(imported.texts)
