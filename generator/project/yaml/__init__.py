"""YAML in and out: read with line numbers, explained when wrong, and edited in place."""
