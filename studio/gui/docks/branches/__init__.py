"""A playtest's branches as a tree, and two of them side by side."""
