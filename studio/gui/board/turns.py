"""Bring one suspect's turn into view in the playtest."""

from PySide6.QtCore import QRegularExpression

from studio.gui.playtest.pane import PlaytestPane


def show_turn(playtest: PlaytestPane, suspect: str, number: int) -> None:
    playtest.suspect.setCurrentIndex(max(playtest.suspect.findData(suspect), 0))
    if playtest.suspect.value != suspect or number > len(playtest.turns):
        return
    playtest.choose_turn(number)
    page, scroll = playtest.transcript, playtest.transcript.verticalScrollBar()
    question = page.document().find(QRegularExpression(rf"^{number}\. You"))
    if not question.isNull():
        scroll.setValue(scroll.value() + page.cursorRect(question).top())
