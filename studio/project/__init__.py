"""Load, check, edit, import and export a project's files."""
