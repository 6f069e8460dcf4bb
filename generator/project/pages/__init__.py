"""The GM's own Markdown pages."""

from generator.project.pages.reading import PAGES, Page, find_pages, read_page

__all__ = ["PAGES", "Page", "find_pages", "read_page"]
