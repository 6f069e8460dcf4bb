"""The plan of every output file, and its safe, incremental writing."""
