"""Searching for the value that gives a wanted chance."""
