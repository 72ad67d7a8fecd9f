"""Search finds what the writer reads, however the file spells it."""

import unicodedata

import pytest

from studio.project.editing.searching import search_by_file
from tests.project.small_case import BEN, extended, project


@pytest.mark.parametrize(
    ("written", "typed", "path"),
    [
        ("bio: >\n  A very old\n  retainer.", " OLD  retainer", ("bio",)),
        ("bio: 'He wouldn''t say.'", "wouldn't", ("bio",)),
        ('bio: "Called \\"Benny\\"."', 'called "benny"', ("bio",)),
        ('bio: "\\uC9D1\\uC0AC"', "집사", ("bio",)),
        (unicodedata.normalize("NFD", "bio: 집사"), "집사", ("bio",)),
        ("# Ask Maud.", "maud", ()),
        ("knows: [unclosed", "[unclosed", ()),
    ],
)
def test_it_is_found_once_where_it_is_written(written, typed, path):
    hits = [hit for found in search_by_file(project(extended(BEN, written)), typed) for hit in found]
    assert [(hit.source.file, hit.source.line, hit.source.path) for hit in hits] == [(BEN, 3, path)]


def test_a_blank_search_finds_nothing():
    assert list(search_by_file(project(), " ")) == []
