"""Playing and studying a case: playthroughs, plans, saved playtests, the solver, the lab and the crowd."""
