"""What generic code knows of a game system, and how it finds one."""
