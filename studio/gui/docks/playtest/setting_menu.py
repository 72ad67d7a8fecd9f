"""The menu for where, how and when a suspect is questioned, and for how time passes."""

from collections.abc import Callable

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from studio.gui.widgets import markup
from studio.playtest.session import PlaytestSession
from studio.schema.content import Content
from studio.schema.plans import Setting, Start

_SIGNS = {"location": "{:+g}", "approach": "× {:g}", "time_of_day": "{:+g}"}


def describe(setting: Setting, start: Start, content: Content) -> str:
    default = content.skills.tuning.settings.default
    staged = ["own start"] if start.model_dump(exclude_defaults=True) else []
    return ", ".join([*staged, *(_words(getattr(setting, key) or getattr(default, key)) for key in _SIGNS)])


def fill_setting_menu(
    menu: QMenu, content: Content, session: PlaytestSession, suspect: str, restart: Callable[[Setting], None]
) -> None:
    """The setting decides the starting suspicion, so it is fixed once the first question is asked."""
    menu.clear()
    settings, setting = content.skills.tuning.settings, session.branch.playthrough.opening(suspect)[0]
    begun = bool(session.branch.rows(suspect) or session.pending_turns[suspect].task)
    if begun:
        menu.addAction("Restart the interrogation to change its setting").setEnabled(False)

    def choose(key: str, name: str) -> None:
        restart(setting.model_copy(update={key: name}))

    for key, sign in _SIGNS.items():
        menu.addSection(_words(key).capitalize())
        group = QActionGroup(menu)
        for name, amount in getattr(settings, key).items():
            entry = menu.addAction(f"{markup.menu_text(_words(name).capitalize())}\t{sign.format(amount)}")
            entry.setCheckable(True)
            entry.setChecked(name == (getattr(setting, key) or getattr(settings.default, key)))
            entry.setEnabled(not begun)
            entry.setActionGroup(group)
            entry.triggered.connect(lambda _=False, key=key, name=name: choose(key, name))


def fill_time_menu(
    menu: QMenu, content: Content, session: PlaytestSession, suspect: str, changed: Callable[[], None]
) -> None:
    menu.clear()
    tuning, clock = content.skills.tuning, session.clock

    def let_pass(seconds: float) -> None:
        clock.waited[suspect] += seconds
        changed()

    def keep_real_time(real: bool) -> None:
        clock.real_time = real
        changed()

    for spells in (1, 2, 10):
        seconds = spells * tuning.suspicion.decay_seconds
        menu.addAction(f"Let {seconds:g} s pass").triggered.connect(lambda _=False, s=seconds: let_pass(s))
    menu.addSeparator()
    for text, real in ((f"Fixed step: {tuning.turn_seconds:g} s a question", False), ("Real time", True)):
        entry = menu.addAction(text)
        entry.setCheckable(True)
        entry.setChecked(clock.real_time is real)
        entry.triggered.connect(lambda _=False, real=real: keep_real_time(real))


def _words(name: str) -> str:
    return name.replace("_", " ")
