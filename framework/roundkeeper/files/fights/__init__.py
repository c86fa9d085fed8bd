"""Reading encounters, with their scripts and questions."""
