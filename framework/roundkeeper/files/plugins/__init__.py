"""Finding, importing and checking plugins."""
