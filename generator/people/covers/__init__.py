"""Covers, and the stand-ins that the public see in their place."""
