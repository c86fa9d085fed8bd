"""Where the server can be reached, and who is let in."""
