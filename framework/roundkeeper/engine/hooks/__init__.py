"""The hooks: their specifications, and how plugins come to be called."""
