"""Finding the most useful thing that a combatant can do, by trying each under the rules in force."""
