"""The JSON Schemas of what users write."""
