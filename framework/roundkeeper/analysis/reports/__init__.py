"""Results as sentences, tables, charts and files, and the players' handout."""
