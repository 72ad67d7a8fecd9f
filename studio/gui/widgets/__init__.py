"""Reusable controls, rich text and the theme. They know nothing of the open project."""
