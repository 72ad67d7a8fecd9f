"""Play a crowd scene, and measure whether it is fair."""
