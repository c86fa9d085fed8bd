"""Names, limits, source positions and errors, which every layer needs."""
