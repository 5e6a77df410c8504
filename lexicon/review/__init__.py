"""A curator's decisions about doubts, and the two ways to make them: a sheet, and the workbench."""
