"""The lab: batches of interrogations, their reports, and comparisons between them."""
