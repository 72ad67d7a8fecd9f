"""From files to typed content and back."""
