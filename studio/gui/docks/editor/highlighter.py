"""Colour YAML and Markdown line by line, so that a half-written file is coloured too."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QSyntaxHighlighter, QTextDocument

from studio.gui.widgets.theme import colour_of

# Qt's own expressions count in UTF-16 units, as `setFormat` does.
_BLOCK_START = QRegularExpression(r"(?:^|[:-] +)[|>][-+\d]*\s*(?:#.*)?$")
_PLACEHOLDER = (QRegularExpression(r"(\{\{\w+\}\})"), "relationship")
_MARKDOWN = ((QRegularExpression(r"^(#+ .*)"), "accent"), (QRegularExpression(r"^- (\w+:)"), "voice"))
_YAML = (
    (
        QRegularExpression(r"(?:[:\[,-] |\[)([-+]?\d[\d.:]*|true|false|[&*][\w-]+)(?=\s*(?:$|[,\]}#]))"),
        "evidence",
    ),
    (QRegularExpression(r"(?:^\s*(?:- +)*|[{,] ?)([\p{L}\d_<-]+):(?=\s|$)"), "accent"),
    (QRegularExpression(r"(?:^|[:\[,-] |\[)(\"(?:[^\"\\]|\\.)*\"|'[^']*')"), "tactic"),
    _PLACEHOLDER,
    (QRegularExpression(r"^(?:[^\"#]|\"[^\"]*\"|(?<=\S)#)*?((?<!\S)#.*)"), "muted"),
)
_OUTSIDE_BLOCK = -1


class Highlighter(QSyntaxHighlighter):
    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.is_markdown = False

    def highlightBlock(self, text: str) -> None:
        """A line's state is the indentation of the key whose block of prose it is in."""
        indent, block_indent = len(text) - len(text.lstrip(" -")), self.previousBlockState()
        in_prose = block_indent != _OUTSIDE_BLOCK and (indent > block_indent or not text.strip())
        rules = _MARKDOWN if self.is_markdown else (_PLACEHOLDER,) if in_prose else _YAML
        for pattern, colour in rules:
            matches = pattern.globalMatch(text)
            while matches.hasNext():
                match = matches.next()
                self.setFormat(match.capturedStart(1), match.capturedLength(1), colour_of(colour))
        if not in_prose:
            key_indent = indent - 1 if text.strip(" -")[:1] in ("|", ">") else indent
            block_indent = max(key_indent, 0) if _BLOCK_START.match(text).hasMatch() else _OUTSIDE_BLOCK
        self.setCurrentBlockState(block_indent)
