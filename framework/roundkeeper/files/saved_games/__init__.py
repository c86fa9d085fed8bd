"""Saved games: what their history holds, reading and writing them, and bringing older formats up to date."""
