"""The state of one fight, and the rules that it is fought under. Nothing here plays the game."""
