"""Reading and writing files: text, YAML, settings, the cache."""
