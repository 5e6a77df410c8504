"""Word lists as files: plain, scored for constructors' programs, or with every column."""

import codecs
import csv
import io
from pathlib import Path
from typing import Literal

from lexicon.errors import BadInput
from lexicon.files import write_whole
from lexicon.normalize import to_upper
from lexicon.store.lexicon import Lexicon
from lexicon.wordlist import WordList

WordFormat = Literal["txt", "scored", "csv", "parquet"]

_EXTENSIONS: dict[str, WordFormat] = {".txt": "txt", ".dict": "scored", ".csv": "csv", ".parquet": "parquet"}


def save_words(
    words: WordList, path: str | Path, *, format: WordFormat | None = None, lexicon: Lexicon | None = None
) -> None:
    """Writes a list in the format of the extension: .txt, .dict (`WORD;SCORE`), .csv or .parquet.

    The last two hold `lexicon`'s columns for each word; by default it is the current one.
    """
    chosen = format or format_of(Path(path))
    mark = codecs.BOM_UTF8 if chosen == "csv" else b""  # or Excel misreads accents
    write_whole(Path(path), mark + encode_words(words, chosen, lexicon))


def format_of(path: Path) -> WordFormat:
    if path.suffix.lower() not in _EXTENSIONS:
        raise BadInput(
            f"Cannot tell a format from {path.name}. End it in {', '.join(_EXTENSIONS)}, or give --format."
        )
    return _EXTENSIONS[path.suffix.lower()]


def encode_words(words: WordList, format: WordFormat, lexicon: Lexicon | None) -> bytes:
    if format == "txt":
        return "".join(f"{word}\n" for word in words).encode()
    if format == "scored":
        return "".join(f"{to_upper(word, words.language)};{words.score(word)}\n" for word in words).encode()
    table = (lexicon or Lexicon.open()).describe(words)
    if format == "parquet":
        return table.to_parquet(compression="zstd", index=False)
    table["sources"] = table["sources"].map(" ".join)
    if words.theme:  # it is for editing, so what matters comes first
        table = table[list(dict.fromkeys(["word", "display", "clue", *table.columns]))]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(table.columns)
    columns = (table[name].astype(object).where(table[name].notna(), None) for name in table.columns)
    writer.writerows(map(_guarded, row) for row in zip(*columns, strict=True))
    return text.getvalue().encode()


def _guarded(cell: object) -> object:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
