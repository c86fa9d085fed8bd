"""What outlasts one fight: the party's file, and going on to the next encounter."""
