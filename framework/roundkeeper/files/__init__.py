"""Reading, checking and writing rulesets, encounters, scripts and saved games."""
