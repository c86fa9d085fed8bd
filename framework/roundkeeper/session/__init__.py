"""A table with no screen: history, questions, saves, views and typed lines."""
