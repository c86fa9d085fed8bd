"""What a script's steps expect."""
