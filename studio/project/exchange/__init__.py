"""Other tools' formats: what comes into a project, and what goes out of it."""
