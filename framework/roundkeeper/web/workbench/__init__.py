"""Writing rules and encounters in the browser, with their effect in sight."""
