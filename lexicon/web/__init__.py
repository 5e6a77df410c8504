"""The browser games and their local server."""
