"""A crowd scene, turned into suspects and testimony that the usual turn can play."""
