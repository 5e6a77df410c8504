"""Judging the parsed sources: tiers, inflections, offensive levels, clues and corrections."""
