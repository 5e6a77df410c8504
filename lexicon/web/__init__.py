"""The browser games: served on this machine, or exported as a static site."""

from lexicon.web.server import serve
from lexicon.web.static_site import export_site

__all__ = ["export_site", "serve"]
