"""Skein's commands: `advance`, and a module for each rule that is used at the table."""
