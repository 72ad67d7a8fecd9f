"""A batch's figures and comparisons, as words, pages and files."""
