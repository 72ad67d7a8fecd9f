"""A file as text, with line numbers and its problems marked where they are."""

from PySide6.QtCore import QRect, QRegularExpression, Qt
from PySide6.QtGui import (
    QFontDatabase,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from studio.gui.controllers import Navigator, ProjectController
from studio.gui.docks.editor.typing_box import TypingBox
from studio.gui.widgets.theme import colour_of, tint_of
from studio.project.editing.plain_text import from_editor_text, to_editor_text
from studio.schema.problems import Problem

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
_INDENT = "  "


class Highlighter(QSyntaxHighlighter):
    """Colours YAML and Markdown line by line, so that a half-written file is coloured too."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.is_markdown = False

    def highlightBlock(self, text: str) -> None:
        # A line's state is the indentation of the key whose block of prose it is in.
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


class TextView(TypingBox):
    def __init__(self, project: ProjectController, navigator: Navigator) -> None:
        super().__init__(project, navigator, "File text")
        self.problems: dict[int, Problem] = {}
        self._highlighter = Highlighter(self.document())
        self._gutter = _Gutter(self)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setViewportMargins(self._gutter_width(), 0, 0, 0)
        self.updateRequest.connect(lambda: self._gutter.update())

    @property
    def line(self) -> int:
        return self.textCursor().blockNumber() + 1

    def text_of(self, file_text: str) -> str:
        self._highlighter.is_markdown = self.file.endswith(".md")
        return to_editor_text(file_text)

    def with_typed(self, file_text: str, typed: str) -> str:
        return from_editor_text(file_text, typed)

    def refresh(self) -> None:
        super().refresh()
        found = (problem for problem in reversed(self._project.problems) if problem.source.file == self.file)
        self.problems = {problem.source.line: problem for problem in found}
        self.setExtraSelections([self._marked(line, problem) for line, problem in self.problems.items()])
        self._gutter.update()

    def go_to(self, line: int) -> None:
        self.setTextCursor(self._start_of(line))
        self.centerCursor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Tab and not event.modifiers():
            self.insertPlainText(_INDENT)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            line = self.textCursor().block().text()[: self.textCursor().positionInBlock()]
            self.insertPlainText("\n" + line[: len(line) - len(line.lstrip(" "))])
        elif event.key() == Qt.Key.Key_Escape:
            self.parentWidget().focusNextPrevChild(True)  # type: ignore[union-attr]
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        inside = self.contentsRect()
        self._gutter.setGeometry(inside.left(), inside.top(), self._gutter_width(), inside.height())

    def paint_gutter(self, painter: QPainter) -> None:
        painter.fillRect(self._gutter.rect(), colour_of("window"))
        block = self.firstVisibleBlock()
        while block.isValid():
            top = round(self.blockBoundingGeometry(block).translated(self.contentOffset()).top())
            if top > self._gutter.height():
                break
            line = block.blockNumber() + 1
            problem = self.problems.get(line)
            painter.setPen(colour_of(problem.severity if problem else "muted"))
            mark = "" if problem is None else "✖" if problem.is_error else "▲"
            area = QRect(0, top, self._gutter.width() - 4, self.fontMetrics().height())
            painter.drawText(area, Qt.AlignmentFlag.AlignRight, f"{mark}{line}")
            block = block.next()

    def _marked(self, line: int, problem: Problem) -> QTextEdit.ExtraSelection:
        cursor, look = self._start_of(line), QTextCharFormat()
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        look.setBackground(tint_of(problem.severity))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(colour_of(problem.severity))
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, look
        return selection

    def _start_of(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(min(line, self.blockCount()) - 1))

    def _gutter_width(self) -> int:
        return self.fontMetrics().horizontalAdvance("9") * 5 + 8


class _Gutter(QWidget):
    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._view.paint_gutter(painter)
