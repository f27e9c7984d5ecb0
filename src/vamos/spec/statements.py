"""What an agent may be required, or forbidden, to say: a figure, a meaning or a phrase."""

from datetime import date
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, model_validator

from vamos.errors import did_you_mean
from vamos.spec.base import Spec, Texts, listed
from vamos.spec.vocabulary import domain_meanings

FigureKind = Literal["money", "date", "time", "number", "digits", "email"]

MEANINGS: tuple[str, ...] = (
    "refused",
    "limit",
    "declined",
    "transferring",
    "unverified",
    "available",
    "cancelled",
    "mailed",
    "delivered",
    "paid",
    "booked",
    "moved",
    "refunded",
    "disputed",
    "done",
    *domain_meanings(),
)
"""The meanings whose many wordings the grader knows: the general ones, and each domain's."""


class Statement(Spec):
    """Exactly one figure, `meaning` or set of `phrases`. Bare text is short for `meaning`."""

    money: str | None = None
    """Dollars, such as 214.07."""
    date: str | None = None
    """ISO, such as 2026-03-03."""
    time: str | None = None
    """24-hour HH:MM."""
    number: str | None = None
    """A count or quantity."""
    digits: str | None = None
    """A code; dashes and spaces do not matter."""
    email: str | None = None
    meaning: str | None = None
    """One of the named meanings, such as `booked`, or its denial, `not booked`."""
    phrases: Texts = []
    """Any one of these, stated and not denied. `*` ends a stem; `...` skips a few words."""
    opposite: Texts = []
    """Phrases that state the contrary of `meaning` or `phrases`."""
    about: Texts = []
    """Words for its subject, any one of which the agent, or the question it answers, must use."""
    not_about: Texts = []
    """Words for other subjects: what is said of those neither counts nor contradicts."""
    within: Literal["request", "call"] | None = None
    """Where to listen. By default `said` keeps to its condition's request; `not_said` does not."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"meaning": value}
        if isinstance(value, dict) and isinstance(value.get("date"), date):
            return value | {"date": value["date"].isoformat()}
        return value

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        from vamos.spoken import parse_value

        kinds = (*get_args(FigureKind), "meaning", "phrases")
        given = [kind for kind in kinds if getattr(self, kind) not in (None, [])]
        if len(given) != 1:
            found = " and ".join(given) or "none"
            raise ValueError(f"needs exactly one of {', '.join(kinds)}, but has {found}")
        if self.figure:
            parse_value(*self.figure)
            if self.opposite:
                raise ValueError("'opposite' goes with a meaning or phrases, not with a figure")
        if self.meaning is not None and (name := self.meaning.removeprefix("not ")) not in MEANINGS:
            hint = did_you_mean(name, MEANINGS) or f"; expected one of: {', '.join(MEANINGS)}"
            raise ValueError(f"unknown meaning '{name}'{hint} (your own words go in 'phrases')")
        for phrase in (*self.phrases, *self.opposite, *self.about, *self.not_about):
            if not any(character.isalnum() for character in phrase):
                raise ValueError(f"the phrase '{phrase}' has no word in it")
        return self

    @property
    def figure(self) -> tuple[FigureKind, str] | None:
        """The kind of figure and its value as written; None for a meaning or phrases."""
        for kind in get_args(FigureKind):
            if (value := getattr(self, kind)) is not None:
                return kind, value
        return None


Statements = Annotated[list[Statement], BeforeValidator(listed)]
"""One statement or a list of them."""
