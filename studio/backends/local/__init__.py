"""The small models that run on this computer: those that read text, and the built-in actor."""
