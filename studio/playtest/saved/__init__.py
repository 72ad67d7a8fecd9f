"""Playtests that are saved, branch, and follow edits to the case."""
