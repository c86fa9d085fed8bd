"""The table in a browser. Only `serve` imports it."""
