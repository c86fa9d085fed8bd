"""The GM's screen: typed lines, real dice, undo, and a game that is saved after every step."""
