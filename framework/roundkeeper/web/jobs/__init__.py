"""Work that is done in the background, in processes that can be stopped."""
