"""The window's state and background work. Controllers draw nothing and open no dialog."""
