"""The home page: listing the files of the served folder, and making new ones."""
