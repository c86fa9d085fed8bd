"""What a game writes: its saved game, its log, a party and a worked example."""
