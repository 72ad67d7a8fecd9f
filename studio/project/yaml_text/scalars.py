"""Write one piece of text as a YAML scalar: plain, quoted or as a block."""

import io
import re
from typing import NamedTuple

import yaml

from studio.project.yaml_text.data import Raw, scalar_type
from studio.project.yaml_text.tree import Node

QUOTES = ("'", '"')

_EMITTER = yaml.emitter.Emitter(io.StringIO(), allow_unicode=True)
_UNPRINTABLE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[{_UNPRINTABLE}]")
_ESCAPED = re.compile(f'[{_UNPRINTABLE}\\\\"\\n\\t]')
_SHORT_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"}


class ValueText(NamedTuple):
    """A value as text. A comment may follow the head; the lines go below, already indented."""

    head: str
    lines: tuple[str, ...] = ()

    @property
    def below(self) -> str:
        return "".join("\n" + line for line in self.lines)


def double_quoted(text: str) -> str:
    # PyYAML's emitter would escape emoji here.
    escaped = _ESCAPED.sub(lambda found: _SHORT_ESCAPES.get(found[0], f"\\u{ord(found[0]):04X}"), text)
    return f'"{escaped}"'


def escape_unprintable(json_text: str) -> str:
    """JSON allows a few characters between its quotes that YAML does not."""
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04X}", json_text)


def can_be_plain(text: str, *, in_flow: bool = False) -> bool:
    """Whether every YAML reader takes this, unquoted, for the same text."""
    return scalar_type(text) == "str" and _syntax_allows_plain(text, in_flow)


def one_line(text: str, style: str = "", *, in_flow: bool = False) -> str:
    """The text on one line, in the given quotes if it can be."""
    if isinstance(text, Raw):
        return text or ("null" if in_flow else "")
    if style == "'" and "\n" not in text and not _NEEDS_ESCAPE.search(text):
        return "'" + text.replace("'", "''") + "'"
    if style not in QUOTES and can_be_plain(text, in_flow=in_flow):
        return text
    return double_quoted(text)


def one_line_replacing(old: Node, text: str, *, in_flow: bool) -> str:
    """As `one_line`, but what the writer left unquoted, such as 21:30, may stay so."""
    if old.style or old.is_null or isinstance(text, Raw):
        return one_line(text, old.style, in_flow=in_flow)
    kind = scalar_type(text)
    same_kind = kind == "str" or (kind == scalar_type(old.value) and kind != "null")
    probe = text
    if "?" in old.value:
        probe = re.sub(r"(?<=[^\s:])\?", "x", probe)
    if ":" in old.value:
        probe = re.sub(r"(?<=\S):(?=[\w/])", "x", probe)
    return text if same_kind and _syntax_allows_plain(probe, in_flow) else double_quoted(text)


def can_be_block(text: str) -> bool:
    return not isinstance(text, Raw) and bool(text.strip()) and not _NEEDS_ESCAPE.search(text)


def block_header(text: str, style: str, step: int, old_header: str = "") -> str:
    """The `|` or `>` with its marks. `step` is how far the lines stand right of their key or dash."""
    # A first line that starts with a space would be taken for deeper indentation.
    stated = text.lstrip("\n")[0] in " \t" or any(mark.isdigit() for mark in old_header)
    ending = "-"
    if text.endswith("\n"):
        ending = "+" if text.endswith("\n\n") or "+" in old_header else ""
    header = f"{style}{step if stated else ''}{ending}"
    return old_header if sorted(old_header) == sorted(header) else header


def literal_block(text: str, column: int, step: int) -> ValueText:
    lines = text.removesuffix("\n").split("\n")
    margin = " " * (column + step)
    return ValueText(block_header(text, "|", step), tuple(line and margin + line for line in lines))


def _syntax_allows_plain(text: str, in_flow: bool) -> bool:
    analysis = _EMITTER.analyze_scalar(text)
    return bool(text and (analysis.allow_flow_plain if in_flow else analysis.allow_block_plain))
