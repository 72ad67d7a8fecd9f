"""Make random YAML edits, and check each against a plain-Python model and against the old lines."""

import random
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from studio.project.yaml_text import edits
from studio.project.yaml_text.edits import EditRefused, Raw, Value, plain
from studio.project.yaml_text.tree import BOM, Form, Node, parse
from studio.schema.text import FieldPath

TEXTS = [
    *("knife", "the old study", "Where were you?", "칼을 봤습니까", "blood 🔪", "it's", 'say "no"', "a, b"),
    *(
        "no",
        "21:30",
        "007",
        "null",
        "~",
        "",
        " padded ",
        "a: b",
        "- item",
        "a # b",
        "*star",
        "[x]",
        "{{NAME}}",
    ),
    *("one\ntwo", "one\ntwo\n", "one\n\n  two\nthree\n", " lead\nnext", "\nlate", "kept\n\n", "\n", "a \nb "),
    *("tab\there", "back\\slash", "bell\a", "cr\r\nlf", "---", "%", "a\u2028b", "long words " * 14 + "end"),
]
RAWS = [Raw("+20"), Raw("-3"), Raw("0.5"), Raw("true")]
KEYS = ["en", "ko", "name", "two words", "이름", "no", "7", "a:b", "a: b", "notes", "x", "y2", "z"]

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class Edit(NamedTuple):
    name: str
    path: FieldPath
    arguments: tuple[Any, ...] = ()

    def apply(self, text: str) -> str:
        return getattr(edits, self.name)(text, self.path, *self.arguments)


@dataclass
class Tally:
    edits: int = 0
    refusals: list[tuple[str, Edit, str]] = field(default_factory=list)


@dataclass
class Cell:
    """A value in the model. An alias is the same cell, met again."""

    data: Any


def run_edits(text: str, rng: random.Random, count: int, tally: Tally) -> None:
    """Raises AssertionError, with the text and the edit, at the first violation."""
    for _ in range(count):
        edit = random_edit(text, rng)
        tally.edits += 1
        try:
            result = edit.apply(text)
        except EditRefused as refusal:
            tally.refusals.append((text, edit, str(refusal)))
            continue
        violation = data_violation(text, edit, result) or line_violation(text, edit, result)
        assert not violation, f"{violation}\n{edit}\nbefore: {text!r}\nafter:  {result!r}"
        text = result


def random_value(rng: random.Random, depth: int = 0) -> Value:
    roll, size = rng.random(), rng.randrange(4)
    if roll < 0.7 or depth > 1:
        return rng.choice(TEXTS + RAWS)
    if roll < 0.85:
        return [random_value(rng, depth + 1) for _ in range(size)]
    return {key: random_value(rng, depth + 1) for key in rng.sample(KEYS, size)}


def random_edit(text: str, rng: random.Random) -> Edit:
    root = parse(text)
    value = random_value(rng)
    if root is None:
        return Edit("set_value", (rng.choice(KEYS),), (value,))
    path, node, parent = rng.choice(list(_places(root, (), None)))
    edits = [Edit("set_value", path, (value,)), Edit("nest", path, (rng.choice(KEYS),))]
    edits.append(Edit("set_value", path, (_varied(plain(node) or "", rng),)))
    if not node.alias:
        edits.append(Edit("insert_item", path, (rng.randint(0, len(node.children) + 1), value)))
    if node.form is Form.MAPPING and not node.alias:
        keys = (_unused_key(node, rng), *rng.sample(KEYS, rng.randrange(2)))
        edits += [Edit("set_value", (*path, *keys), (value,))] * 2
    if parent:
        edits += [Edit("remove", path), Edit("move", path, (rng.randrange(len(parent.children)),))]
        is_item = parent.form is Form.LIST
        edits.append(
            Edit("duplicate", path) if is_item else Edit("rename_key", path, (_unused_key(parent, rng),))
        )
    return rng.choice(edits)


def _places(node: Node, path: FieldPath, parent: Node | None):
    yield path, node, parent
    if not node.alias:
        for index, child in enumerate(node.children):
            yield from _places(child, (*path, node.keys[index].value if node.keys else index), node)


def _unused_key(mapping: Node, rng: random.Random) -> str:
    return rng.choice([key for key in KEYS if not mapping.child(key)] or [f"key{rng.getrandbits(30)}"])


