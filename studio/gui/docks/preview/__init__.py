"""The preview: how the layers cascade into a prompt."""
