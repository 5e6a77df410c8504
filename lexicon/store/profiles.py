"""A profile is a word list written as a query on the `words` table."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

from lexicon.errors import BadInput
from lexicon.schema import KINDS, LEVELS, TIERS
from lexicon.store.builds import Build
from lexicon.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class Profile:
    """Which of the lexicon's words to use."""

    tiers: tuple[str, ...] = ("common", "uncommon")
    offensive: tuple[str, ...] = ("none", "mild")
    kinds: tuple[str, ...] = ("word",)
    min_length: int = 1
    max_length: int | None = None
    min_score: int = 0
    max_rank: int | None = None
    max_age: int | None = None
    match: str | None = None

    def __post_init__(self) -> None:
        for name, known in (("tiers", TIERS), ("offensive", LEVELS), ("kinds", KINDS)):
            chosen = getattr(self, name)
            if not isinstance(chosen, tuple | list) or not chosen or any(x not in known for x in chosen):
                given = ",".join(map(str, chosen)) if isinstance(chosen, tuple | list) else chosen
                raise BadInput(f"`{name}` takes one or more of {', '.join(known)}, not {given!r}.")
        for name in ("min_length", "max_length", "min_score", "max_rank", "max_age"):
            if not isinstance(getattr(self, name), int | None):
                raise BadInput(f"`{name}` takes a whole number, not {getattr(self, name)!r}.")
        if not isinstance(self.match, str | None):
            raise BadInput(f"`match` takes a regular expression in quotes, not {self.match!r}.")


PROFILES = {
    "family": Profile(tiers=("common",), offensive=("none",)),
    "common": Profile(tiers=("common",)),
    "standard": Profile(),
    "full": Profile(tiers=("common", "uncommon", "obscure"), offensive=LEVELS),
    "children": Profile(tiers=("common",), offensive=("none",), max_age=9),
}
_RESERVED = ("family", "common", "standard", "full")  # users may have had the newer names first, so keep them


def names(listed: str | Iterable[str]) -> tuple[str, ...]:
    """`"word, Name"` or `["word", "name"]` as a tuple."""
    return tuple(
        str(name).strip().lower() for name in (listed.split(",") if isinstance(listed, str) else listed)
    )


def own_profiles(workspace: Workspace, build: Build) -> dict[str, Any]:
    """The settings of those that the build carries from where it was made, and of the workspace's own."""
    return {**build.record.get("settings", {}).get("profiles", {}), **workspace.settings()["profiles"]}


def find_profile(name: str, workspace: Workspace, build: Build) -> Profile:
    """One of the user's own profiles, or else a built-in one."""
    own = own_profiles(workspace, build)
    if name in own:
        try:
            return _from_settings(name, own[name])
        except BadInput as error:
            raise BadInput(f"{workspace.settings_file}, profile {name}: {error}") from None
    if name.lower() not in PROFILES:
        raise BadInput(f"There is no profile {name!r}. Choose from {', '.join(PROFILES | own)}.")
    return PROFILES[name.lower()]


def _from_settings(name: str, settings: Any) -> Profile:
    keys = ["base", *(field.name for field in fields(Profile))]
    if name in _RESERVED:
        raise BadInput("that name is built in. Choose another.")
    if not isinstance(settings, dict):
        raise BadInput(f"write it as a table, [profiles.{name}].")
    if unknown := settings.keys() - set(keys):
        raise BadInput(f"`{min(unknown)}` is not one of {', '.join(keys)}.")
    changes: dict[str, Any] = {
        key: names(value)
        if key in ("tiers", "offensive", "kinds") and isinstance(value, str | list)
        else value
        for key, value in settings.items()
    }
    if (base := str(changes.pop("base", "standard"))) not in PROFILES:
        raise BadInput(f"`base` is one of {', '.join(PROFILES)}, not {base!r}.")
    return replace(PROFILES[base], **changes)
