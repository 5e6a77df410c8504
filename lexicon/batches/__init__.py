"""Many puzzles at once: what is ordered, the workers that make it, and the folder that it goes into."""
