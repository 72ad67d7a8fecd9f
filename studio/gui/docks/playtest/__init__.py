"""The playtest: questioning a suspect, with live readouts."""
