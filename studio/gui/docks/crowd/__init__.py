"""The crowd dock: a map to play and to arrange, with a sidebar."""
