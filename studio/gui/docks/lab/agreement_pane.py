"""Compare the validator's verdicts with the writer's marks."""

from markupsafe import Markup
from PySide6.QtCore import QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from studio.gui.controllers import CommandRunner, FeedbackController, ProjectController
from studio.gui.docks import turn_text
from studio.gui.widgets.controls import Banner, RichTextView
from studio.gui.widgets.layout import vbox
from studio.gui.widgets.markup import EMPTY, coloured, heading, link, muted, small_print, strong
from studio.lab.evaluation.agreement import Agreement, RowVerdict, agreements, when_marked
from studio.lab.feedback.marks import Mark, load_marks
from studio.schema.phrasing import counted
from studio.schema.problems import StudioError
from studio.schema.terms import Language
from studio.support.html import join, paragraph

_MAX_LISTED = 100
_NO_MARKS = (
    "No reply is marked yet. Question a suspect in the playtest, and press “good” or “bad” under a reply. "
    "This page then shows how often the validator agrees with you."
)
_KAPPA = (
    "Kappa is agreement beyond chance: 1 is perfect, and 0 is no better than guessing. "
    "It means little until some replies are marked good and some bad."
)


class AgreementPane(QWidget):
    def __init__(
        self, project: ProjectController, feedback: FeedbackController, commands: CommandRunner
    ) -> None:
        super().__init__()
        self._project = project
        self._feedback = feedback
        self._marks: list[Mark] = []
        self.banner = Banner()
        self.page = RichTextView("Agreement")
        self.setLayout(vbox(self.banner, self.page, stretch=self.page, margin=3))
        self.setFocusProxy(self.page)

        self.page.anchorClicked.connect(lambda url: commands.run(self._remove_mark, url))
        for signal in (feedback.marks_changed, project.saved):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            self._marks, message = load_marks(self._project.drafts.root, self._project.ids), ""
        except StudioError as error:
            self._marks, message = [], str(error)
        target = self._project.snapshot.skills(Language.ENGLISH).validator.targets.agreement
        found = agreements(when_marked(self._marks), target)
        self.banner.show_message(message)
        self.page.show_html(EMPTY if message else _page(found))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _remove_mark(self, url: QUrl) -> None:
        self._feedback.remove_mark(self._marks[int(url.path()) - 1].key)


def _page(found: list[Agreement]) -> Markup:
    if not found:
        return muted(_NO_MARKS)
    html = join(map(_figures, found)) + small_print(muted(_KAPPA), above=4)
    for one in found:
        if count := len(one.disagreements):
            latest = f", the latest {_MAX_LISTED}" * (count > _MAX_LISTED)
            html += heading(f"{one.title}: {counted(count, 'disagreement')}{latest}", 10)
            html += join(map(_disagreement, one.disagreements[::-1][:_MAX_LISTED]))
    return html


def _figures(one: Agreement) -> Markup:
    standing = coloured(f"{'✔' if one.met else '✖'} {one.target_text}", "good" if one.met else "error")
    return paragraph(strong(f"{one.title}:"), f" {one.figures} ", standing)


def _disagreement(verdict: RowVerdict) -> Markup:
    row = verdict.row
    message = "You marked it good, and it failed." if row.good else "You marked it bad, and it passed."
    score = "" if row.score is None else f"Score {row.score:.0f}."
    why = muted(" ".join((score, *row.failures)))
    undo = link("take the mark back", f"mark:{verdict.number}")
    asked = paragraph(muted(row.question or ", ".join(row.evidence)), above=8)
    reply = turn_text.reply(row.speaker or row.suspect, row.reply, row.state, above=2)
    return asked + reply + small_print(coloured(message, "warning", True), " ", why, " ", undo)
