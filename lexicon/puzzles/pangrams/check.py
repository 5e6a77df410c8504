"""The rules of perfect pangrams written the obvious way, sharing nothing with the search."""

from collections.abc import Collection, Iterable, Iterator, Sequence


def check_pangram(words: Sequence[str], used: str, unused: str, alphabet: str, spare: int) -> None:
    """Raises AssertionError unless each letter is in just one place: that would be a bug."""
    if sorted("".join(words) + used + unused) != sorted(alphabet) or len(unused) != spare:
        raise AssertionError(f"{' '.join(words)} is no perfect pangram of {alphabet}.")


def obvious_pangrams(
    words: Iterable[str], alphabet: Collection[str], spare: int = 0
) -> Iterator[frozenset[str]]:
    """The kernel's twin. The first letter is either in one of the words that fit, or spare."""
    left = set(alphabet)
    fitting = [word for word in words if len(set(word)) == len(word) and left.issuperset(word)]
    if not left and not spare:
        yield frozenset()
    if not left:
        return
    first = min(left)
    if spare:
        yield from obvious_pangrams(fitting, left - {first}, spare - 1)
    for word in fitting:
        if first in word:
            yield from (rest | {word} for rest in obvious_pangrams(fitting, left - set(word), spare))
