"""What things are: the files' types, problems, and the ports to actors, judges and readers."""
