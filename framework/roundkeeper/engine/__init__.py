"""The round loop and its hooks. It knows no game."""
