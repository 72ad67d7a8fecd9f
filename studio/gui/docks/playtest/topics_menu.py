"""The menu of questions that a suspect has testimony for."""

from collections.abc import Callable, Collection

from PySide6.QtWidgets import QMenu

from studio.gui.widgets import markup
from studio.schema.cases import Suspect


def fill_topics_menu(
    menu: QMenu, suspect: Suspect, given: Collection[str], suggest: Callable[[str], None]
) -> None:
    menu.clear()
    for entry in suspect.testimony:
        if entry.asked:
            line = " ".join(entry.asked[0].split())
            choice = menu.addAction(f"{markup.menu_text(line)}\t{'asked' * (entry.id in given)}")
            choice.triggered.connect(lambda _=False, line=line: suggest(line))
    if menu.isEmpty():
        menu.addAction("This suspect has no testimony yet").setEnabled(False)
