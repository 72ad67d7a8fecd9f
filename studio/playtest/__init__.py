"""Playing a case: whole playthroughs, and plans with expectations."""
