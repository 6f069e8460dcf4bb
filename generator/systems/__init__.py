"""The game systems, a package each. Other code reaches them through people/registry.py."""
