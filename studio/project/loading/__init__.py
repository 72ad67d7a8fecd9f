"""Turn the texts of a project's files into typed content, and look names up in it."""
