"""Making variants of an encounter, and comparing them with it on the same dice."""
