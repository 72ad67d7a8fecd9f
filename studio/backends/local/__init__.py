"""The small models that read text on this computer."""
