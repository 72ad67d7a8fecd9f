"""Sleuth Studio. The command line and the file formats are public; every module in this package is private."""
