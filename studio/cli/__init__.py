"""The command line: arguments in, text or JSON out. The commands share the modules here."""
