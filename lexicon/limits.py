"""Bounds on what users may ask for, all well above real use. Past one, we refuse at once."""

from lexicon.errors import BadInput

GRID_SIDE = 100
BOARD_SIDE = 10
WORD_LENGTH = 100
CLUES_A_WORD = 100
FILE_BYTES = 1_000_000_000
COUNT = 1_000_000
REGEX_LENGTH = 1_000
REGEX_SECONDS = 2.0


def require_between(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise BadInput(f"{what} must be from {least:,} to {most:,}, not {value:,}.")
