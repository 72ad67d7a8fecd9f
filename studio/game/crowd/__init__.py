"""One play of a crowd scene."""
