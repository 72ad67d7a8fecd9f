"""Dialogs, each of which collects a value and hands it back."""
