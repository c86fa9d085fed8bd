"""Sheets, weapons, data that knows its source position, and findings about it."""
