"""What the pages can ask of the app, which has no command line."""
