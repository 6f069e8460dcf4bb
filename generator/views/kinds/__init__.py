"""How each kind is shown: its profile, page, cards and export."""
