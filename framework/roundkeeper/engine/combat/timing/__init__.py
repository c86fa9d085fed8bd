"""Who acts when: rounds, initiative, turns, and those who arrive late."""
