"""Simulated detectives, who question a suspect by rule or through a chat model."""
