"""One play of a case, what its player may see, and the saved game."""
