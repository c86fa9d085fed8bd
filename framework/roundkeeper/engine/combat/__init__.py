"""The functions that play the game on a fight's state: rounds, rolls, attacks and their effects."""
