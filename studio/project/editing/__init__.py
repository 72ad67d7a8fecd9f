"""Editing a project without a window: drafts and undo, the outline of a file, and changes across files."""
