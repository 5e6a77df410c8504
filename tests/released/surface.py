"""Everything that a user's program may lean on. To record a release: python tests/released/surface.py"""

import importlib
import inspect
import json

import typer

from lexicon.cli.main import application

PACKAGES = ("lexicon", "lexicon.puzzles", "lexicon.export", "lexicon.web", "flows")
# The layers call these on each other's classes. docs/python.md leaves them out, so they may change.
INTERNAL = {
    *("clues", "extent", "faults", "heading", "identity", "ladder", "laid_out_for", "locale", "mirrored"),
    *("required_words", "shortfall", "unfinished", "summary", "used_cells", "ways"),
    *("envelope", "places", "policy", "theme_words", "name_definitions", "own_clues", "is_english"),
}


def commands(command=None, name="wordquarry"):
    """Each command and group of commands, with the words that run it."""
    command = command or typer.main.get_command(application())
    yield name, command
    for word, member in getattr(command, "commands", {}).items():
        yield from commands(member, f"{name} {word}")


def callables():
    for package in PACKAGES:
        module = importlib.import_module(package)
        for name in module.__all__:
            yield f"{package}.{name}", (value := getattr(module, name))
            if inspect.isclass(value) and not issubclass(value, Exception):
                fields = getattr(value, "__dataclass_fields__", ())
                for member in dir(value):
                    if not member.startswith("_") and member not in (*fields, *INTERNAL):
                        yield f"{package}.{name}.{member}", getattr(value, member)


def parameters(value):
    """Each parameter's name; with its place too, if it may be passed by place."""
    try:
        listed = inspect.signature(getattr(value, "fn", value)).parameters.values()
    except (TypeError, ValueError):
        return []
    return [x.name if x.kind is x.KEYWORD_ONLY else f"{at}:{x.name}" for at, x in enumerate(listed)]


def surface():
    flags = {
        name: [flag for x in command.params for flag in x.opts + x.secondary_opts]
        for name, command in commands()
    }
    python = {name: parameters(value) for name, value in callables() if name != "lexicon.Lexicon"}
    return {name: " ".join(parts) for name, parts in (flags | python).items()}


if __name__ == "__main__":
    print(json.dumps(surface(), indent=2))
