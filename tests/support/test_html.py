"""Text stays text in every fragment, and markup is escaped only once."""

from studio.support.html import join, paragraph, span, tag


def test_text_is_escaped_in_content_attributes_and_separators():
    assert tag("a", "<b>\n&", href='"><i>') == '<a href="&#34;&gt;&lt;i&gt;">&lt;b&gt;<br>&amp;</a>'
    assert join(["a", tag("b", "c")], "<") == "a&lt;<b>c</b>"


def test_fragments_nest_without_being_escaped_again():
    assert paragraph(span("R&D", "#123"), " {x}", above=4) == (
        '<p style="margin:4px 0 0 0"><span style="color:#123; font-weight:400">R&amp;D</span> {x}</p>'
    )
