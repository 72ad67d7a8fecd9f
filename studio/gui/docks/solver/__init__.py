"""The solver's dock: its paths, the chain of evidence, and its findings."""
