"""Skein's commands: `new`, `advance`, and each rule that is used at the table."""
