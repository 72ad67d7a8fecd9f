"""The Lab dock: batches, comparisons, feedback and agreement."""
