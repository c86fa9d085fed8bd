"""FAST-R."""
