"""Simulation, comparison and their statistics."""
