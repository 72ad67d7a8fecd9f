"""The player view: the case as a tester meets it, with nothing that gives it away."""
