"""Words in, puzzle out. Nothing here reads or writes a file.

Each name is imported on first use, so that making one kind of puzzle loads no other.
`__init__.pyi` lists them.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
