"""Tell the panes when a rating or a mark has been saved."""

from PySide6.QtCore import QObject, Signal

from studio.gui.controllers.project import ProjectController


class FeedbackNews(QObject):
    rated = Signal()
    marked = Signal()


def news_of(workspace: ProjectController) -> FeedbackNews:
    """One for each open project."""
    return workspace.findChild(FeedbackNews) or FeedbackNews(workspace)
