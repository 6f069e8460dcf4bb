"""HTML to PDF: the workers, their engines, fonts, and joining."""
