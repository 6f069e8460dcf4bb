"""The PDFs of every handout."""
