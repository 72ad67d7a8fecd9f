"""The playtest's controls, around the transcript and the readouts."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from studio.engine.character import character_of
from studio.game.player_view import player_turn
from studio.gui.controllers import (
    CommandRunner,
    FeedbackController,
    LocalModelsController,
    Navigator,
    PlaytestController,
    ProjectController,
)
from studio.gui.docks.offers import EvidenceOffer, TextModelsOffer
from studio.gui.docks.playtest.bars import ChangeBar, HeardBar
from studio.gui.docks.playtest.readouts import Readouts
from studio.gui.docks.playtest.suspect_menus import SuspectMenus, SuspectPicker
from studio.gui.docks.playtest.transcript import Transcript, TurnAction
from studio.gui.docks.playtest.turn_actions import TurnActions
from studio.gui.widgets import markup
from studio.gui.widgets.controls import Banner, CheckMenu, NextStepButton, Option, button
from studio.gui.widgets.field_controls import QuestionBox
from studio.gui.widgets.layout import hbox, panel, splitter, vbox
from studio.playtest.replay import ReplayedTurn
from studio.playtest.session import PendingTurn, PlaytestSession
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_NAME_LENGTH = 36


class PlaytestPane(QWidget):
    turn_chosen = Signal(object, bool)
    """Carries a Turn, and whether its prompt is the one that was sent."""
    inspection_ended = Signal()
    """No turn's prompt is being looked at any longer."""

    def __init__(
        self,
        project: ProjectController,
        navigator: Navigator,
        playtests: PlaytestController,
        feedback: FeedbackController,
        commands: CommandRunner,
        local_models: LocalModelsController,
    ) -> None:
        super().__init__()
        self._project = project
        self._navigator = navigator
        self._playtests = playtests
        self._feedback = feedback
        self._commands = commands
        self._chosen = 0
        """The entry that is inspected, or 0 for the latest."""
        self.suspect = SuspectPicker()
        self.pin = button("Pin as test", tip="Turn this branch into a plan that expects what happened")
        self.more = QPushButton("More")
        self.more.setMenu(QMenu(self.more))
        self.actor = button("", tip="Choose who acts and who judges")
        self.try_builtin = button("Try a real model…", tip="It runs on this computer")
        self.evidence = CheckMenu("Present")
        self.question = QuestionBox()
        self.ask_button = button("Ask", self.ask)
        self.stop_button = button("Stop", self.stop, "Stop the reply. The turn is not played.")
        self.menus = SuspectMenus(project, playtests, commands, self.suspect, self.question)
        self._actions = TurnActions(self, project, navigator, playtests, feedback)
        self.transcript = Transcript(feedback.mark_on)
        self.heard = HeardBar()
        self.readouts = Readouts()
        self.next_step = NextStepButton()
        self.banner = Banner(self.next_step)
        self.changes = ChangeBar(playtests)
        self.models_offer = TextModelsOffer(local_models)
        self.evidence_offer = EvidenceOffer(lambda key: commands.run(self._present, key))
        self._lay_out()

        self.question.sent.connect(self.ask)
        self.question.textChanged.connect(self._keep_typed)
        self.evidence.picked.connect(self._keep_evidence)
        self.suspect.picked.connect(self.show_latest)
        self.suspect.picked.connect(self._warm)
        self.transcript.acted.connect(lambda action, entry: commands.run(self.act, TurnAction(action), entry))
        self.heard.corrected.connect(
            lambda question: commands.run(self._actions.correct, self.current, question)
        )
        self.heard.topic_requested.connect(
            lambda turn: commands.run(self._actions.make_topic, self.current, turn)
        )
        self.readouts.source_chosen.connect(navigator.open)
        playtests.changed.connect(self.show_latest)
        playtests.changed.connect(self._warm)
        playtests.updated.connect(self.refresh)
        playtests.drafted.connect(self._show_draft)
        project.changed.connect(self.refresh)
        feedback.marks_changed.connect(self.refresh)

    @property
    def session(self) -> PlaytestSession:
        return self._playtests.session

    @property
    def pending(self) -> PendingTurn:
        return self.session.pending_turns[self.suspect.value]

    @property
    def rows(self) -> list[ReplayedTurn]:
        return self.session.branch.turns(self.suspect.value)

    @property
    def current(self) -> ReplayedTurn | None:
        """The turn that is inspected, or else the latest."""
        rows = self.rows
        return next((row for row in rows if row.entry.id == self._chosen), rows[-1] if rows else None)

    def ask(self) -> None:
        self.question.finish_composing()
        self._commands.run(self._ask)
        self.question.setFocus()

    def follow_actor(self) -> None:
        self.refresh()
        self._warm()

    def stop(self) -> None:
        self._playtests.stop(self.suspect.value)
        self.question.setFocus()

    def go_to_turn(self, suspect: str, number: int) -> None:
        self.suspect.setCurrentIndex(max(self.suspect.findData(suspect), 0))
        if self.suspect.value == suspect and number <= len(self.rows):
            self._inspect(self.rows[number - 1])
            self.transcript.scroll_to(number)

    def show_latest(self) -> None:
        was_inspecting, self._chosen = bool(self._chosen), 0
        self.refresh()
        if was_inspecting:
            self.inspection_ended.emit()

    def step_turn(self, offset: int) -> None:
        if row := self.current:
            number = row.outcome.number + (offset if self._chosen else 0)
            self.go_to_turn(self.suspect.value, min(max(number, 1), len(self.rows)))

    def act(self, action: TurnAction, entry: int = 0) -> None:
        """Act on the turn with this entry id or, given none, on the current turn."""
        row = self.session.branch.turn_at(entry) if entry else self.current
        if row is None:
            raise StudioError("There is no turn yet. Ask something first.")
        if action is not TurnAction.INSPECT:
            self._actions.do(action, row)
        elif f'turn-{row.outcome.number}"' in self.transcript.html:
            self._inspect(row)
        else:
            self.go_to_turn(row.suspect, row.outcome.number)

    def rate(self) -> None:
        from studio.gui.dialogs.playtest import open_rating_dialog

        open_rating_dialog(self, self.session, self.suspect.value, self._feedback.rate)

    def refresh(self) -> None:
        model_set = self._playtests.model_set
        # Some servers name a model by its file's whole path.
        model = name if len(name := model_set.actor.label) <= _NAME_LENGTH else f"…{name[-_NAME_LENGTH:]}"
        helpers = " + judge" * bool(model_set.judge) + " + reader" * bool(model_set.reader)
        self.actor.setText(markup.menu_text(f"Actor: {model}{helpers}"))
        content = self._project.find_content()
        self.try_builtin.setVisible(
            model_set.actor.authored and bool(content and content.language is Language.ENGLISH)
        )
        self.transcript.can_reroll = not model_set.actor.authored
        content = content or self._project.snapshot.partial_content(self._project.case_id)
        self.suspect.follow(content, self.session, self._navigator.file)
        rows, row = self.rows, self.current
        try:
            self._show(self._project.content())
            playable = True
        except StudioError as error:
            self.banner.show_message(
                str(error) + " What was played can still be read." * bool(rows), "warning"
            )
            self.readouts.show_saved(rows, content.skills)
            self.heard.hide()
            self.evidence.setEnabled(False)
            self.question.setPlaceholderText("")
            playable = False
        self.transcript.show_turns(
            content, self.suspect.value, rows, self.pending, row if self._chosen else None
        )
        self.changes.refresh()
        self.models_offer.show_for(content.language if rows or self.pending.asked else None)
        latest = rows[-1].turn if rows and playable and not self.pending.task else None
        self.evidence_offer.show_for(player_turn(latest).mentioned if latest else ())
        self.next_step.show_for(None if playable else self._project.missing_kind)
        self.pin.setEnabled(bool(self.session.branch.turns()))
        busy = self.pending.task is not None
        is_cast = self._project.find_content() is not None and self.suspect.value in content.suspects
        self.menus.enable(playable, is_cast)
        self.ask_button.setEnabled(playable and not busy)
        self.stop_button.setEnabled(busy)
        if self.question.text() != self.pending.typed:
            self.question.setText(self.pending.typed)

    def _lay_out(self) -> None:
        for small in (self.ask_button, self.stop_button):
            small.setFixedWidth(small.fontMetrics().horizontalAdvance("Stop") + 22)
        asking = hbox(self.question, self.ask_button, self.stop_button, stretch=self.question)
        conversation = vbox(
            self.changes,
            self.transcript,
            self.heard,
            self.evidence_offer,
            self.banner,
            asking,
            stretch=self.transcript,
        )
        columns = splitter(panel(conversation), self.readouts, sizes=[4300, 5700])
        menus = (self.menus.topics, self.evidence, self.menus.setting, self.menus.time, self.menus.restart)
        bar = hbox(self.suspect, *menus, self.pin, self.more, None, self.try_builtin, self.actor)
        self.setLayout(vbox(bar, self.models_offer, columns, stretch=columns, margin=3))
        self.setFocusProxy(self.question)

    def _show(self, content: Content) -> None:
        name, session, pending = self.suspect.value, self.session, self.pending
        playthrough = session.branch.playthrough
        state = playthrough.state(content, name)
        character = character_of(content, name, state.guilty)
        session.clock.start(name)
        available = playthrough.available(content)
        self.evidence.set_options([Option(item.id, item.label, item.description) for item in available])
        self.evidence.set_quietly(pending.evidence)
        pending.evidence = self.evidence.values
        presenting = ", ".join(content.evidence(evidence).label for evidence in pending.evidence)
        self.question.setPlaceholderText(
            f"Present {presenting}, and say…"
            if presenting
            else f"Ask {character.suspect.name}, or pick one of the Topics"
        )
        self.menus.show_state(content)
        self.banner.show_message(pending.error or session.notice, "error" if pending.error else "warning")
        row = self.current
        if row and not row.turn:
            self.readouts.show_saved(self.rows, content.skills)
        else:
            self.readouts.show_turn(character, state, self.rows, row.turn if row else None)
        self.heard.show_turn(row.turn if row else None, can_correct=not pending.task)

    def _inspect(self, row: ReplayedTurn) -> None:
        self._chosen = row.entry.id
        self.refresh()
        if row.turn:
            self.turn_chosen.emit(row.turn, not row.prompt_changed)
        else:
            self.inspection_ended.emit()

    def _ask(self) -> None:
        if self.ask_button.isEnabled() and (self.pending.typed.strip() or self.pending.evidence):
            self._playtests.ask(self._project.content(), self.suspect.value)

    def _present(self, evidence: str) -> None:
        self._playtests.present(self._project.content(), self.suspect.value, evidence)

    def _warm(self) -> None:
        if content := self._project.find_content():
            self._playtests.warm(content, self.suspect.value)

    def _show_draft(self) -> None:
        if self.pending.asked:
            self.transcript.show_draft(self.pending)

    def _keep_typed(self, text: str) -> None:
        self.pending.typed = text

    def _keep_evidence(self) -> None:
        self.pending.evidence = self.evidence.values
        self.refresh()
        self.question.setFocus()
