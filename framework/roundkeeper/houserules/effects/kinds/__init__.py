"""The effects themselves, by what they act on. Each is one record, which `effects/catalog.py` finds."""
