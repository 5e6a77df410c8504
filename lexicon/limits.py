"""Bounds on what users may ask for, all well above real use. Past one, we refuse at once."""

from lexicon.errors import BadInput

GRID_SIDE = 100
AMERICAN_SIDE = 21
SWEDISH_SIDE = 30
WORD_SEARCH_SIDE = 40
WORD_SEARCH_ENTRIES = 500
BOARD_SIDE = 10
WORD_PATHS = 1_000  # listed for one word on a board
BOARD_PATHS = 250_000  # listed for a board, after which each word gets one
INCLUDED_LETTERS = 200  # in all the words that a board must hold
HIVE_LETTERS = 26
ALPHABET = 64
RANKED_PANGRAMS = 50_000  # listed in order of familiarity; any more come as they are found
PANGRAM_BYTES = 1_000_000_000  # for the memo of one search
WORD_LENGTH = 100
CLUES_A_WORD = 100
EMBEDDED_CLUES = 12_000  # in one audit; the rest are judged without the sentence model
REVIEW_ROWS = 100_000
REQUEST_BYTES = 100_000  # in one request to the workbench or the editor
DECISION_LENGTH = 1_000  # characters in a clue or a note that a review or an edit records
FILE_BYTES = 1_000_000_000
LIST_BYTES = 400_000_000  # of a list, a sheet or a pattern, and of what a workbook unpacks to
LIST_ROWS = 10_000_000
LINE_LENGTH = 1_000_000  # characters in one row of a list
IMPORT_BYTES = 5_000_000  # of a .puz, .ipuz or .xd file; a 100x100 grid takes a fifth of that
SHEET_COLUMNS = 200  # of a workbook; any beyond are not read
INTRO_LENGTH = 100_000
OWN_SOURCES = 50
COUNT = 1_000_000
TITLE_LENGTH = 300
BOOK_PUZZLES = 1_000
AVOIDED_PUZZLES = 10_000
BATCH_TOPICS = 200
WORKERS = 256
SITE_STOCK = 1_000  # puzzles of each variant in an exported site
PLAY_SECONDS = 120  # for one job of the games' server, with a kernel's first compilation
EDITOR_SECONDS = 60  # for one fill in the editor
PLAY_QUEUE = 16  # jobs that may wait for one of its workers
TOPIC_LENGTH = 200
REGEX_LENGTH = 1_000
REGEX_REPEATS = 100_000
REGEX_SECONDS = 2.0


def require_between(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise BadInput(f"{what} must be from {least:,} to {most:,}, not {value:,}.")
