"""Every failure that a caller may expect. Each message names the cause and the way out."""


class WordquarryError(Exception):
    """Something outside the request failed: a source, a gate, the disk."""

    exit_status = 1


class NoLexicon(WordquarryError):
    """The workspace has no build yet."""


class BadInput(WordquarryError, ValueError):
    """An option or a user's file cannot be used."""

    exit_status = 2


class Impossible(WordquarryError):
    """It is proved that no such puzzle exists."""

    exit_status = 3


class OutOfBudget(WordquarryError):
    """The search ran out of steps or time; a puzzle may still exist."""

    exit_status = 4
