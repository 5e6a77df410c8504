"""The crossword editor: its routes, the file that keeps its draft, and its pages."""
