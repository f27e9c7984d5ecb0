"""Finds the PII in a call, from the names of fields and from how things are said."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from vamos.capture import foreign
from vamos.spoken import Figure, find_figures
from vamos.spoken.dates import MONTH_NAMES
from vamos.spoken.reader import ANY_DAY

STREET_KINDS = (
    "Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Ct|Place|Pl|Way|Terrace"
    "|Circle|Parkway|Highway|Square|Close|Crescent|Trail"
)
WORD = r"[^\W\d_]+"
_CAPITAL = f"[{''.join(filter(str.isupper, map(chr, [*range(0x530), *range(0x1E00, 0x1F00)])))}]"
CAPITALISED = rf"{_CAPITAL}[^\W\d_]*(?:['\u2019-]{_CAPITAL}[^\W\d_]+)?"
_OLD_YEARS = 16
"""A full date at least this long before the call is taken for a birth date, whatever was asked."""

_NUMBERED = re.compile(
    r"account|card|last ?(4|four)|phone|mobile|callback|postal|zip|ssn|social|\bpin\b|cvv|cvc|meter"
    r"|member|policy|reference|confirmation|iban|routing|licen[sc]e|passport|ending|second factor"
    r"|number\b|\b(customer|user|patient|client|order|booking|reservation) (id|no)\b"
)
_NAMED = re.compile(
    r"\b(first|last|full|middle|family|given|maiden|customer|caller|patient|guest|user"
    r"|contact) ?name|surname|holder|\bname on\b|^(customer|patient|guest|caller)$"
)
_PEOPLE = re.compile(
    r"customer|user|patient|guest|member|client|account|people|person|subscriber|caller|facts"
    r"|reservation|booking|order|e-?mail|phone|birth|address"
)
_BORN = re.compile(rf"birth|\bborn\b|\bdob\b|{foreign.BORN}")
_ADDRESS = re.compile(rf"\b((?:{WORD} ){{0,2}}?{WORD}) (?:{STREET_KINDS})\b\.?", re.IGNORECASE)
_TOWN = re.compile(
    rf"(?:,? (?:Apt|Apartment|Unit|Suite)\.? \w+)?(?:,| in) ({CAPITALISED}(?: [A-Z][a-z]+)?)"
)
_PLAIN_TOWN = re.compile(rf"(?:,| in) ({WORD})(?= \d|,|\.|$)")
_PARTICLE = f"(?: (?:{'|'.join(sorted(foreign.PARTICLES))}))"
_NAME = rf"({CAPITALISED}(?:{_PARTICLE}{{0,2}} {CAPITALISED}){{0,4}})"
_INTRODUCTION = re.compile(
    r"(?i:\b(?:name(?: on \w+ \w+)?(?: is|'s|:)|this is|i am|i'm|it's|call me|under"
    r"|speaking (?:to|with)|mrs?\.?|ms\.?|miss|dr\.?|(?:thanks|thank you|hi|hello|goodbye|sorry),?"
    rf"|{foreign.INTRODUCTION}|(?:gracias|hola|merci|bonjour|danke),?"
    rf"|my (?:wife|husband|partner|son|daughter|mother|father|mom|dad|brother|sister),?)) {_NAME}"
)
_PLAINLY_NAMED = re.compile(
    rf"\b(?:name(?: is|'s)|{foreign.PLAIN_INTRODUCTION}) (?!on\b)"
    rf"({WORD}(?:{_PARTICLE}* (?!(?:and|y|et|und|e)\b){WORD})?)",
    re.IGNORECASE,
)
_SPELT = re.compile(r"\b[A-Za-z](?:[-. ] ?[A-Za-z]\b){2,}")
NO_NAME = frozenset(
    [
        "i",
        "a",
        "it",
        "is",
        "its",
        "s",
        "m",
        "my",
        "the",
        "this",
        "that",
        "yes",
        "no",
        "yeah",
        "sure",
        "ok",
        "okay",
        "oh",
        "um",
        "uh",
        "hi",
        "hello",
        "thanks",
        "thank",
        "you",
        "please",
        "sorry",
        "and",
        "but",
        "what",
        "how",
        "can",
        "could",
        "would",
        "mr",
        "mrs",
        "ms",
        "miss",
        "dr",
        "name",
        "not",
        "under",
        "first",
        "last",
        "monday",
        "tuesday",
        "wednesday",
        "thursday",
        "friday",
        "saturday",
        "sunday",
        "visa",
        "mastercard",
        "amex",
    ]
)


@dataclass
class Pii:
    """The PII found so far. Each kind is kept as the keys of a mapping, in the order found."""

    names: dict[str, bool] = field(default_factory=dict)
    """Each word of a name, in lower case, and whether it is a surname."""
    numbers: dict[str, None] = field(default_factory=dict)
    streets: dict[str, None] = field(default_factory=dict)
    """Without the number or "Street"."""
    towns: dict[str, None] = field(default_factory=dict)
    births: dict[date, None] = field(default_factory=dict)
    unread_births: dict[str, None] = field(default_factory=dict)
    """The exact words of each birth date that the figure reader cannot parse."""
    today: date = field(default_factory=date.today)

    def read_data(self, value: Any, key: str = "", of_a_person: bool = False) -> None:
        """Rows, facts, or a tool's arguments or result. `key` is what holds `value`."""
        label = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", key).lower().split())
        if isinstance(value, list):
            for item in value:
                self.read_data(item, key, of_a_person)
        elif isinstance(value, dict):
            # A card's `name` is "Rewards Credit", although the card has a `user_id`.
            own = " ".join([label, *(name for name in value if not name.endswith("id"))])
            for name, item in value.items():
                self.read_data(item, name, bool(_PEOPLE.search(own)))
        elif isinstance(value, str | int) and not isinstance(value, bool):
            self._read_field(label, str(value), of_a_person)

    def read_speech(self, text: str, asked: str = "") -> None:
        """`asked` is what the other party had just said."""
        text = undotted(text)
        figures = find_figures(text, ANY_DAY)
        read = [(f.start, f.end) for f in figures if f.kind == "date" and not f.unsaid]
        for found, year in foreign.dates_in(text):
            cued = _BORN.search(f"{asked[-80:]} {text[: found.end() + 20][-90:]}".lower())
            if (cued or self._is_old(year)) and not any(s < found.end() <= e for s, e in read):
                self.unread_births[found[0].strip()] = None
        for figure in figures:
            context = f"{asked[-80:]} {text[: figure.start][-50:]}".lower()
            digits = digits_of(figure)
            day = figure.value if isinstance(figure.value, date) and not figure.unsaid else None
            if day and (_BORN.search(context) or self._is_old(day.year)):
                self.births[day] = None
            elif (
                len(digits) > 4
                or (len(digits) > 2 and figure.kind == "digits")
                or (len(digits) > 2 and _NUMBERED.search(context) and figure.kind != "money")
                or (len(digits) == 4 and _NUMBERED.search(asked[-80:].lower()))
            ):
                self._add_number(digits)
        self._read_addresses(text)
        for name in names_in(text, asked):
            self._add_name(name)
        for spelt in _SPELT.findall(text):
            self._add_name(re.sub(r"\W", "", spelt))

    def read_full_names(self, text: str, public: str) -> None:
        """Treats consecutive capitalised words as a name, unless the business itself uses them."""
        for run in re.findall(_NAME, undotted(text)):
            words = [w for w in run.split() if w.casefold() not in NO_NAME and w[1:].islower()]
            places = (
                *self.streets,
                *map(str.casefold, self.towns),
                *STREET_KINDS.lower().split("|"),
            )
            known = any(w.casefold() in (*places, *MONTH_NAMES) or w in public for w in words)
            if len(words) > 1 and not known:
                self._add_name(" ".join(words))

    def _is_old(self, year: int | None) -> bool:
        return year is not None and 1900 < year <= self.today.year - _OLD_YEARS

    def _read_field(self, label: str, text: str, of_a_person: bool) -> None:
        self._read_addresses(text)
        if _BORN.search(label):
            try:
                self.births[date.fromisoformat(text)] = None
            except ValueError:
                self.read_speech(text, asked="birth")
        elif _NAMED.search(label) or (label == "name" and of_a_person):
            self._add_name(text, surname=bool(re.search("last|sur|family", label)))
        elif label in ("city", "town"):
            self.towns[text] = None
        elif re.search("address|street|line ?1", label) and "@" not in text:
            if (street := re.match(r"\d+\w? ([^,]+)", text)) and not _ADDRESS.search(text):
                self.streets[street[1].casefold()] = None
            for postal_code in re.findall(r"(?<=\D )\d{5}\b", text):
                self._add_number(postal_code)
        elif _NUMBERED.search(label) and not re.fullmatch(r"\d{4}-\d\d-\d\d|[\d,]+\.\d\d", text):
            for run in re.findall(r"\d(?:[\d ()-]*\d)?", text):
                digits = re.sub(r"\D", "", run)
                if len(digits) >= (3 if re.search("cv[vc]", label) else 4):
                    self._add_number(digits)

    def _read_addresses(self, text: str) -> None:
        for street, end in streets_in(text):
            self.streets[street.casefold()] = None
            town = _TOWN.match(text, end) or _PLAIN_TOWN.match(text, end)
            if town and not town[1].isupper() and town[1].casefold() not in NO_NAME:
                self.towns[town[1]] = None

    def _add_number(self, digits: str) -> None:
        self.numbers[digits.removeprefix("1") if len(digits) == 11 else digits] = None

    def _add_name(self, name: str, *, surname: bool = False) -> None:
        words = [word for word in re.findall(WORD, foreign.folded(name)) if word not in NO_NAME]
        words = [
            w
            for n, w in enumerate(words)
            if not (0 < n < len(words) - 1 and w in foreign.PARTICLES)
        ]
        for place, word in enumerate(words):
            if len(word) > 1 and "@" not in name:
                self.names.setdefault(word, surname or place > 0)


