"""Whatever anyone said comes out of an export as the same text."""

import pytest
from PySide6.QtGui import QTextDocument

from studio.playtest.export import as_html, as_markdown
from tests.builders import ALIBI, WHERE, Interview, small_case

WORDS = [
    "<script>alert(1)</script> &amp; <b>bold</b>",
    "*sighs* _so_ `code` ~~gone~~ \\ $x$",
    "[link](http://example.invalid) ![](x.png) www.example.invalid",
    "one\n# two\n- three\n1. four\n> five\n===\n| a | b |\n|---|---|\n```",
    "{0} {speaker} 칼을 봤습니까?",
]


@pytest.mark.parametrize("words", WORDS)
@pytest.mark.parametrize(("export", "read"), [(as_markdown, "setMarkdown"), (as_html, "setHtml")])
def test_everyones_words_stay_text(qapp, words, export, read):
    interview = Interview(small_case(name=words))
    interview.ask(words, reply=words)
    document = QTextDocument()
    getattr(document, read)(export(words, interview.playtest.branch))
    # In the title, the heading, the question, the speaker's name and the reply.
    assert " ".join(document.toPlainText().split()).count(" ".join(words.split())) == 5
    assert "<a " not in document.toHtml()


def test_it_holds_the_events_the_readouts_and_the_accusation():
    interview = Interview(small_case(testimony=[ALIBI]))
    interview.ask(WHERE)
    interview.ask("", present=["boots"])
    interview.playtest.accuse(interview.content, "ada")
    text = as_markdown("The Mill", interview.playtest.branch)
    assert "**Detective, presenting Muddy boots:**\n\n*Caught out: Muddy boots against" in text
    assert "*Turn 2 · NERVOUS · suspicion 21 · passed" in text
    assert text.endswith("## The detective accuses Ada Moss\n")
