"""Tell the panes when a rating or a mark has been saved."""

from PySide6.QtCore import QObject, Signal

from studio.gui.workspace import Workspace


class FeedbackNews(QObject):
    rated = Signal()
    marked = Signal()


def news_of(workspace: Workspace) -> FeedbackNews:
    """One for each open project."""
    return workspace.findChild(FeedbackNews) or FeedbackNews(workspace)
