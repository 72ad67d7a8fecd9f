"""Is the judge right? The validator's verdicts against the writer's marks."""

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from studio.gui.controllers.feedback import news_of
from studio.gui.controllers.project import ProjectController
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Banner, RichTextView, vbox
from studio.lab.evaluation.agreement import Agreement, RowVerdict, agreements, when_marked
from studio.lab.feedback.marks import Mark, load_marks, take_back
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_MAX_LISTED = 100
_EMPTY = (
    "No reply is marked yet. Question a suspect in the playtest, and press “good” or “bad” under a reply. "
    "This page then shows how often the validator agrees with you."
)
_KAPPA = (
    "Kappa is agreement beyond chance: 1 is perfect, and 0 is no better than guessing. "
    "It means little until some replies are marked good and some bad."
)


class AgreementPane(QWidget):
    def __init__(self, workspace: ProjectController) -> None:
        super().__init__()
        self._workspace = workspace
        self._marks: list[Mark] = []
        self._found: list[Agreement] = []
        self.banner = Banner()
        self.page = RichTextView("Agreement")
        self.setLayout(vbox(self.banner, self.page, stretch=self.page, margin=3))
        self.setFocusProxy(self.page)

        self.page.anchorClicked.connect(self._take_back)
        for signal in (news_of(workspace).marked, workspace.saved):
            signal.connect(self._refresh_if_shown)

    def refresh(self) -> None:
        try:
            self._marks, message = load_marks(self._workspace.drafts.root, self._workspace.ids), ""
        except StudioError as error:
            self._marks, message = [], str(error)
        target = self._workspace.snapshot.skills(Language.ENGLISH).validator.targets.agreement
        self._found = agreements(when_marked(self._marks), target)
        self.banner.show_message(message)
        self.page.show_html("" if message else _page(self._found))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange:
            self._refresh_if_shown()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def _take_back(self, link: QUrl) -> None:
        key, workspace = self._marks[int(link.path()) - 1].key, self._workspace
        workspace.attempt(lambda: take_back(workspace.drafts.root, key, workspace.ids))
        news_of(workspace).marked.emit()


def _page(found: list[Agreement]) -> str:
    if not found:
        return markup.muted(_EMPTY)
    html = "".join(map(_figures, found)) + markup.paragraph(f"<small>{markup.muted(_KAPPA)}</small>", 4)
    for one in found:
        if count := len(one.disagreements):
            latest = f", the latest {_MAX_LISTED}" * (count > _MAX_LISTED)
            html += markup.heading(f"{one.title}: {counted(count, 'disagreement')}{latest}", 10)
            html += "".join(map(_disagreement, one.disagreements[::-1][:_MAX_LISTED]))
    return html


def _figures(one: Agreement) -> str:
    standing = markup.coloured(f"{'✔' if one.met else '✖'} {one.standing}", "good" if one.met else "error")
    return markup.paragraph(f"{markup.strong(f'{one.title}:')} {markup.plain(one.figures)} {standing}")


def _disagreement(verdict: RowVerdict) -> str:
    row = verdict.row
    message = "You marked it good, and it failed." if row.good else "You marked it bad, and it passed."
    score = "" if row.score is None else f"Score {row.score:.0f}."
    why = markup.muted(" ".join((score, *row.failures)))
    undo = f'<a href="mark:{verdict.number}">take the mark back</a>'
    speaker = f"{markup.strong(row.speaker or row.suspect)} {markup.coloured(row.state, row.state)}"
    return (
        markup.paragraph(markup.muted(row.question or ", ".join(row.evidence)), 8)
        + markup.paragraph(f"{speaker}&nbsp; {markup.plain(row.reply)}")
        + markup.paragraph(f"<small>{markup.coloured(message, 'warning', True)} {why} {undo}</small>")
    )
