"""What deserves a person's look, by evidence that a build does not filter on.

`facts` reads a build, `meaning` and `rules` give reasons for doubt, and `ranking` weighs them.
"""
