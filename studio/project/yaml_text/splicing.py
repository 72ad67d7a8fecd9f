"""Apply a splice to a file's text, keep its BOM and line endings, and prove the result by parsing it."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator

from studio.project.yaml_text.data import Value, differs_only_at
from studio.project.yaml_text.layout import ParsedText, Splice, is_block_collection, is_block_scalar
from studio.project.yaml_text.tree import BOM, Form, Node, UnknownAnchor, YamlError, parse
from studio.schema.problems import StudioError

SpliceMaker = Callable[[ParsedText], Splice]

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n)")
_SHARED_ELSEWHERE = (
    "Another place in this file reuses this part, and would lose it. Make this change in the YAML tab."
)
_UNUSUAL_LAYOUT = (
    "This part of the file is written in an unusual way, and changing it here could disturb the rest. "
    "Make this change in the YAML tab."
)


class EditRefused(StudioError):
    """The edit cannot be made safely. The text is as it was."""


def parse_or_empty(text: str) -> Node:
    """The text's tree. An empty file gives an empty value at its end."""
    return parse(text) or Node(Form.SCALAR, len(text), len(text), 1)


def apply_splice(text: str, root: Node, node: Node, value: Value, make_splice: SpliceMaker) -> str:
    """The text after the splice, which must give the node this value and change nothing else."""
    message = _UNUSUAL_LAYOUT
    for candidate in _candidates(text, root, make_splice):
        try:
            after = parse_or_empty(candidate)
        except UnknownAnchor:
            message = _SHARED_ELSEWHERE
        except YamlError as error:
            if error.code == "too-large":
                raise EditRefused(f"There is no room for this change. {error}") from None
        else:
            is_emptied = node is root and value in ([], {}) and after.is_null
            if is_emptied or differs_only_at(root, after, node, value):
                return candidate
    raise EditRefused(message)


def _candidates(text: str, root: Node, make_splice: SpliceMaker) -> Iterator[str]:
    """Ways to make the edit, the least intrusive first. Nearly always the first one holds."""
    bom = BOM if text.startswith(BOM) else ""
    body = text.removeprefix(BOM)
    is_unfinished = bool(body) and not body.endswith(("\n", "\r"))
    bodies = [body]
    if is_unfinished:
        first_line = _LINE.match(body)
        ending = first_line[2] if first_line else "\n"
        bodies = [version + ending for version in (body, *_with_last_block_closed(body))]
    for cautious in (False, True):
        for version in bodies:
            uniform = version.replace("\r\n", "\n").replace("\r", "\n")
            doc = ParsedText(uniform, root if uniform == text else parse_or_empty(uniform), cautious)
            result = bom + _spliced(version, doc, make_splice(doc))
            if is_unfinished:
                yield result.removesuffix("\n").removesuffix("\r")
            yield result


def _with_last_block_closed(body: str) -> Iterator[str]:
    """Mark a final `|` block that has no newline as `|-`, so that it reads the same with lines below."""
    if "|" not in body and ">" not in body:
        return
    doc = ParsedText(body, parse_or_empty(body))
    node = doc.root
    while is_block_collection(node):
        node = node.children[-1]
    if is_block_scalar(node) and not node.value.endswith("\n"):
        start, header = doc.start(node), doc.block_header(node)
        yield body[:start] + re.sub("[-+]", "", header) + "-" + body[start + len(header) :]


def _spliced(original: str, doc: ParsedText, splice: Splice) -> str:
    """Make the splice in the original, whose line endings may differ from the parsed text's."""
    if "\r" not in original:
        return original[: splice.start] + splice.text + original[splice.end :]
    text = doc.text
    start = doc.line_start(splice.start)
    region = text[start : splice.start] + splice.text
    end = splice.end
    if doc.column(end) or region[-1:] not in ("", "\n"):
        end = doc.line_end(end) + 1
    first, last = text.count("\n", 0, start), text.count("\n", 0, end)
    lines: list[tuple[str, str]] = _LINE.findall(original)
    nearest = lines[first:last] or [lines[max(first - 1, 0)]]
    new_lines = (region + text[splice.end : end]).split("\n")[:-1]
    lines[first:last] = _with_endings(new_lines, nearest)
    return "".join(content + ending for content, ending in lines)


def _with_endings(contents: list[str], old: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Give lines their endings. An old line keeps its own; a new one takes that of the line it replaces."""
    endings: defaultdict[str, deque[str]] = defaultdict(deque)
    for content, ending in old:
        endings[content].append(ending)
    for index, content in enumerate(contents):
        yield content, endings[content].popleft() if endings[content] else old[min(index, len(old) - 1)][1]
