"""What people think: testers' ratings of suspects, and the writer's marks on replies."""
