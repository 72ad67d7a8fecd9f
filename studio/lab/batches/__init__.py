"""Batches of interrogations: what they ask, how they are played, and their files."""
