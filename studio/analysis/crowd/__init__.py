"""Measure whether a crowd scene is fair, and describe its casting."""
