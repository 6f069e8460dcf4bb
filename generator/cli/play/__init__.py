"""handouts play: a module for each rule that is used at the table."""
