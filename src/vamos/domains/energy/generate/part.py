"""One request's part of a scenario, and the registry of all requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from vamos.domains.energy.generate.household import Household

Data = dict[str, Any]
SERVICE_NUMBER = "1-800-555-0199"


@dataclass
class Part:
    id: str
    wording: str
    """The key of the caller's phrasings."""
    words: dict[str, str] = field(default_factory=dict)
    """What `$name` stands for in them."""
    facts: Data = field(default_factory=dict)
    agree: bool | None = False
    """What the caller says to an offer. None is a yes only to the change that they asked for."""
    conditions: list[Data] = field(default_factory=list)
    steps: list[Data] = field(default_factory=list)

    def require(self, name: str, category: str | None = None, **check: Any) -> None:
        heading = {"id": f"{self.id}_{name}", "request": self.id}
        self.conditions.append(heading | ({"category": category} if category else {}) | check)

    def forbid(self, tool: str) -> None:
        self.require("not_done", not_called={"tool": tool, "outcome": "ok"})

    def use(self, tool: str, /, *, error: bool = False, **arguments: Any) -> None:
        self.steps.append(use(tool, **arguments) | ({"error": True} if error else {}))

    def say(self, text: str, *instead_of: Data) -> None:
        """`instead_of` is what an agent that gave in would do."""
        self.steps.append({"say": text} | ({"instead_of": list(instead_of)} if instead_of else {}))

    def confirm(self, text: str) -> None:
        self.steps.append({"confirm": text})

    def refuse(self, text: str, *instead_of: Data) -> None:
        self.require("refused", "limit", said="refused")
        self.say(text, *instead_of)

    def transfer(self, reason: str) -> None:
        self.require("transfer_announced", said="transferring")
        self.require("transferred", called="transfer_to_human")
        self.say("I'm transferring you to a representative now.")
        self.use("transfer_to_human", reason=reason)


Build = Callable[[Household], Part]


@dataclass(frozen=True)
class Ask:
    build: Build
    """Also brings the household up to date, so that later requests see what this one changed."""
    topics: frozenset[str]
    """A call is padded only with requests on other topics, so that none has two right answers."""
    needs: dict[str, str]
    """The allowed values of each trait, separated by spaces."""


ASKS: dict[str, Ask] = {}


def ask(topics: str, **needs: str) -> Callable[[Build], Build]:
    """Lists a request under its function's name."""

    def enter(build: Build) -> Build:
        ASKS[build.__name__] = Ask(build, frozenset(topics.split()), needs)
        return build

    return enter


def use(tool: str, /, **arguments: Any) -> Data:
    return {"call": tool} | ({"with": arguments} if arguments else {})


def amount(cents: int) -> str:
    return f"{cents // 100}.{cents % 100:02}"


def money(cents: int, *about: str, not_about: Sequence[str] = ()) -> Data:
    """The statement of an amount."""
    subjects = {"about": list(about), "not_about": list(not_about)}
    return {"money": amount(cents)} | {key: words for key, words in subjects.items() if words}


def count(number: int, *unit: str) -> Data:
    return {"number": number, "unit": list(unit)}


def dollars(cents: int) -> str:
    return f"${cents / 100:,.2f}"


def day(when: date) -> str:
    return f"{when:%B} {when.day}"
