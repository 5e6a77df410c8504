"""The fonts that pages are set in, and the widths of their letters."""

import math
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from lexicon.errors import BadInput

Weight = Literal[400, 700, 900]

CAP_HEIGHT = 0.66  # in ems


@dataclass(frozen=True)
class Face:
    family: str
    path: Path
    index: int = 0  # within a collection of fonts


_FOLDER = Path(str(files("font_source_sans_pro"))) / "files"
_OURS = {
    weight: Face("Source Sans Pro", _FOLDER / f"SourceSansPro-{name}.ttf")
    for weight, name in {400: "Regular", 700: "Bold", 900: "Black"}.items()
}


@lru_cache(maxsize=1 << 16)
def ems(text: str, weight: Weight) -> float:
    """The width of some text, before kerning. Plain `sum` rounds differently from Python 3.12 on."""
    return math.fsum(_advances(_face(x, weight))[ord(x)] for x in text if _shows(x))


def faces(characters: Iterable[str]) -> list[Face]:
    """Our own faces, then those that the characters borrow from this machine, in the order to try them."""
    borrowed = {_face(x, 400) for x in characters if _shows(x)} - {_OURS[400]}
    return [*_OURS.values(), *sorted(borrowed, key=_preference)]


def _shows(character: str) -> bool:
    """Joiners and variation selectors steer their neighbours, and need no glyph."""
    return unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"


@cache
def _face(character: str, weight: Weight) -> Face:
    if ord(character) in _advances(_OURS[weight]):
        return _OURS[weight]
    for face in _installed():
        if ord(character) in _advances(face):
            return face
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    raise BadInput(
        f"No font on this machine can print {character!r} ({name}). "
        "Install one that can, such as Noto Sans for its script, or change the text."
    )


@cache
def _installed() -> list[Face]:
    import typst

    found = typst.Fonts(include_system_fonts=True, include_embedded_fonts=False).fonts()
    regular = [x for x in found if x.style == "normal" and 300 <= x.weight <= 500]
    # Apple's Last Resort claims every character, and draws a box for each.
    usable = [Face(x.family, Path(x.path), x.index) for x in regular if x.path and "Resort" not in x.family]
    return sorted(usable, key=_preference)


def _preference(face: Face) -> tuple[object, ...]:
    return "Sans" not in face.family, "Mono" in face.family, face.family, len(face.path.name), face.path


@cache
def _advances(face: Face) -> dict[int, float]:
    """In ems, by code point. An installed font that cannot be read has none."""
    from fontTools.ttLib import TTFont, TTLibError

    with suppress(TTLibError, KeyError, OSError), TTFont(face.path, fontNumber=face.index, lazy=True) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {code: widths[glyph][0] / em for code, glyph in (font.getBestCmap() or {}).items()}
    return {}