def _varied(value: Value, rng: random.Random) -> Value:
    """The value with one word or entry changed."""
    if isinstance(value, dict):
        return {**value, rng.choice([*value, "added"]): random_value(rng)}
    parts: list[Any] = value.split(" ") if isinstance(value, str) else list(value)
    index = rng.randrange(len(parts))
    parts[index : index + rng.randrange(2)] = ["changed"] * rng.randrange(2)
    return " ".join(parts) if isinstance(value, str) else parts


def data_violation(text: str, edit: Edit, result: str) -> str:
    model = _model(text)
    _apply_to_model(model, edit, parse(text))
    expected, found = _data(model), _data(_model(result))
    is_emptied = edit.name == "remove" and not expected and found == ""
    return "" if repr(expected) == repr(found) or is_emptied else f"expected {expected!r}, found {found!r}"


def _model(text: str) -> Cell:
    """Read from PyYAML's events, so that the model owes nothing to the tree under test."""
    anchors: dict[str | None, Cell] = {}
    open_cells = [Cell([])]
    for event in yaml.parse(re.sub(r"\n +\Z", "\\g<0>\n", text), yaml.CBaseLoader):
        if isinstance(event, yaml.AliasEvent):
            open_cells[-1].data.append(anchors[event.anchor])
        elif isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("~", "null")
            anchors[event.anchor] = Cell("" if is_null else event.value)
            open_cells[-1].data.append(anchors[event.anchor])
        elif isinstance(event, yaml.CollectionStartEvent):
            anchors[event.anchor] = Cell([])
            open_cells[-1].data.append(anchors[event.anchor])
            open_cells.append(anchors[event.anchor])
        elif isinstance(event, yaml.CollectionEndEvent):
            cell = open_cells.pop()
            if isinstance(event, yaml.MappingEndEvent):
                cell.data = dict(zip((key.data for key in cell.data[::2]), cell.data[1::2], strict=True))
    return next((document for document in open_cells[0].data if document.data != ""), Cell(""))


def _cell(value: Value) -> Cell:
    if isinstance(value, dict):
        return Cell({key: _cell(inner) for key, inner in value.items()})
    return Cell([_cell(item) for item in value] if isinstance(value, list) else str(value))


def _data(cell: Cell) -> Any:
    if isinstance(cell.data, dict):
        return {key: _data(inner) for key, inner in cell.data.items()}
    return [_data(item) for item in cell.data] if isinstance(cell.data, list) else cell.data


def _apply_to_model(model: Cell, edit: Edit, root: Node | None) -> None:
    parent = cell = model
    for step in edit.path:
        parent = cell
        parent.data = parent.data or {}
        cell = parent.data.setdefault(step, Cell("")) if isinstance(step, str) else parent.data[step]
    node = root.find(edit.path) if root else None
    if node and node.alias and edit.name in ("set_value", "nest"):
        cell = parent.data[edit.path[-1]] = Cell(cell.data)
    if edit.name == "set_value":
        cell.data = _cell(edit.arguments[0]).data
    elif edit.name == "nest":
        cell.data = {edit.arguments[0]: Cell(cell.data)}
    elif edit.name == "insert_item":
        if not isinstance(cell.data, list):
            cell.data = [] if node is None or node.is_null else [Cell(cell.data)]
        cell.data.insert(edit.arguments[0], _cell(edit.arguments[1]))
    else:
        _rearrange(parent, edit)


def _rearrange(parent: Cell, edit: Edit) -> None:
    is_mapping = isinstance(parent.data, dict)
    entries = list(parent.data.items() if is_mapping else enumerate(parent.data))
    index = [step for step, _ in entries].index(edit.path[-1])
    entry = entries.pop(index)
    if edit.name == "move":
        entries.insert(edit.arguments[0], entry)
    elif edit.name == "duplicate":
        entries[index:index] = [entry, entry]
    elif edit.name == "rename_key":
        entries.insert(index, (edit.arguments[0], entry[1]))
    parent.data = dict(entries) if is_mapping else [cell for _, cell in entries]


