"""Spelling Bee: words spelled from a hive of letters, each using its centre."""
