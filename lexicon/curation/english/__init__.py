"""English morphology and grammar: inflecting words, reading them, tagging phrases and making them agree."""
