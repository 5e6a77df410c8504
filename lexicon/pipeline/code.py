"""A hash of the code that a stage runs, found by following its imports."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[2]


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]


@cache
def code_hash(*modules: str) -> str:
    """Line ends are left out, since git changes them on Windows."""
    return digest(*(path.read_text(encoding="utf-8") for path in code_files(*modules)))


def code_files(*modules: str) -> list[Path]:
    """These modules, all of ours that they import, and the data file that shares a name with any."""
    found: set[Path] = set()
    waiting = list(modules)
    while waiting:
        if (path := _path_of(waiting.pop())) and path not in found:
            found.update(path.parent.glob(f"{path.stem}.*"))
            waiting += _imports(path)
    return sorted(found, key=Path.as_posix)


def _path_of(module: str) -> Path | None:
    """None for another project's module, or a name inside one of ours."""
    if not module.startswith("lexicon."):
        return None
    base = _ROOT.joinpath(*module.split("."))
    return next(filter(Path.is_file, (base.with_suffix(".py"), base / "__init__.py")), None)


@cache
def _imports(path: Path) -> tuple[str, ...]:
    return tuple(name for node in ast.walk(ast.parse(path.read_bytes())) for name in _imported(node))


def _imported(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
