"""The editor: one file as a tree of fields or as text, and a case as a script."""
