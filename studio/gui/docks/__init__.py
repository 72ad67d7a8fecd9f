"""The panes. Each draws controllers' state and calls their methods, and knows no other pane."""
