"""Character cards, V1 to V3, with their lorebooks."""
