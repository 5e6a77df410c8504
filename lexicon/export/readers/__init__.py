"""Other programs' crosswords. Each format's module has `read(content, name)`, which gives a `Crossword`."""
