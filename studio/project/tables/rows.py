"""The columns that a table may have, and a row whose cells are read as text or numbers."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from studio.schema.problems import StudioError
from studio.schema.text import to_nfc

_NUMBER = re.compile(r"\+?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NOTHING = ("", "-", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none", "\\n")


def column_key(name: str) -> str:
    """Normalise a column's name, so that `suspectId`, `suspect_id` and `Suspect ID (text)` are the same."""
    return re.sub(r"\(.*?\)|\[.*?\]|[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True)
class TableSchema:
    columns: Mapping[str, Sequence[str]]
    """Each column's other names. Without a header, they come in this order."""
    required: Sequence[str]
    list_keys: Sequence[str]
    """Where to look in a JSON object that holds several lists."""

    @property
    def first(self) -> str:
        return next(iter(self.columns))

    @property
    def header_optional(self) -> bool:
        """Whether the first column is enough for a row, so that a file needs no header."""
        return list(self.required) == [self.first]

    def column(self, name: str) -> str | None:
        return self._by_name.get(column_key(name)) if len(name) < 100 else None

    @cached_property
    def _by_name(self) -> dict[str, str]:
        return {
            column_key(name): column for column, names in self.columns.items() for name in (column, *names)
        }


@dataclass(frozen=True)
class TableRow:
    file: str
    line: int
    cells: Mapping[str, object] = field(default_factory=dict)

    def error(self, cause: str) -> StudioError:
        return StudioError(f"{self.file}:{self.line}: {cause}")

    def text(self, column: str) -> str:
        value = self.cells.get(column)
        if isinstance(value, list | dict | bool):
            raise self.error(f"“{column}” must be one piece of text or one number.")
        text = "" if value is None else to_nfc(str(value)).strip()
        if re.search("[\ud800-\udfff]", text):
            raise self.error(f"“{column}” holds a broken character.")
        return text

    def optional(self, column: str) -> str:
        """A cell's text, or "" for what spreadsheets and databases write in an empty cell."""
        text = self.text(column)
        return "" if text.casefold() in _NOTHING else text

    def number(self, column: str, unit: str = "") -> float | None:
        """A cell's number, if it has one. `unit` is a pattern for what may follow the figure."""
        typed = self.optional(column)
        if not typed:
            return None
        figure = re.sub(rf"\s*({unit})$", "", unicodedata.normalize("NFKC", typed).lstrip("'"), flags=re.I)
        if len(figure) > 30 or not _NUMBER.fullmatch(figure):
            raise self.error(f"“{column}” must be a number that is not below 0, and it is “{typed[:60]}”.")
        if isinstance(self.cells[column], str) and _THOUSANDS_OR_DECIMALS.fullmatch(figure):
            raise self.error(
                f"“{typed}” in “{column}” may have thousands or decimals. "
                "Write it with no separator, or with fewer decimals."
            )
        return float(figure.replace(",", "."))


def columns_of(names: Sequence[str], schema: TableSchema, place: TableRow) -> list[str | None]:
    """The column that each name stands for. Of two names for one column, the one listed first is used."""
    found = [schema.column(name) for name in names]
    for column in {column for column in found if column and found.count(column) > 1}:
        ranks = [column_key(name) for name in (column, *schema.columns[column])]
        candidates = sorted(
            (ranks.index(column_key(names[i])), i) for i, one in enumerate(found) if one == column
        )
        if candidates[0][0] == candidates[1][0]:
            raise place.error(f"“{names[candidates[0][1]].strip()}” is there twice. Remove or rename one.")
        for _, index in candidates[1:]:
            found[index] = None
    return found
