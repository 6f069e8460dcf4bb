"""Views of people for an audience, and their HTML, SVG and PDF."""
