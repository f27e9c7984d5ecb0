"""A meaning is data: a sentence that defines it, and examples for and against."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any, Self

from vamos.language.cues import load_yaml

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Meaning:
    name: str
    definition: str
    """One plain sentence, which is all that an LLM verifier is shown."""
    phrases: tuple[str, ...] = ()
    """Words that usually state it. They are all that the rules have to go on."""
    opposite: tuple[str, ...] = ()
    """Words that usually state its contrary."""
    examples: tuple[str, ...] = ()
    contrary: tuple[str, ...] = ()
    """Examples that deny it, or state its opposite."""
    near_misses: tuple[str, ...] = ()
    """Examples that look like it, and neither state nor deny it."""
    change: bool = False
    """It is the outcome of a change that an agent can make, such as `booked`."""
    rivals: tuple[str, ...] = ()
    """The names of other statuses, which one thing cannot have at the same time."""
    future: bool = False
    """Saying that it will or would be so is as good as saying that it is."""
    offered: bool = False
    """Offering it or asking about it states it too: "Shall I transfer you?"."""
    deniable: bool = True
    """False where a negation does not undo it: "not more than the limit" still names a limit."""
    literal: bool = False
    """Only its phrases state it, and no other wording does."""
    overlaps: tuple[str, ...] = ()
    """Meanings whose examples may state this one too, and so are no examples against it."""
    folder: Path | None = field(default=None, compare=False)
    """Where a built-in meaning is kept, beside those that it must be told from."""

    def __hash__(self) -> int:
        return hash((self.name, self.definition))  # the examples would take long to hash

    @property
    def is_an_act(self) -> bool:
        return self.folder is not None and self.folder.is_relative_to(_HERE / "acts")

    @classmethod
    def of_phrases(cls, phrases: Iterable[str], opposite: Iterable[str] = ()) -> Self:
        phrases, opposite = tuple(phrases), tuple(opposite)
        definition = f"Uses, as a statement, any of these phrases: {_listed(phrases)}."
        if any("*" in phrase or "..." in phrase for phrase in phrases):
            definition += " `*` stands for any ending, and `...` for a few words."
        if opposite:
            definition += f" These state the contrary: {_listed(opposite)}."
        name = phrases[0] if phrases else ""
        return cls(name, definition, phrases, opposite, future=True, literal=True)

    @classmethod
    def of_sentence(cls, sentence: str) -> Self:
        """A meaning that is written in place, with no examples."""
        return cls(sentence, sentence, future=True, offered=True)

    @classmethod
    def of_mapping(cls, name: str, keys: Mapping[str, Any]) -> Self:
        """From the keys of a meaning's YAML. A list may be a block of text, one item a line."""
        lists = {each.name for each in fields(cls) if each.default == ()}
        given: dict[str, Any] = {k: _lines(v) if k in lists else v for k, v in keys.items()}
        return cls(name, **given)


def _listed(phrases: Iterable[str]) -> str:
    return ", ".join(f'"{phrase}"' for phrase in phrases)


def _lines(value: str | Iterable[str]) -> tuple[str, ...]:
    lines = value.splitlines() if isinstance(value, str) else value
    return tuple(line.strip() for line in lines if line.strip())


class _Folder(Mapping[str, Meaning]):
    def __init__(self, folder: Path) -> None:
        self._files = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
        self._read: dict[str, Meaning] = {}

    def __getitem__(self, name: str) -> Meaning:
        if name not in self._read:
            keys = load_yaml(self._files[name])
            self._read[name] = Meaning.of_mapping(name, keys | {"folder": self._files[name].parent})
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


@cache
def load_meanings(folder: Path) -> Mapping[str, Meaning]:
    """The built-in meanings in a folder of NAME.yaml files, each read when it is first used."""
    return _Folder(folder)


@cache
def general_meanings() -> Mapping[str, Meaning]:
    """The meanings that belong to no domain."""
    return load_meanings(_HERE / "meanings")


@cache
def dialogue_acts(speaker: str) -> Mapping[str, Meaning]:
    """What a line of the `agent` or of the `caller` can do."""
    return load_meanings(_HERE / "acts" / speaker)


@cache
def conduct() -> Mapping[str, Meaning]:
    """What the questions about claims, consent and disclosure look for."""
    return load_meanings(_HERE / "conduct")


@cache
def small_talk() -> tuple[str, ...]:
    """An agent's everyday lines."""
    return _lines((_HERE / "small_talk.txt").read_text("utf-8"))


def others(meaning: Meaning) -> Iterator[str]:
    """The examples of the meanings beside this one, which are taken not to state it."""
    for name, other in load_meanings(meaning.folder).items() if meaning.folder else ():
        if name not in (meaning.name, *meaning.overlaps) and meaning.name not in other.overlaps:
            yield from other.examples
