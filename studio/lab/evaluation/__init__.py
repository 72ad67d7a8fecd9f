"""Run a detector on labelled rows, with the code that a turn uses."""
