"""Rows from CSV, TSV or a plain list, as spreadsheets save them and people type them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from studio.project.tables.rows import TableRow, TableSchema, columns_of
from studio.schema.problems import StudioError

_DELIMITERS = "\t,;|"
_MAX_LINES_ABOVE_HEADER = 30
_BULLET = re.compile(r"^\s*([-*•]|\d{1,5}[.)])\s+")
_RULE = re.compile(r"[-=_*:|+,;\s]*")
_COMMENT = re.compile(r"\s*#(?!\d)")
_ENDS_A_SENTENCE = tuple("?.!…？。”")
_TOTALS = re.compile("totals?|grandtotal|subtotal|sum|average|mean|합계|총계|소계|평균")


class _CsvRecord(NamedTuple):
    line: int
    cells: list[str]
    typed: str


def listed_rows(text: str, file: str, schema: TableSchema) -> list[TableRow]:
    """Read one row from each line, unless the text is a spreadsheet's table under another name."""
    lines = text.split("\n")
    header = _header(lines, schema)
    if header and sum(bool(schema.column(name)) for name in header[1].cells) > 1:
        return delimited_rows(text, file, schema)
    return [
        TableRow(file, number, {schema.first: _BULLET.sub("", line, count=1)})
        for number, line in enumerate(lines, 1)
        if not (_RULE.fullmatch(line) or _COMMENT.match(line) or schema.column(line) == schema.first)
    ]


def delimited_rows(text: str, file: str, schema: TableSchema) -> list[TableRow]:
    lines = text.split("\n")
    if header := _header(lines, schema):
        return list(_rows_under_header(header[1], header[0], lines, file, schema))
    if schema.header_optional:
        return list(_rows_without_header(lines, file, schema))
    raise StudioError(f"{file}:1: No header was found. It needs the columns {', '.join(schema.required)}.")


def _header(lines: Sequence[str], schema: TableSchema) -> tuple[str, _CsvRecord] | None:
    """The delimiter and the line that name the most columns. A title may stand above it."""
    best, best_fit = None, (0, 0)
    for number, line in enumerate(islice(lines, _MAX_LINES_ABOVE_HEADER), 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            named = {schema.column(cell) for cell in cells if not cell.rstrip().endswith("?")} - {None}
            if named & {*schema.required} and (fit := (len(named), len(cells))) > best_fit:
                best, best_fit = (delimiter, _CsvRecord(number, cells, line)), fit
    return best


def _records(lines: Sequence[str], start: int, delimiter: str, file: str) -> Iterator[_CsvRecord]:
    # The reader would take a quote that never closes as running to the end, so a last line finds it out.
    fed = (f"{line}\n" for line in (*lines[start:], ""))
    reader = csv.reader(fed, delimiter=delimiter, skipinitialspace=True)
    first = start
    try:
        for cells in reader:
            end = start + reader.line_num
            typed = "\n".join(lines[first:end])
            if cells and (end > len(lines) or (end > first + 1 and typed.count('"') % 2)):
                raise TableRow(file, first + 1).error("A quotation mark opens here and never closes.")
            is_note = _COMMENT.match(typed) or typed.startswith("sep=")
            if any(cell.strip() for cell in cells) and not (_RULE.fullmatch(typed) or is_note):
                yield _CsvRecord(first + 1, cells, typed)
            first = end
    except csv.Error:
        raise TableRow(file, first + 1).error("A cell is too long. Is a quotation mark left open?") from None


def _rows_under_header(
    header: _CsvRecord, delimiter: str, lines: Sequence[str], file: str, schema: TableSchema
) -> Iterator[TableRow]:
    columns = columns_of(header.cells, schema, TableRow(file, header.line))
    if missing := [column for column in schema.required if column not in columns]:
        raise TableRow(file, header.line).error(f"The header has no column for {', '.join(missing)}.")
    for record in _records(lines, header.line, delimiter, file):
        is_header = [cell.strip() for cell in record.cells] == [cell.strip() for cell in header.cells]
        if is_header or _is_totals_row(record):
            continue
        if any(cell.strip() for cell in record.cells[len(columns) :]):
            raise TableRow(file, record.line).error(
                f"This row has {len(record.cells)} cells, and the header has {len(columns)}. "
                f"Put quotation marks around a cell that holds “{delimiter}”."
            )
        cells = {column: cell for column, cell in zip(columns, record.cells, strict=False) if column}
        if any(cell.strip() for cell in cells.values()):
            yield TableRow(file, record.line, cells)


def _is_totals_row(record: _CsvRecord) -> bool:
    """Whether it is a spreadsheet's row of totals or means: such a label, and then only figures."""
    label, *figures = (cell.strip() for cell in record.cells if cell.strip())
    is_label = bool(_TOTALS.fullmatch(label.casefold().replace(" ", "").removesuffix(":")))
    return is_label and bool(figures) and all(re.fullmatch(r"[\d.,\s]+", cell) for cell in figures)


def _rows_without_header(lines: Sequence[str], file: str, schema: TableSchema) -> Iterator[TableRow]:
    delimiter = max(_DELIMITERS, key=lambda mark: sum(_separates_cells(mark, line) for line in lines))
    for index, record in enumerate(_records(lines, 0, delimiter, file)):
        cells = record.cells
        if any(cells[1:]) and not _separates_cells(delimiter, record.typed):
            cells = [record.typed.rstrip(f"{delimiter} ")]
        is_named = index == 0 and re.fullmatch(r"[\w-]+", cells[0].strip(), re.ASCII)
        if is_named or cells[0].strip().isdecimal() or any(cells[len(schema.columns) :]):
            advice = f"Add a header that names them: {', '.join(schema.columns)}."
            raise TableRow(file, record.line).error(f"The columns cannot be told apart. {advice}")
        yield TableRow(file, record.line, dict(zip(schema.columns, cells, strict=False)))


def _separates_cells(delimiter: str, line: str) -> bool:
    """Whether the delimiter separates cells here, unlike a comma within a sentence or a number."""
    before, found, after = re.sub(r'^\s*"([^"]|"")*"', "?", line).partition(delimiter)
    is_index = before.strip().isdecimal() and not after[:1].isdecimal()
    if not found or delimiter == "\t" or is_index or before.rstrip().endswith(_ENDS_A_SENTENCE):
        return bool(found)
    is_prose = after[:1] == " " or after.rstrip(f"{delimiter} ").endswith(_ENDS_A_SENTENCE)
    return not (is_prose or re.fullmatch(r"\d\d{3}", before[-1:] + after[:3]))
