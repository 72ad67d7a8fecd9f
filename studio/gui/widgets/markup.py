"""Build rich text in which users' and models' words stay text."""

from html import escape

from studio.gui.widgets.theme import colour_of


def plain(text: object) -> str:
    return escape(str(text)).replace("\n", "<br>")


def coloured(text: object, colour: str, bold: bool = False) -> str:
    name = colour_of(colour).name()
    return f'<span style="color:{name}; font-weight:{600 if bold else 400}">{plain(text)}</span>'


def muted(text: object) -> str:
    return coloured(text, "muted")


def strong(text: object) -> str:
    return f"<b>{plain(text)}</b>"


def paragraph(html: str, above: int = 2) -> str:
    return f'<p style="margin:{above}px 0 0 0">{html}</p>'


def heading(text: str, above: int = 8) -> str:
    return paragraph(coloured(text, "muted", bold=True), above)


def table(rows: list[tuple[str, str]]) -> str:
    """Labels on the left, figures on the right."""
    cells = "".join(f'<tr><td>{left}</td><td align="right" nowrap>{right}</td></tr>' for left, right in rows)
    return f'<table width="100%" cellspacing="0" cellpadding="1">{cells}</table>' if rows else ""


def tooltip(text: object) -> str:
    """Qt guesses whether a tooltip is rich text, so it is always made so."""
    return f"<p>{plain(text)}</p>" if text else ""


def menu_text(text: str) -> str:
    return text.replace("&", "&&")
