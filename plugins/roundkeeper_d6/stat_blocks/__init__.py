"""Stat blocks as people paste them from books and web pages, read into sheets. What is not understood is named."""
