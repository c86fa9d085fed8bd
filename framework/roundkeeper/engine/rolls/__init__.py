"""Tallies, and the dice that they are rolled with."""
