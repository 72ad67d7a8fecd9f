"""Plans: scripted interrogations, played against what they expect."""
