"""What players decide for themselves at a table that has asked for it, and what they are shown first."""
