"""Sleuth Studio. The command line, the file formats and the names in `studio.api` are public."""
