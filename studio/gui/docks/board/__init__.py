"""The case board's dock."""
