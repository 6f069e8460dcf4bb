"""The game systems, a package each. Other code finds them through people/games/registry.py."""
