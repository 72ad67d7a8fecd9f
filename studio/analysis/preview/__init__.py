"""Preview and inspect the prompt for a chosen suspect and state."""
