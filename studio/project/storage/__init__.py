"""Files on disk: a project's folder, the shipped content, the preferences, and safe writing."""
