"""Sleuth Studio. The command line and the file formats are public, and every module here is private."""
