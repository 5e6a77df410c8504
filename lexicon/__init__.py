"""Clean English lexicons, and word lists for puzzles."""
