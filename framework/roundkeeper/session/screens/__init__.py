"""The fight as plain data for the GM's screen and the players'."""
