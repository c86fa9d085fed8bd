"""The lines that have been played: undoing, amending and looking into them."""
