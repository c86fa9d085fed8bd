"""Searching for the tactics that win most."""
