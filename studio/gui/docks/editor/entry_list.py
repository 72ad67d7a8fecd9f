"""A suspect's topics or secrets. Each is a card until it is opened, and the last is blank, to type in."""

from difflib import SequenceMatcher
from functools import cached_property
from typing import Generic

from PySide6.QtWidgets import QWidget

from studio.gui.docks.editor.entry_editor import Entry, EntryEditor, PageContext, discard
from studio.gui.widgets.cards import Card, CardStyle
from studio.gui.widgets.pages import column


class EntryList(QWidget, Generic[Entry]):
    def __init__(self, context: PageContext, editor: type[EntryEditor[Entry]]) -> None:
        super().__init__()
        self._context = context
        self._editor: type[EntryEditor[Entry]] = editor
        self._ids: list[str] = []
        self.rows: list[Card | EntryEditor[Entry]] = []
        self._column = column(spacing=6)
        self.setLayout(self._column)

    @cached_property
    def blank(self) -> EntryEditor[Entry]:
        return self._add_blank()

    def fold_all(self) -> None:
        for index in range(len(self.rows)):
            self._fold(index)

    def refresh(self) -> None:
        entries, committing = self._editor.entries_in(self._context), self._context.form.committing
        if len(entries) > len(self.rows) and committing and self.blank.isAncestorOf(committing):
            self.rows.append(self.blank)
            self._ids.append(entries[-1].id)
            self.blank = self._add_blank()
        self._follow([str(entry.id) for entry in entries])
        for row, entry in zip(self.rows, entries, strict=True):
            if isinstance(row, Card):
                row.show_face(self._editor.face_of(entry))
            else:
                row.refresh()
        self.blank.refresh()

    def open(self, index: int) -> EntryEditor[Entry]:
        if not isinstance(row := self.rows[index], Card):
            return row
        editor = self._new_editor(index)
        self._replace(index, editor)
        editor.refresh()
        self._context.form.show_values()
        return editor

    def _follow(self, ids: list[str]) -> None:
        """Keep each row with its entry, as others come, go and are renamed."""
        changes = SequenceMatcher(None, self._ids, ids, autojunk=False).get_opcodes()
        self._ids, gone = ids, []
        for _, start, end, new_start, new_end in reversed(changes):
            if end - start != new_end - new_start:
                gone += [(row, new_start) for row in self.rows[start:end]]
                self.rows[start:end] = cards = [self._new_card() for _ in range(new_start, new_end)]
                for place, card in enumerate(cards, start):
                    self._column.insertWidget(place, card)
        rows = [*self.rows, self.blank]
        for index, row in enumerate(rows):
            if not isinstance(row, Card):
                row.index = index
        for row, place in gone:
            discard(row, self._context.form, rows[place])

    def _add_blank(self) -> EntryEditor[Entry]:
        editor = self._new_editor(len(self.rows))
        self._column.addWidget(editor)
        editor.show()
        return editor

    def _new_editor(self, index: int) -> EntryEditor[Entry]:
        editor = self._editor(self._context, index)
        editor.folded.connect(lambda: self._fold(editor.index))
        editor.folded.connect(self.refresh)
        return editor

    def _new_card(self) -> Card:
        card = Card(CardStyle(lines=1))
        card.clicked.connect(lambda: self._context.page.focus_on(self.open(self.rows.index(card))))
        return card

    def _fold(self, index: int) -> None:
        if not isinstance(self.rows[index], Card):
            self._replace(index, self._new_card())

    def _replace(self, index: int, row: Card | EntryEditor[Entry]) -> None:
        old, self.rows[index] = self.rows[index], row
        self._column.insertWidget(index, row)
        row.show()
        discard(old, self._context.form, row)
