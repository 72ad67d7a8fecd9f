"""The actors, judges, detectives and text models, and the factory that makes them."""
