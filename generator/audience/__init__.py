"""The project as the public, a player or the GM may see it. Nothing else decides that."""
