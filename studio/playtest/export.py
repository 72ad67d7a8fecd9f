"""A line of a playtest as Markdown or as a web page. Everyone's words stay text."""

import re
from collections.abc import Iterator
from html import escape
from typing import Literal, NamedTuple

from studio.playtest.branch import Branch
from studio.playtest.events import Accusation
from studio.schema.text import encodable

# The last three would start a list or a link, or underline the line above.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~$#@]|^[-+=:]|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.", re.MULTILINE)
_STYLE = """
:root { color-scheme: light dark }
body { font: 17px/1.5 Georgia, serif; max-width: 44em; margin: 2em auto; padding: 0 1em }
h2 { border-bottom: 1px solid #999; font-size: 1.2em; margin-top: 1.6em }
p { margin: .3em 0; white-space: pre-wrap; overflow-wrap: anywhere }
.question { margin-top: 1.2em }
.note { font: 13px/1.4 system-ui, sans-serif; opacity: .75 }
"""


class _Block(NamedTuple):
    kind: Literal["title", "heading", "question", "reply", "note"]
    text: str
    speaker: str = ""


def as_markdown(title: str, line: Branch) -> str:
    shapes = {"title": "# {1}", "heading": "## {1}", "note": "*{1}*"}
    written = [
        shapes.get(block.kind, "**{0}:** {1}")
        .format(_markdown(block.speaker), _markdown(block.text))
        .rstrip()
        for block in _blocks(title, line)
    ]
    return encodable("\n\n".join(written) + "\n")


def as_html(title: str, line: Branch) -> str:
    shapes = {"title": "<h1>{1}</h1>", "heading": "<h2>{1}</h2>", "note": '<p class="note">{1}</p>'}
    spoken = '<p class="{2}"><b>{0}:</b> {1}</p>'
    body = "\n".join(
        shapes.get(block.kind, spoken).format(escape(block.speaker), escape(block.text), block.kind)
        for block in _blocks(title, line)
    )
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    return encodable(
        f"<!doctype html>\n<html>\n<head>{head}<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )


def _blocks(title: str, line: Branch) -> Iterator[_Block]:
    yield _Block("title", _one_line(title))
    suspect = ""
    for entry in line.entries:
        if isinstance(entry.event, Accusation):
            yield _Block("heading", f"The detective accuses {_one_line(entry.event.speaker)}")
            suspect = ""
        if (row := line.row(entry.id)) is None:
            continue
        outcome, speaker = row.outcome, _one_line(row.speaker)
        if row.suspect != suspect or outcome.number == 1:
            suspect = row.suspect
            yield _Block("heading", speaker)
        presents = f", presenting {_one_line(', '.join(row.saved.presented))}" if row.saved.presented else ""
        yield _Block("question", row.question.words, f"Detective{presents}")
        yield from (_Block("note", _one_line(event)) for event in outcome.before_reply)
        yield _Block("reply", outcome.reply, speaker)
        yield from (_Block("note", _one_line(event)) for event in outcome.after_reply)
        facts = [f"Turn {outcome.number}", outcome.state, f"suspicion {outcome.suspicion:g}", outcome.verdict]
        facts += ["stale"] * row.is_stale + ["no longer plays"] * bool(row.fault)
        yield _Block("note", " · ".join(facts))


def _markdown(text: str) -> str:
    lines = filter(None, map(str.strip, text.splitlines()))
    return "\\\n".join(_MARKDOWN.sub(r"\\\g<0>", line) for line in lines)


def _one_line(text: str) -> str:
    return " ".join(text.split())
