"""Export a branch of a playtest as Markdown or as a web page. Everyone's words stay text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from studio.playtest.branch import Branch
from studio.playtest.events import Accusation
from studio.schema.text import encodable
from studio.support.html import render

# The last three would start a list or a link, or underline the line above.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~$#@]|^[-+=:]|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.", re.MULTILINE)


class _Block(NamedTuple):
    kind: Literal["title", "heading", "question", "reply", "note"]
    text: str
    speaker: str = ""


def as_markdown(title: str, branch: Branch) -> str:
    shapes = {"title": "# {1}", "heading": "## {1}", "note": "*{1}*"}
    written = (
        shapes.get(kind, "**{0}:** {1}").format(_markdown(speaker), _markdown(text)).rstrip()
        for kind, text, speaker in _blocks(title, branch)
    )
    return encodable("\n\n".join(written) + "\n")


def as_html(title: str, branch: Branch) -> str:
    page = render("studio.playtest", "branch.html", title=title, blocks=_blocks(title, branch))
    return encodable(f"{page}\n")


def _blocks(title: str, branch: Branch) -> Iterator[_Block]:
    yield _Block("title", _one_line(title))
    suspect = ""
    for entry in branch.entries:
        if isinstance(entry.event, Accusation):
            yield _Block("heading", f"The detective accuses {_one_line(entry.event.speaker)}")
            suspect = ""
        if (replayed := branch.turn_at(entry.id)) is None:
            continue
        outcome, speaker = replayed.outcome, _one_line(replayed.speaker)
        if replayed.suspect != suspect or outcome.number == 1:
            suspect = replayed.suspect
            yield _Block("heading", speaker)
        presented = replayed.saved.presented
        asker = f"Detective, presenting {_one_line(', '.join(presented))}" if presented else "Detective"
        yield _Block("question", replayed.question.words, asker)
        yield from (_Block("note", _one_line(event)) for event in outcome.before_reply)
        yield _Block("reply", outcome.reply, speaker)
        yield from (_Block("note", _one_line(event)) for event in outcome.after_reply)
        facts = [f"Turn {outcome.number}", outcome.state, f"suspicion {outcome.suspicion:g}", outcome.verdict]
        facts += ["stale"] * replayed.is_stale + ["no longer plays"] * bool(replayed.fault)
        yield _Block("note", " · ".join(facts))


def _markdown(text: str) -> str:
    lines = filter(None, map(str.strip, text.splitlines()))
    return "\\\n".join(_MARKDOWN.sub(r"\\\g<0>", line) for line in lines)


def _one_line(text: str) -> str:
    return " ".join(text.split())
