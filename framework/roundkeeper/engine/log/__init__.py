"""What happened, as events and as text."""
