"""A text as a tree of elements: parsing it, naming its headings and following its links."""
