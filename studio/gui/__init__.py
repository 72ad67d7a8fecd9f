"""The window: the only part that imports Qt."""

import builtins

import PySide6  # noqa: F401

# PySide's hook reads the source of every later import, in search of a `__feature__` that nothing here uses.
builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)
