"""What can be worked out about a case: its problems, its solution, its timeline and its prompts."""
