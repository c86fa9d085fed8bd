"""The plugin that runs rules written in YAML."""
