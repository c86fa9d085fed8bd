"""A fight's state as plain data, and the way back from it."""
