"""Ask a tester how a suspect came across."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton, QWidget

from studio.gui.dialogs.dialog import Dialog, confirm
from studio.gui.widgets.controls import label, named
from studio.gui.widgets.layout import form, hbox
from studio.lab.feedback.ratings import Aspect, Rating
from studio.playtest.session import PlaytestSession
from studio.schema.problems import StudioError

_QUESTIONS = {
    Aspect.BELIEVABILITY: "Like a real person?",
    Aspect.CONSISTENCY: "The same person throughout?",
    Aspect.NATURALNESS: "Did it sound like speech?",
    Aspect.ENGAGEMENT: "Did you want to ask more?",
}


class RatingScale(QWidget):
    """A choice from 1 to 5. Nothing is chosen at first, since a default would sway the tester."""

    def __init__(self, aspect: Aspect) -> None:
        super().__init__()
        self.choices = QButtonGroup(self)
        for stars in range(1, 6):
            choice = named(f"{aspect.capitalize()} {stars}", QRadioButton(str(stars)))
            self.choices.addButton(choice, stars)
        hint = label(_QUESTIONS[aspect], muted=True)
        layout = hbox(*self.choices.buttons(), hint, None)
        layout.setSpacing(10)
        self.setLayout(layout)


def open_rating_dialog(
    parent: QWidget, session: PlaytestSession, suspect: str, rate: Callable[[Rating], object]
) -> Dialog:
    """Ask for a rating, and show nothing that a player may not know."""
    rows = session.branch.turns(suspect)
    if not (rows and session.file):
        raise StudioError("Question this suspect first, and then rate the conversation.")
    case, conversation = session.case, f"{session.file.header.started}#{rows[0].entry.original}"
    scales = {aspect: RatingScale(aspect) for aspect in Aspect}
    tester, comment = QLineEdit(placeholderText="Optional"), QLineEdit(placeholderText="Optional")

    def save() -> None:
        stars = {aspect.value: scale.choices.checkedId() for aspect, scale in scales.items()}
        if unrated := [name for name, chosen in stars.items() if chosen < 0]:
            raise StudioError(f"Choose a number for {', '.join(unrated)}.")
        now = datetime.now()
        rating = Rating(
            case=case,
            suspect=suspect,
            conversation=conversation,
            tester=tester.text().strip(),
            date=now.date(),
            time=f"{now:%H:%M:%S}",
            comment=comment.text().strip(),
            **stars,
        )
        rate(rating)

    fields = {aspect.capitalize(): scale for aspect, scale in scales.items()}
    body = form({**fields, "Comment": comment, "Your name": tester})
    text = (
        f"How was your conversation with {rows[-1].speaker}? 1 is poor, and 5 is excellent. "
        "Rating it again under the same name replaces your rating."
    )
    return confirm(parent, "Rate the conversation", text, "Save", save, body)
