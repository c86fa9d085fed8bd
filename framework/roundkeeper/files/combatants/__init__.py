"""Reading and writing sheets, with their weapons and tactics."""
