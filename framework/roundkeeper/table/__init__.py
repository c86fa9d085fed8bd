"""A fight played by hand: typed lines, undo, saving and exports."""
