"""Dense grids: a pattern of blocks comes first, and a constraint solver then finds its words."""
