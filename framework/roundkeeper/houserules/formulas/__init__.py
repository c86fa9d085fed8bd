"""Formulas that read facts."""
