"""The actors, judges, detectives and text models, and the factory that makes them.

A chat model on this computer is run as a server too, so one client serves every role.
"""
