"""Actors, judges, readers and detectives on an OpenAI-compatible server."""
