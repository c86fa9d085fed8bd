"""Carrying out a step from a script or the table, and the steps that are the GM's own."""
