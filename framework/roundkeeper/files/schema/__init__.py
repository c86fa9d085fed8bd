"""JSON Schemas: putting them together, and holding files to them."""
