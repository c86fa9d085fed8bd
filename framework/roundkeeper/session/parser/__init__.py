"""From a typed line to a step or a command."""
