"""Other tools' formats: what comes into a project, and what goes out of it.

An import only works out the new files' texts, so the window can treat it as an edit, and undo it.
"""
