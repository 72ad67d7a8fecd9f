"""Actors, judges and detectives on an OpenAI-compatible server."""
