"""The slim column beside the map: the dialogue, the evidence bag and the designer's readouts."""

from collections.abc import Callable
from urllib.parse import unquote

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from studio.analysis.crowd.wording import name_of
from studio.gui.controllers.crowd import CrowdController
from studio.gui.dialogs.dialog import confirm
from studio.gui.docks.crowd import pages
from studio.gui.widgets.controls import Banner, RichTextView, button
from studio.gui.widgets.layout import add_tabs, hbox, panel, vbox
from studio.gui.widgets.markup import EMPTY
from studio.schema.scenes import CrowdActor, Placed, Prop

TALK, BAG, DESIGNER = range(3)

_WIDTH_IN_LETTERS = 42


class Sidebar(QWidget):
    linked = Signal(str)

    def __init__(
        self, crowd: CrowdController, activate: Callable[[], None], show_prompt: Callable[[], None]
    ) -> None:
        super().__init__()
        self._crowd = crowd
        self._thing: Placed | None = None
        self._arranging = False
        self.talk, self.bag, self.designer = map(RichTextView, ("Dialogue", "Evidence bag", "Designer"))
        self.ask_button = button("Question", activate)
        self.stop_button = button("Stop", crowd.stop)
        self.accuse_button = button("Accuse…", self._confirm_accusing)
        self.prompt_button = button("Show their prompt", show_prompt, "The next one, in the preview")
        self.error = Banner()
        self.tabs = QTabWidget(documentMode=True)
        designer = panel(vbox(self.designer, self.prompt_button))
        add_tabs(self.tabs, {"Dialogue": self.talk, "Bag": self.bag, "Designer": designer})
        buttons = hbox(self.ask_button, self.stop_button, self.accuse_button)
        self.setLayout(vbox(self.tabs, self.error, buttons, stretch=self.tabs))
        self.setFixedWidth(self.fontMetrics().averageCharWidth() * _WIDTH_IN_LETTERS)

        self.tabs.currentChanged.connect(self.refresh)
        crowd.waiting.connect(self.refresh)
        for page in (self.talk, self.bag, self.designer):
            page.anchorClicked.connect(self._follow_link)

    def show_thing(self, thing: Placed | None, arranging: bool) -> None:
        self._thing, self._arranging = thing, arranging
        self.refresh()

    def refresh(self) -> None:
        """Draw the tab that is in view."""
        crowd, game, thing = self._crowd, self._crowd.game, self._thing
        if self.tabs.currentIndex() == TALK:
            before = self.talk.html
            self.talk.show_html(pages.talk_page(crowd, thing, self._arranging))
            if self.talk.html != before:
                bar = self.talk.verticalScrollBar()
                is_talking = isinstance(thing, CrowdActor) and game and not game.accused
                bar.setValue(bar.maximum() if is_talking else 0)
        elif self.tabs.currentIndex() == BAG:
            self.bag.show_html(pages.bag_page(game) if game else EMPTY)
        else:
            self.designer.show_html(pages.designer_page(game, thing) if game else EMPTY)
        flags = len(game.bag.conflicts) if game else 0
        self.tabs.setTabText(BAG, f"Bag ▲{flags}" if flags else "Bag")
        self.error.show_message(crowd.error)
        self._update_buttons()

    def _update_buttons(self) -> None:
        crowd, game, thing = self._crowd, self._crowd.game, self._thing
        is_actor = bool(game and thing and thing.id in game.casting.parts)
        can_play = not (self._arranging or crowd.scene_error)
        asked = bool(game and thing and game.turns(thing.id))
        question = "Ask again" if asked else "Question"
        self.ask_button.setText("Inspect" if isinstance(thing, Prop) else question)
        self.ask_button.setEnabled(can_play and (is_actor or isinstance(thing, Prop)))
        self.stop_button.setVisible(bool(crowd.speaker))
        self.accuse_button.setEnabled(can_play and is_actor and game is not None and not game.accused)
        self.prompt_button.setEnabled(is_actor)

    def _confirm_accusing(self) -> None:
        def accuse(actor_id: str) -> None:
            self._crowd.accuse(actor_id)
            self.tabs.setCurrentIndex(TALK)

        if actor := self._thing:
            text = f"Accuse {name_of(actor)}? You have one accusation, and it shows who the killer is."
            confirm(self.window(), "Accuse", text, "Accuse", lambda: accuse(actor.id))

    def _follow_link(self, link: QUrl) -> None:
        self.linked.emit(unquote(bytes(link.toEncoded().data()).decode().removeprefix(pages.LINK)))
