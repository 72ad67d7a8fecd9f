"""The ports, implemented: actors, judges, detectives and text models."""
