"""The browser games, served on this machine or exported as a static site; and the crossword editor."""

from lexicon.web.editor.site import serve_editor
from lexicon.web.server import serve
from lexicon.web.static_site import export_site

__all__ = ["export_site", "serve", "serve_editor"]
