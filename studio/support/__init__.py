"""Plumbing that several packages share, and that knows nothing of the game."""
