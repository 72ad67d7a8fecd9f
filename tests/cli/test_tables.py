"""Tables at the terminal."""

from studio.cli.output import format_table


def test_a_cell_that_looks_like_a_number_stays_as_it_was_written():
    assert format_table([["007", "1.50"], ["1e5", "2"]]).splitlines() == ["007  1.50", "1e5  2"]


def test_korean_letters_take_two_columns_and_control_characters_none():
    rows = [["한재호", "1"], ["Ada\x07", "20"], ["\x01", "3"]]
    assert format_table(rows, ["left", "right"]).splitlines() == ["한재호   1", "Ada     20", "         3"]
