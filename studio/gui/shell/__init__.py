"""Startup, the main window, its menus and commands, and all wiring between docks."""
