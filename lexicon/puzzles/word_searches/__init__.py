"""Word searches: words hidden in straight lines among other letters."""
