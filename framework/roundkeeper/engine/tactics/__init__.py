"""What combatants do when nobody tells them."""
