"""The fight in the browser: what the GM's page and the phones are sent, and what they may ask for."""
