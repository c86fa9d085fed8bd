"""Playing many fights of one encounter, and working out the figures."""
