"""Perfect pangrams: sets of words that use each letter of an alphabet exactly once."""
