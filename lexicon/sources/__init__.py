"""Where words come from: the catalogue, fetching, and a parser for each format."""
