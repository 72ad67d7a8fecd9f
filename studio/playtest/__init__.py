"""Playtests that branch, are saved as they go, and replay when the case is edited."""
