"""Play the open playtest as a tester would: a briefing, a conversation, a notebook and an accusation."""

from collections.abc import Callable

from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from studio.game.player_view import PlayerView
from studio.gui.controllers.playtest import PlaytestController
from studio.gui.controllers.project import ProjectController
from studio.gui.dialogs.dialog import form, open_dialog
from studio.gui.dialogs.rating import open_rating_dialog
from studio.gui.docks import turn_text
from studio.gui.docks.player import pages
from studio.gui.widgets import markup
from studio.gui.widgets.controls import (
    Banner,
    CheckMenu,
    Option,
    Picker,
    RichTextView,
    button,
    hbox,
    label,
    panel,
    vbox,
)
from studio.gui.widgets.question_box import QuestionBox
from studio.playtest.session import PendingTurn
from studio.schema.ports import ModelDeclined
from studio.schema.problems import StudioError

_OUT_OF_STEP = "The case has changed, and this conversation no longer fits it. Start a new game."


class PlayerPane(QWidget):
    def __init__(
        self, workspace: ProjectController, desk: PlaytestController, leave: Callable[[], object]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self.suspect = Picker("Suspect", width=18)
        self.evidence = CheckMenu("Present")
        self.question = QuestionBox()
        self.ask_button = button("Ask", self._ask)
        self.stop_button = button("Stop", lambda: desk.stop(self.suspect.value))
        self.accuse_button = button("Accuse…", self._offer_accusation)
        self.rate_button = button("Rate…", self._offer_rating, "Say how this suspect came across")
        self.new_button = button("New game", lambda: workspace.attempt(self._begin_anew))
        self.leave_button = button("Leave the player view", leave, "The studio shows the solution")
        self.briefing, self.conversation = RichTextView("Briefing"), RichTextView("Conversation")
        self.notebook, self.evidence_page, self.ending = (
            RichTextView("Notebook"),
            RichTextView("Evidence"),
            RichTextView("Ending"),
        )
        self.tabs = QTabWidget()
        self.banner = Banner()
        self._lay_out()

        self.question.sent.connect(self._ask)
        self.question.textChanged.connect(self._keep_typed)
        self.evidence.picked.connect(self._keep_evidence)
        for signal in (self.suspect.picked, desk.changed, desk.replayed, workspace.changed):
            signal.connect(self.refresh)

    @property
    def pending(self) -> PendingTurn:
        return self._desk.session.pending_turns[self.suspect.value]

    def refresh(self) -> None:
        if not self.isVisible():
            return
        try:
            self._show(self._view())
            playable = True
        except StudioError as error:
            self.banner.show_message(str(error), "warning")
            playable = False
        self.ask_button.setEnabled(playable and not self.pending.task)
        self.accuse_button.setEnabled(playable and not self.pending.task)
        self.rate_button.setEnabled(bool(self._desk.session.branch.rows(self.suspect.value)))
        self.stop_button.setEnabled(self.pending.task is not None)

    def _lay_out(self) -> None:
        for page in (self.evidence_page, self.notebook, self.ending):
            self.tabs.addTab(page, page.accessibleName())
        for page in (self.briefing, self.conversation, self.evidence_page, self.notebook, self.ending):
            page.document().setDocumentMargin(12)
        asking = hbox(self.evidence, self.question, self.ask_button, self.stop_button, stretch=self.question)
        whom = hbox(label("Questioning"), self.suspect, None)
        columns = QSplitter(childrenCollapsible=False)
        columns.addWidget(self.briefing)
        columns.addWidget(
            panel(vbox(whom, self.conversation, self.banner, asking, stretch=self.conversation))
        )
        columns.addWidget(self.tabs)
        columns.setSizes([2700, 4400, 2900])
        bar = hbox(self.accuse_button, self.rate_button, self.new_button, None, self.leave_button)
        self.setLayout(vbox(bar, columns, stretch=columns, margin=8))
        self.setFocusProxy(self.question)

    def _view(self) -> PlayerView:
        return PlayerView(self._workspace.content(), self._desk.session.branch.playthrough)

    def _show(self, view: PlayerView) -> None:
        self.suspect.set_options([Option(key, suspect.name) for key, suspect in view.suspects.items()])
        session, pending, name = self._desk.session, self.pending, view.suspects[self.suspect.value].name
        session.clock.start(self.suspect.value)
        self.evidence.set_options([Option(*item) for item in view.evidence])
        self.evidence.set_quietly(pending.evidence)
        pending.evidence = self.evidence.values
        self.question.setPlaceholderText(f"Ask {name} anything")
        if self.question.text() != pending.typed:
            self.question.setText(pending.typed)
        # The reason names what the player has yet to find.
        is_broken = any(row.fault for row in session.branch.rows(self.suspect.value))
        error = pending.error and (ModelDeclined.for_player if pending.declined else pending.error)
        self.banner.show_message(_OUT_OF_STEP if is_broken else error or session.notice, "warning")
        self.briefing.show_html(pages.briefing(view))
        self.evidence_page.show_html(pages.evidence(view))
        self.notebook.show_html(pages.notebook(view))
        self._show_conversation(view, name)
        self._show_ending(view)

    def _show_conversation(self, view: PlayerView, name: str) -> None:
        html = pages.conversation(view.turns(self.suspect.value))
        if asked := self.pending.asked:
            # A draft is not shown, since the reply that it begins may yet be rejected.
            shown = [item.name for item in view.evidence if item.id in asked.evidence]
            html += turn_text.question(asked.words, shown, "", 14)
            html += markup.paragraph(f"{markup.strong(name)}&nbsp; {markup.muted('…')}", 4)
        html = html or markup.muted(f"{name} is waiting. Ask where they were, or present some evidence.")
        if html != self.conversation.html:
            self.conversation.show_html(html)
            self.conversation.verticalScrollBar().setValue(self.conversation.verticalScrollBar().maximum())

    def _show_ending(self, view: PlayerView) -> None:
        accused = self._desk.session.branch.accusation
        self.ending.show_html(pages.ending(accused.speaker, view.ending(accused.suspect)) if accused else "")
        self.tabs.setTabVisible(self.tabs.indexOf(self.ending), accused is not None)

    def _begin_anew(self) -> None:
        """The last player will have ended with the killer."""
        self._desk.begin_anew()
        self.suspect.setCurrentIndex(0)
        self.question.setFocus()

    def _ask(self) -> None:
        self.question.finish_composing()
        if self.ask_button.isEnabled() and (self.pending.typed.strip() or self.pending.evidence):
            self._desk.ask(self._workspace.content(), self.suspect.value)
        self.question.setFocus()

    def _offer_accusation(self) -> None:
        content = self._workspace.content()
        accused = Picker("The killer", [Option(key, content.suspects[key].name) for key in content.accusable])
        accused.set_quietly(self.suspect.value)

        def accuse() -> None:
            self._desk.session.playtest.accuse(content, accused.value)
            self._desk.changed.emit()
            self.tabs.setCurrentWidget(self.ending)

        text = "Right or wrong, you will be told the whole solution."
        open_dialog(
            self, "Accuse someone", text, {"Accuse": accuse, "Not yet": None}, form({"The killer": accused})
        )

    def _offer_rating(self) -> None:
        open_rating_dialog(self, self._workspace, self._desk.session, self.suspect.value)

    def _keep_typed(self, text: str) -> None:
        self.pending.typed = text

    def _keep_evidence(self) -> None:
        self.pending.evidence = self.evidence.values
        self.question.setFocus()
