"""The playtest's controls, around the transcript and the readouts."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QSplitter, QWidget

from studio.engine.character import cast
from studio.engine.interrogation import Question
from studio.engine.turn import Turn
from studio.gui import markup
from studio.gui.playtest.desk import Desk, Seat, Table
from studio.gui.playtest.heard_bar import HeardBar
from studio.gui.playtest.new_topic import offer_topic
from studio.gui.playtest.question_box import QuestionBox
from studio.gui.playtest.readouts import Readouts
from studio.gui.playtest.setting_menu import describe, fill_setting_menu, fill_time_menu
from studio.gui.playtest.transcript import Transcript
from studio.gui.widgets import (
    Banner,
    CheckMenu,
    Option,
    Picker,
    across,
    button,
    down,
    label,
    panel,
    squeezable,
)
from studio.gui.workspace import Workspace
from studio.schema.content import Content
from studio.schema.problems import StudioError
from studio.schema.terms import Language

_NAME_LENGTH = 36


class PlaytestPane(QWidget):
    turn_chosen = Signal(object)
    builtin_wanted = Signal()

    def __init__(self, workspace: Workspace, desk: Desk, choose_models: Callable[[], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._desk = desk
        self._chosen: Turn | None = None
        self.suspect = Picker("Suspect", width=14)
        self.setting = self._menu_button("Setting", self._fill_setting)
        self.time = self._menu_button("Time", self._fill_time)
        self.restart = self._menu_button("Restart", self._fill_restart)
        self.topics = self._menu_button("Topics", self._fill_topics)
        self.actor = button("", choose_models, "Choose who acts and who judges")
        self.try_builtin = button(
            "Try a real model…", self.builtin_wanted.emit, "A small one runs on this computer"
        )
        self.evidence = CheckMenu("Present")
        self.question = QuestionBox()
        self.ask_button = button("Ask", self.ask)
        self.stop_button = button("Stop", self.stop, "Stop the reply. The turn is not played.")
        self.transcript = Transcript()
        self.heard = HeardBar()
        self.readouts = Readouts()
        self.banner = Banner()
        self.context = label()
        self._lay_out()

        self.question.sent.connect(self.ask)
        self.question.textChanged.connect(self._keep_typed)
        self.evidence.picked.connect(self._keep_evidence)
        self.suspect.picked.connect(self._show_latest)
        self.suspect.picked.connect(self.warm)
        self.transcript.turn_chosen.connect(self.choose_turn)
        self.heard.corrected.connect(self._ask_again)
        self.heard.topic_wanted.connect(self._make_topic)
        self.readouts.source_chosen.connect(workspace.open)
        desk.changed.connect(self._show_latest)
        desk.drafted.connect(self._show_draft)
        workspace.changed.connect(self.refresh)

    @property
    def table(self) -> Table:
        return self._desk.tables[self._workspace.case_id]

    @property
    def seat(self) -> Seat:
        return self.table.seats[self.suspect.value]

    @property
    def turns(self) -> list[Turn]:
        return self.table.playthrough.turns(self.suspect.value)

    def ask(self) -> None:
        self.question.finish_composing()
        self._workspace.flushing.emit()
        if self.ask_button.isEnabled() and (self.seat.typed.strip() or self.seat.evidence):
            self._desk.ask(self._workspace.content(), self.suspect.value)
        self.question.setFocus()

    def warm(self) -> None:
        if content := self._workspace.find_content():
            self._desk.warm(content, self.suspect.value)

    def stop(self) -> None:
        self._desk.stop(self._workspace.case_id, self.suspect.value)
        self.question.setFocus()

    def choose_turn(self, number: int) -> None:
        self._chosen = self.turns[number - 1]
        self.refresh()
        self.turn_chosen.emit(self._chosen)

    def go_to_turn(self, suspect: str, number: int) -> None:
        self.suspect.setCurrentIndex(max(self.suspect.findData(suspect), 0))
        if self.suspect.value == suspect and number <= len(self.turns):
            self.choose_turn(number)
            self.transcript.scroll_to(number)

    def step_turn(self, offset: int) -> None:
        if count := len(self.turns):
            self.go_to_turn(
                self.suspect.value,
                min(max(self._chosen.number + offset, 1), count) if self._chosen else count,
            )

    def refresh(self) -> None:
        troupe = self._desk.troupe
        # Some servers name a model by its file's whole path.
        model = name if len(name := troupe.actor.label) <= _NAME_LENGTH else f"…{name[-_NAME_LENGTH:]}"
        self.actor.setText(markup.menu_text(f"Actor: {model}{' + judge' * bool(troupe.judge)}"))
        content = self._workspace.find_content()
        self.try_builtin.setVisible(
            troupe.actor.authored and bool(content and content.language is Language.ENGLISH)
        )
        try:
            self._show(self._workspace.content())
            playable = True
        except StudioError as fault:
            self.banner.say(str(fault), "warning")
            self.transcript.show_html("")
            self.readouts.empty()
            self.heard.hide()
            playable = False
        busy = self.seat.task is not None
        for control in (self.setting, self.time, self.restart, self.topics):
            control.setEnabled(playable)
        self.ask_button.setEnabled(playable and not busy)
        self.stop_button.setEnabled(busy)
        if self.question.text() != self.seat.typed:
            self.question.setText(self.seat.typed)

    def _lay_out(self) -> None:
        for small in (self.ask_button, self.stop_button):
            small.setFixedWidth(small.fontMetrics().horizontalAdvance("Stop") + 22)
        asking = across(self.question, self.ask_button, self.stop_button, stretch=self.question)
        columns = QSplitter()
        columns.addWidget(
            panel(down(self.transcript, self.heard, self.banner, asking, stretch=self.transcript))
        )
        columns.addWidget(self.readouts)
        columns.setChildrenCollapsible(False)
        columns.setSizes([4300, 5700])
        self.context.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        controls = (self.suspect, self.topics, self.evidence, self.setting, self.time, self.restart)
        bar = across(*controls, squeezable(self.context), self.try_builtin, self.actor, stretch=self.context)
        self.setLayout(down(bar, columns, stretch=columns, margin=3))

    def _show(self, content: Content) -> None:
        self.suspect.offer([Option(name, suspect.name) for name, suspect in content.suspects.items()])
        name, table, seat, turns = self.suspect.value, self.table, self.seat, self.turns
        state = table.playthrough.state(content, name)
        character = cast(content, name, state.guilty)
        table.clock.meet(name)
        self.evidence.offer(
            [Option(e.id, e.label, e.description) for e in table.playthrough.available(content)]
        )
        self.evidence.set_quietly(seat.evidence)
        seat.evidence = self.evidence.values
        presenting = ", ".join(content.evidence(evidence).label for evidence in seat.evidence)
        self.question.setPlaceholderText(
            f"Present {presenting}, and say…"
            if presenting
            else f"Ask {character.suspect.name}, or pick one of the Topics"
        )
        waited = table.clock.waited[name]
        passes = f" · {waited:g} s will pass first" if waited else ""
        self.context.setText(f" {describe(table.playthrough.setting(name), content)}{passes}")
        self.banner.say(seat.fault)
        self.transcript.show_turns(
            content, character.suspect, turns[:-1] if seat.again else turns, seat, self._chosen
        )
        turn = self._chosen or (turns[-1] if turns else None)
        self.readouts.show_turn(character, state, turns, turn)
        self.heard.show_turn(turn, can_correct=not seat.task and bool(turns) and turn is turns[-1])

    def _ask_again(self, question: Question) -> None:
        self._workspace.flushing.emit()
        if content := self._workspace.find_content():
            self._desk.ask_again(content, self.suspect.value, question)
        self.question.setFocus()

    def _make_topic(self, turn: Turn) -> None:
        def made() -> None:
            # A model's reply may cost money, so only the understudy answers again unasked.
            if (
                self.turns
                and self.turns[-1] is turn
                and self._desk.troupe.actor.authored
                and not self._desk.troupe.judge
            ):
                self._ask_again(replace(turn.moment.question, topic=None))

        self._workspace.attempt(lambda: offer_topic(self, self._workspace, turn, made))

    def _show_latest(self) -> None:
        self._chosen = None
        self.refresh()

    def _show_draft(self) -> None:
        if self.seat.asked:
            self.transcript.show_draft(self.seat)

    def _keep_typed(self, text: str) -> None:
        self.seat.typed = text

    def _keep_evidence(self) -> None:
        self.seat.evidence = self.evidence.values
        self.refresh()
        self.question.setFocus()

    def _menu_button(self, text: str, fill: Callable[[QMenu], None]) -> QPushButton:
        made = QPushButton(text)
        made.setMenu(QMenu(made))
        made.menu().aboutToShow.connect(lambda: fill(made.menu()))
        return made

    def _fill_setting(self, menu: QMenu) -> None:
        fill_setting_menu(menu, self._workspace.content(), self.table, self.suspect.value, self.refresh)

    def _fill_time(self, menu: QMenu) -> None:
        fill_time_menu(menu, self._workspace.content(), self.table, self.suspect.value, self.refresh)

    def _fill_restart(self, menu: QMenu) -> None:
        menu.clear()
        case_id, everyone = self._workspace.case_id, list(self.table.seats)
        menu.addAction("This interrogation", lambda: self._desk.restart(case_id, [self.suspect.value]))
        menu.addAction("The whole case", lambda: self._desk.restart(case_id, everyone))

    def _fill_topics(self, menu: QMenu) -> None:
        menu.clear()
        given = self.turns[-1].after.given if self.turns else ()
        for entry in self._workspace.content().suspect(self.suspect.value).testimony:
            if entry.asked:
                line = " ".join(entry.asked[0].split())
                choice = menu.addAction(f"{markup.menu_text(line)}\t{'asked' * (entry.id in given)}")
                choice.triggered.connect(lambda _=False, line=line: self._suggest(line))
        if menu.isEmpty():
            menu.addAction("This suspect has no testimony yet").setEnabled(False)

    def _suggest(self, line: str) -> None:
        # Inserting over a selection can be undone, so what was typed is not lost.
        self.question.selectAll()
        self.question.insert(line)
        self.question.setFocus()
