"""Measure replies: batches and their reports, detectors on labelled rows, and people's feedback."""
