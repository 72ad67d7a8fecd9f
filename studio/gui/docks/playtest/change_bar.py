"""Says how many turns the edits have changed, and takes them as the new normal."""

from studio.gui.controllers.playtest import PlaytestController
from studio.gui.widgets.controls import Banner, button
from studio.schema.phrasing import counted


class ChangeBar(Banner):
    def __init__(self, desk: PlaytestController) -> None:
        self.keep = button("Keep", self._keep, "Compare later edits with the playtest as it now plays")
        super().__init__(self.keep)
        self._desk = desk

    def refresh(self) -> None:
        rows = self._desk.session.branch.rows()
        changed = [row for row in rows if row.differs]
        counts = {
            "changed": len(changed),
            "stale": sum(row.is_stale for row in rows),
            "unplayable": sum(bool(row.fault) for row in rows),
        }
        message = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        self.show_message(message and f"Replayed {counted(len(rows), 'turn')}: {message}.", "accent")
        self.keep.setVisible(bool(changed))

    def _keep(self) -> None:
        self._desk.session.playtest.keep_changes()
        self._desk.replayed.emit()
