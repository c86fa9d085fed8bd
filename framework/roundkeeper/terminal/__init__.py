"""The table in a terminal: a prompt, or a pipe, in front of a session."""
