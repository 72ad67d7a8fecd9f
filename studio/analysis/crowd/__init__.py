"""Whether a crowd scene is fair."""