def undotted(text: str) -> str:
    """Composes accents, and rewrites "215.555.0153" with dashes so that it is not a decimal."""
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"\b(\d{3})\.(\d{3})\.(\d{4})\b", r"\1-\2-\3", text)


def digits_of(figure: Figure) -> str:
    """Empty for what is plainly something else, such as a date."""
    digits = figure.value_as("digits") if figure.kind not in ("date", "email") else None
    return digits if isinstance(digits, str) else ""


def streets_in(text: str) -> Iterator[tuple[str, int]]:
    """The name of each street that follows a house number, and where its "Street" ends."""
    for figure in (
        find_figures(text, ANY_DAY) if re.search(STREET_KINDS, text, re.IGNORECASE) else ()
    ):
        found = _ADDRESS.match(text, figure.end + 1) if figure.unsaid or digits_of(figure) else None
        if found and not NO_NAME.intersection(found[1].casefold().split()):
            yield found[1], found.end()


def names_in(text: str, asked: str = "") -> Iterator[str]:
    yield from (name for name in _INTRODUCTION.findall(text) if name.casefold() not in NO_NAME)
    if text == text.lower():
        yield from _PLAINLY_NAMED.findall(text)
    question = rf"\b(name|who|{foreign.NAME_QUESTION})\b[^.?!]*\?\s*$|\byour (\w+ )?name\b"
    if re.search(question, asked, re.IGNORECASE):
        brief = len(text.split()) <= 4 and text == text.lower() and not re.search(r"\d", text)
        runs = [text] if brief else re.findall(_NAME, text)
        # A single capitalised word may just be the start of a sentence.
        for run in runs:
            words = [
                w
                for w in re.findall(rf"{WORD}(?:['-]{WORD})?", run)
                if w.casefold().partition("'")[0] not in NO_NAME
            ]
            if words and (len(words) > 1 or len(text.split()) <= 3 or not text.startswith(run)):
                yield " ".join(words)
