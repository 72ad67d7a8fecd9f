"""Results as words, pages and files, for the window, the terminal and export alike."""
