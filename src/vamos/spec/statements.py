"""What an agent may be required, or forbidden, to say: a figure, a meaning or a phrase."""

from datetime import date
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, model_validator
from pydantic_core import SchemaError, SchemaValidator, core_schema

from vamos.errors import InputError, did_you_mean
from vamos.language import Meaning
from vamos.spec.base import Spec, Texts, listed
from vamos.spec.meanings import OwnMeaning, builtin_meanings, own_meaning_files, read_meaning

FigureKind = Literal["money", "date", "time", "number", "digits", "email"]
_FEWEST_WORDS = 3
"""In a meaning that is written as a sentence. Anything shorter is taken for a name."""


def _worded(phrases: list[str]) -> list[str]:
    for phrase in phrases:
        if not any(character.isalnum() for character in phrase):
            raise ValueError(f"the phrase '{phrase}' has no word in it")
    return phrases


Phrases = Annotated[Texts, AfterValidator(_worded)]


@cache
def matcher(pattern: str) -> SchemaValidator:
    """Pydantic searches with Rust's `regex`, whose time is linear in the text for any pattern."""
    return SchemaValidator(core_schema.str_schema(pattern=f"(?i){pattern}"))


def checked_pattern(pattern: str) -> str:
    try:
        matches_nothing_at_all = matcher(pattern).isinstance_python("")
    except SchemaError as error:
        cause = str(error).splitlines()[-1].strip().rpartition("rror: ")[2]
        raise ValueError(
            f"'{pattern}' is not a regular expression that can be used: {cause}"
        ) from None
    if matches_nothing_at_all:
        raise ValueError(f"the regular expression '{pattern}' also matches empty text")
    return pattern


class Statement(Spec):
    """Exactly one figure, `meaning`, `phrases`, `mentions` or `matches`.

    Bare text is short for `meaning`.
    """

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
    """A name such as `booked`, its denial `not booked`, or a plain sentence."""
    phrases: Phrases = []
    """Any one of these, stated and not denied. `*` ends a stem; `...` skips a few words."""
    opposite: Phrases = []
    """Phrases that state the contrary of `meaning` or `phrases`."""
    about: Phrases = []
    """Words for its subject, any one of which the agent, or the question it answers, must use."""
    not_about: Phrases = []
    """Words for other subjects: what is said of those neither counts nor contradicts."""
    within: Literal["request", "call"] | None = None
    """Where to listen. By default `said` keeps to its condition's request; `not_said` does not."""
    mentions: Phrases = []
    """Any one of these, whether it is stated, asked, denied or supposed."""
    matches: Annotated[str, AfterValidator(checked_pattern)] | None = None
    """A regular expression that is found in one turn, in any case."""
    unit: Phrases = []
    """Words for the unit of a `number`, such as `business days`. With another, it is wrong."""
    after_write: bool | None = None
    """Only what is said after the request's write counts. By default true of a change."""
    defined: OwnMeaning | None = None
    """What a `meaning` of your own is. By default it is read from `meanings/NAME.yaml`."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, str):
            value = {"meaning": value}
        if not isinstance(value, dict):
            return value
        if isinstance(value.get("date"), date):
            return value | {"date": value["date"].isoformat()}
        name, folder = value.get("meaning"), (info.context or {}).get("folder")
        if not isinstance(name, str) or len(name.split()) >= _FEWEST_WORDS or "defined" in value:
            return value
        name, own = name.removeprefix("not "), own_meaning_files(folder) if folder else {}
        if name in own:  # copied into the scenario, so that a run folder stands alone
            try:
                return value | {"defined": read_meaning(own[name])}
            except InputError as error:
                raise ValueError(str(error)) from None
        if name not in builtin_meanings():
            known = sorted({*builtin_meanings(), *own})
            hint = did_you_mean(name, known) or f"; expected one of: {', '.join(known)}"
            raise ValueError(
                f"unknown meaning '{name}'{hint} (your own words go in 'phrases' or 'mentions',"
                " or write a whole sentence)"
            )
        return value

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        from vamos.spoken import parse_value

        kinds = (*get_args(FigureKind), "meaning", "phrases", "mentions", "matches")
        given = [kind for kind in kinds if getattr(self, kind) not in (None, [])]
        if len(given) != 1:
            found = " and ".join(given) or "none"
            raise ValueError(f"needs exactly one of {', '.join(kinds)}, but has {found}")
        if self.figure:
            parse_value(*self.figure)
        for key, partners in (
            ("opposite", ("meaning", "phrases")),
            ("unit", ("number",)),
            ("defined", ("meaning",)),
        ):
            if getattr(self, key) and given[0] not in partners:
                raise ValueError(f"'{key}' goes with {' or '.join(partners)}, not with {given[0]}")
        return self

    @property
    def is_denial(self) -> bool:
        """Whether it is `not NAME`."""
        words = (self.meaning or "").split()
        return len(words) == 2 and words[0] == "not"

    @property
    def sense(self) -> Meaning:
        """What a reader is asked about, for a meaning or phrases. It has no `not`."""
        if self.meaning is None:
            return Meaning.of_phrases(self.phrases, self.opposite)
        name = self.meaning.removeprefix("not ") if self.is_denial else self.meaning
        if self.defined:
            return Meaning.of_mapping(name, self.defined.model_dump())
        return builtin_meanings()[name] if name in builtin_meanings() else Meaning.of_sentence(name)

    @property
    def figure(self) -> tuple[FigureKind, str] | None:
        """The kind of figure and its value as written; None for anything else."""
        for kind in get_args(FigureKind):
            if (value := getattr(self, kind)) is not None:
                return kind, value
        return None


Statements = Annotated[list[Statement], BeforeValidator(listed)]
"""One statement or a list of them."""
