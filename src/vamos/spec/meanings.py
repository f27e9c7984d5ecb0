"""Where meanings are defined: the general ones, each built-in domain's, and a user's own."""

from collections import ChainMap
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from vamos.language import Meaning, general_meanings, load_meanings
from vamos.spec.base import Spec, listed
from vamos.spec.catalog import SUITES, files_in
from vamos.spec.domain_parts import DOMAINS
from vamos.spec.reader import load

_OWN_FOLDERS = ("meanings", "domain/meanings", "../meanings", "../domain/meanings")


def _lines(value: Any) -> Any:
    return (
        [line for line in value.splitlines() if line] if isinstance(value, str) else listed(value)
    )


Lines = Annotated[list[str], BeforeValidator(_lines)]


class OwnMeaning(Spec):
    """A meaning that a user defines."""

    definition: str = Field(min_length=1)
    """One plain sentence, which is all that an LLM verifier is shown."""
    phrases: Lines = []
    """Words that usually state it."""
    opposite: Lines = []
    """Words that usually state its contrary."""
    examples: Lines = []
    contrary: Lines = []
    """Examples that deny it, or state its opposite."""
    near_misses: Lines = []
    """Examples that look like it, and neither state nor deny it."""
    change: bool = False
    """It is the outcome of a write."""
    rivals: Lines = []
    """The names of statuses that one thing cannot have at the same time."""
    future: bool = False
    """Saying that it will be so states it too."""
    offered: bool = False
    """Offering it or asking about it states it too."""
    deniable: bool = True
    """False where a negation does not undo it."""


@cache
def builtin_meanings() -> Mapping[str, Meaning]:
    folders = sorted([*DOMAINS.glob("*/meanings"), *SUITES.glob("*/domain/meanings")])
    return ChainMap(general_meanings(), *map(load_meanings, folders))  # type: ignore[arg-type]


def own_meaning_files(folder: Path) -> dict[str, Path]:
    """By name, the meanings that a file in this folder can use besides the built-in ones."""
    if folder.resolve().is_relative_to(SUITES):
        return {}
    return {k: v for name in reversed(_OWN_FOLDERS) for k, v in files_in(folder / name).items()}


def read_meaning(path: Path) -> OwnMeaning:
    return load(path, OwnMeaning)
