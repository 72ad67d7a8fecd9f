"""The light and the dark look, and colours by name."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from studio.project.storage.shipped import colour_tables, shipped_root

THEMES = ("system", "light", "dark")

_IN_USE = "theme"
_TINT_STRENGTH = 0.11
_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window, _Role.AlternateBase),
    "base": (_Role.Base, _Role.ToolTipBase),
    "button": (_Role.Button,),
    "text": (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "line": (_Role.Mid,),
    "accent": (_Role.Highlight, _Role.Link, _Role.Accent),
    "on_accent": (_Role.HighlightedText,),
}


def apply_theme(theme: str) -> None:
    if theme not in colour_tables():
        theme = "dark" if QApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark else "light"
    colours = colour_tables()[theme]
    palette = QPalette(QColor(colours["button"]), QColor(colours["window"]))
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, QColor(colours[name]))
    for role in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours["muted"]))
    if _app().property(_IN_USE) is None:
        QApplication.setStyle("Fusion")
    QApplication.setPalette(palette)
    if _app().property(_IN_USE) != theme:
        _app().setProperty(_IN_USE, theme)
        _app().setStyleSheet(_style_sheet(theme))


def _style_sheet(theme: str) -> str:
    folder = shipped_root() / "resources" / "style"
    mixed = {"hover": tint_of("muted", 0.2), "chosen": tint_of("accent", 0.2), "wash": tint_of("muted", 0.05)}
    values = colour_tables()[theme] | {name: colour.name() for name, colour in mixed.items()}
    sheet = Template((folder / "window.qss").read_text(encoding="utf-8"))
    return sheet.safe_substitute(values, folder=folder.as_posix(), theme=theme)


def theme_in_use() -> str:
    return str(_app().property(_IN_USE))


def current_colours() -> dict[str, str]:
    return colour_tables()[theme_in_use()]


def colour_of(name: str) -> QColor:
    """Return the theme's colour for a name. One with none, such as the prompt's frame, is muted."""
    colours = _colours(theme_in_use())
    return colours.get(name, colours["muted"])


def _app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


@cache
def _colours(theme: str) -> dict[str, QColor]:
    return {name: QColor(value) for name, value in colour_tables()[theme].items()}


def tint_of(name: str, strength: float = _TINT_STRENGTH) -> QColor:
    """Return the page colour with a little of a named colour mixed in."""
    tint, page = colour_of(name), colour_of("base")
    channels = ((tint.red(), page.red()), (tint.green(), page.green()), (tint.blue(), page.blue()))
    red, green, blue = (round(over * strength + under * (1 - strength)) for over, under in channels)
    return QColor(red, green, blue)


def font_of(widget: QWidget, scale: float = 1, bold: bool = False, struck_out: bool = False) -> QFont:
    """Return a variant of a widget's font."""
    font = widget.font()
    if scale != 1:
        font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    font.setStrikeOut(struck_out)
    return font
