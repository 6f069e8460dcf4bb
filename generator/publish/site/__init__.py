"""The pages of the public site and of the GM's."""
