"""Where the dice and choices of one step come from: the step itself, an earlier playing, the table, or the seed."""
