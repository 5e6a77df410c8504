"""Squaredle: words traced through touching cells."""