def line_violation(text: str, edit: Edit, result: str) -> str:
    """What changed, if anything, beyond the edited node's own lines."""
    if text.startswith(BOM) != result.startswith(BOM):
        return "the BOM changed"
    if "\n" in text and set(re.findall(r"\r?\n", result)) - set(re.findall(r"\r?\n", text)):
        return "a new kind of line ending appeared"
    root = parse(text)
    if root is None:
        return ""
    old, new = _lines(text), _lines(result)
    if text.endswith("\n") != result.endswith("\n") and new and not _ends_in_block(result):
        return "the final newline changed"
    if not text.endswith("\n"):
        # The last line gains or loses an ending, and a block there may need its `-` spelled out.
        old, new = ([re.sub(r"(?<=[|>])[-+\d]+|\r?\n", "", line) for line in lines] for lines in (old, new))
    if edit.name in ("move", "remove") and any(node.style in ("|", ">") for node in root.walk()):
        # A blank line that comes to follow a block has to give up its spaces, or join the block's text.
        old, new = ([line if line.strip() else line.lstrip(" \t") for line in lines] for lines in (old, new))
    return _changed_outside(text, root, edit, old, new) or _lost_comments(text, edit, result)


def _lines(text: str) -> list[str]:
    return _LINE.findall(text.removeprefix(BOM))


def _ends_in_block(text: str) -> bool:
    node = parse(text)
    while node and node.children:
        node = node.children[-1]
    return node is not None and node.style in ("|", ">")


def _changed_outside(text: str, root: Node, edit: Edit, old: list[str], new: list[str]) -> str:
    path = edit.path
    while not (node := root.find(path)):
        path = path[:-1]
    parent = root.find(path[:-1]) if path else None
    grows = path != edit.path or (edit.name == "insert_item" and node.form is Form.LIST)
    holder = node if grows else parent if edit.name in ("move", "duplicate", "remove") else None
    if holder and not holder.flow and holder.children and edit.name != "remove":
        # Only a line that the holder shares with an outer dash may change.
        shares_line = bool(_lines(text[: holder.start] + "x")[-1][:-1].strip()) and not holder.anchor
        lost = Counter(old) - Counter(new)
        if lost.total() > shares_line * (2 if edit.name == "move" else 1):
            return f"lines were lost: {lost}"
    if holder and (holder.flow or edit.name == "move" or len(holder.children) == 1) and not grows:
        path = path[:-1]
    first, last = _own_lines(text, root, path)
    if edit.name == "remove" and _is_on_dash(root, path):
        last += 1
    tail = old[last + 1 :]
    if new[:first] != old[:first] or (tail and new[-len(tail) :] != tail):
        return f"lines outside {first + 1}–{last + 1} changed"
    return ""


def _is_on_dash(root: Node, path: FieldPath) -> bool:
    """Whether the entry is the first of a list item, whose dash passes to the next line if it goes."""
    return len(path) > 1 and isinstance(path[-2], int) and root.find(path[:-1]).children[0] is root.find(path)


def _own_lines(text: str, root: Node, path: FieldPath) -> tuple[int, int]:
    """The indexes of an entry's first and last line, counting comments indented inside it."""
    node, lines = root.find(path), _lines(text)
    if not path:
        return _header_length(lines), len(lines)
    parent = root.find(path[:-1])
    first = (next(key for key in parent.keys if key.value == path[-1]) if parent.keys else node).line - 1
    if not parent.keys and not parent.flow:
        before = _lines(text[: node.start] + "x")
        first = max(i for i, line in enumerate(before) if re.match(r"[\s:?]*-(\s|x$)", line))
    last = len(_lines(text[: max(node.end, 1)])) - 1
    indent = len(lines[first]) - len(lines[first].lstrip(" "))
    for index in range(last + 1, len(lines)):
        if re.match(rf" {{{indent + 1},}}#", lines[index]):
            last = index
        elif lines[index].strip():
            break
    return first, last


def _header_length(lines: list[str]) -> int:
    return next((index for index, line in enumerate(lines) if not line.startswith("#")), len(lines))


def _lost_comments(text: str, edit: Edit, result: str) -> str:
    """Only removing something, or replacing a list or mapping, may take comments away."""
    node = parse(text).find(edit.path)
    if edit.name == "remove" or (edit.name == "set_value" and node and node.children):
        return ""
    lost = _comments(text) - _comments(result)
    return f"comments were lost: {lost}" if lost else ""


def _comments(text: str) -> Counter[str]:
    root = parse(text)
    characters = list(text)
    for node in root.walk() if root else ():
        if node.form is Form.SCALAR and not node.alias:
            is_block = node.style in ("|", ">")
            start = node.start + len(_LINE.match(text, node.start)[0]) if is_block else node.start
            characters[start : node.end] = " " * (node.end - start)
    return Counter(comment.strip() for comment in re.findall(r"#.*", "".join(characters)))
