"""The program that is started by a double click: it serves a campaign folder, and restarts when the pages ask it to."""
