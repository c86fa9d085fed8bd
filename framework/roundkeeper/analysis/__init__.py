"""Simulating, comparing and tuning fights, and reporting the results."""
