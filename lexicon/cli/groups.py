"""Lets commands share options: a parameter that is a dataclass stands for one option per field."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from lexicon.errors import BadInput

_INPUTS = ("words", "prefer", "frequencies", "history", "config")  # with `files`, what a command reads


def grouped(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the fields of each dataclass parameter, and hands the command the dataclasses."""
    parameters = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {p.name: p.annotation for p in parameters if is_dataclass(p.annotation)}

    @functools.wraps(command)
    def regrouped(**given: Any) -> None:
        _refuse_overwriting_inputs(given)
        made = {
            name: group(**{f.name: given.pop(f.name) for f in fields(group)})
            for name, group in groups.items()
        }
        command(**given, **made)

    flat = [
        member.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for p in parameters
        for member in (inspect.signature(p.annotation).parameters.values() if p.name in groups else [p])
    ]
    regrouped.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    regrouped.__annotations__ = {p.name: p.annotation for p in flat}
    return regrouped


def _refuse_overwriting_inputs(given: dict[str, Any]) -> None:
    """A slip such as `--words week4.txt -o week4.txt` must not cost the list."""
    output: Path | None = given.get("output")
    if output and output.is_file():
        for path in filter(None, [*map(given.get, _INPUTS), *given.get("files", ())]):
            if path.exists() and output.samefile(path):
                raise BadInput(f"-o would overwrite {path}, which this command reads. Choose another name.")
