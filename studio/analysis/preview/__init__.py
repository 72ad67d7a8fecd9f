"""The prompt for a chosen suspect and state, and questions about it."""
