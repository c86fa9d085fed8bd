"""Reading adventures, and carrying a party from one fight to the next."""
