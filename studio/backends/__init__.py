"""The actors and judges."""
