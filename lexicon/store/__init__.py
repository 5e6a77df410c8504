"""Writing, publishing and reading builds."""
