"""Replaces each personal detail with the same invented value wherever it appears."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count
from typing import Any

from jellyfish import metaphone

from vamos.capture.foreign import folded
from vamos.capture.pii import STREET_KINDS, WORD, Pii, digits_of, undotted
from vamos.seeds import Seeds
from vamos.spoken import Figure, find_figures, to_text, to_words
from vamos.spoken.reader import ANY_DAY

_FIRST = "Avery Casey Quinn Harper Emery Parker Jesse Francis Leslie Sidney Terry Cameron Dale Noel"
_LAST = "Fletcher Dawson Lambert Porter Griffin Sutton Vargas Holland Newman Gibson Webster Ramos"
_STREETS = "Aspen Birch Cedar Juniper Laurel Poplar Orchard Meadow Harbor Summit Prospect Spruce"
_TOWNS = "Fairview Riverside Springfield Greenville Franklin Clinton Georgetown Salem Madison Dover"
_ALSO_WORDS = frozenset(
    [
        "bill",
        "will",
        "may",
        "june",
        "april",
        "august",
        "mark",
        "pat",
        "drew",
        "rose",
        "grace",
        "hope",
        "joy",
        "king",
        "young",
        "hill",
        "long",
        "day",
        "price",
        "cash",
        "case",
        "page",
        "park",
        "brown",
        "white",
        "green",
        "black",
        "rich",
        "chase",
        "sue",
        "rob",
        "art",
        "best",
        "good",
        "love",
    ]
)
_STRUCTURE = frozenset(
    [
        "tool",
        "call",
        "table",
        "domain",
        "persona",
        "kind",
        "meaning",
        "category",
        "allowed",
        "may_change",
        "ignore",
        "metric",
        "share",
        "type",
        "act",
        "by",
        "outcome",
        "within",
        "tools",
        "writes",
        "stage",
        "owner",
        "source",
        "hearing",
        "clock",
        "today",
    ]
)
"""Keys whose text names a part of the harness or the domain."""
_QUANTITY = re.compile(
    r"cents|amount|total|price|balance|kwh|year|count|read|limit|money|_s$|^(t|end|min|max)$"
)
_TYPED_RUN = re.compile(r"(?<![\d$])(?<!\d\.)\d+(?:[ ,()-]{1,3}\d+)*")
_MOST_GROUPS = 24


class Pseudonymizer:
    def __init__(self, personal: Pii, seeds: Seeds, taken: str, public: str = "") -> None:
        """No replacement is a word in `taken`. Anything in the business's `public` text is kept."""
        self._seeds, self._taken = seeds, set(re.findall(WORD, taken.casefold()))
        self._public = {str(f.value_as("digits") or f.value) for f in find_figures(public, ANY_DAY)}
        first, last = self._pool(_FIRST), self._pool(_LAST)
        self._names = {n: next(last if surname else first) for n, surname in personal.names.items()}
        self._by_sound = {
            metaphone(name): new for name, new in self._names.items() if len(name) > 3
        }
        self._streets = dict(zip(personal.streets, self._pool(_STREETS), strict=False))
        self._towns = dict(zip(filter(None, personal.towns), self._pool(_TOWNS), strict=False))
        self._births = {
            day: day - timedelta(days=seeds.random("birth", str(day)).randint(20, 200))
            for day in personal.births
            if day.year > 1
        }
        self._unread_births = {
            words: (date(1950, 1, 1) + timedelta(seeds.random("birth", words).randrange(15_000)))
            for words in sorted(personal.unread_births, key=len, reverse=True)
        }
        self._numbers = sorted(personal.numbers.keys() - self._public, key=lambda n: (-len(n), n))
        self._emails: dict[str, str] = {}
        self._mailboxes = (f"{name.lower()}@example.org" for name in self._pool(_LAST))
        # An integer column would lose a new leading zero.
        self._salt = min(range(40), key=self._new_leading_zeros)

    @property
    def counts(self) -> dict[str, int]:
        return {
            "name": len(self._names),
            "number": len(self._numbers),
            "street": len(self._streets),
            "town": len(self._towns),
            "e-mail": len(self._emails),
            "birth date": len(self._births) + len(self._unread_births),
        }

    @property
    def stand_ins(self) -> set[str]:
        return {*self._names.values(), *self._streets.values(), *self._towns.values()}

    def data(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            named = self.text if key in ("solution", "checks") else str
            return {named(name): self.data(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self.data(item, key) for item in value]
        if key in _STRUCTURE or isinstance(value, bool):
            return value
        if _QUANTITY.search(key) and re.fullmatch(r"[\d.]+", str(value)) and "account" not in key:
            return value
        if isinstance(value, int):
            return int(self._typed(str(value)))
        return self.text(value) if isinstance(value, str) else value

    def text(self, text: str) -> str:
        pieces, at, text = [], 0, undotted(text)
        for words, day in self._unread_births.items():
            text = text.replace(words, day.isoformat())
        for figure in find_figures(text, ANY_DAY):
            if (new := self._figure(figure, text)) is not None:
                pieces += [self._typed(text[at : figure.start]), new]
                at = figure.end
        return self._words("".join([*pieces, self._typed(text[at:])]))

    def _figure(self, figure: Figure, text: str) -> str | None:
        """Returning None leaves the figure to the search for typed numbers."""
        in_words = not re.search(r"[\d@]", figure.text)
        if figure.kind == "email" and (address := str(figure.value)) not in self._public:
            new = self._emails.get(address) or self._emails.setdefault(
                address, next(self._mailboxes)
            )
            return new if "@" in figure.text else to_words("email", new)
        if isinstance(figure.value, date):
            birth = self._births.get(figure.value)
            if birth is None or figure.text == figure.value.isoformat():
                return birth.isoformat() if birth else figure.text
            return to_text("date", birth, with_year=True)
        following = text[figure.end :].casefold()
        if any(re.match(rf" {re.escape(street)}\b", following) for street in self._streets):
            house = digits_of(figure) or str(figure.value)
            return str(self._seeds.random("house", house).randint(11, 980))
        if not (digits := digits_of(figure)):
            return figure.text if figure.kind in ("money", "time") else None
        if in_words or re.search("[a-z]", figure.text, re.IGNORECASE):
            new = self._known(digits) or self._within(digits)
            return figure.text if new == digits else to_words("digits", new)
        return None

    def _typed(self, text: str) -> str:
        return _TYPED_RUN.sub(lambda run: self._groups(run[0]), text)

    def _groups(self, run: str) -> str:
        """Replaces the longest stretches of groups that make a known number, keeping the layout."""
        groups, digits, start = re.findall(r"\d+", run), "", 0
        while start < len(groups):
            stops = range(min(len(groups), start + _MOST_GROUPS), start, -1)
            found = ((stop, self._known("".join(groups[start:stop]))) for stop in stops)
            start, new = next((f for f in found if f[1]), (start + 1, self._within(groups[start])))
            digits += new or ""
        fresh = iter(digits)
        return re.sub(r"\d", lambda _: next(fresh), run)

    def _known(self, digits: str) -> str | None:
        """The stand-in for a known number, or for its end or its start."""
        ends = [n for n in self._numbers if n.endswith(digits) and (len(digits) > 3 or n == digits)]
        starts = [n for n in self._numbers if n.startswith(digits) and len(digits) > 3]
        if starts and (not ends or ends == [digits]):
            return self._shifted(starts[0], self._salt)[: len(digits)]
        return self._shifted(digits, self._salt) if ends else None

    def _within(self, digits: str) -> str:
        for number in self._numbers:
            if len(number) > 4 and number in digits:
                return (self._known(number) or number).join(map(self._within, digits.split(number)))
        return digits

    def _shifted(self, digits: str, salt: int) -> str:
        """Shifts each digit by a step derived from the later ones, so equal endings stay equal."""
        steps = (1 + self._seeds.seed(salt, digits[at + 1 :]) % 9 for at in range(len(digits)))
        return "".join(
            str((int(digit) + step) % 10) for digit, step in zip(digits, steps, strict=True)
        )

    def _new_leading_zeros(self, salt: int) -> int:
        return sum(n[0] != "0" and self._shifted(n, salt)[0] == "0" for n in self._numbers)

    def _words(self, text: str) -> str:
        for street, new in self._streets.items():
            name = re.escape(street)
            after_number, before_kind = rf"(?<=\d ){name}\b", rf"\b{name}(?= (?:{STREET_KINDS})\b)"
            text = re.sub(f"{after_number}|{before_kind}|^{name}$", new, text, flags=re.IGNORECASE)
        for town, new in self._towns.items():
            text = re.sub(rf"\b{re.escape(town)}\b", new, text)
            text = re.sub(rf"(?:(?<=, )|(?<=\bin )){re.escape(town.lower())}\b", new, text)
        for name, new in self._names.items():
            spelt = rf"\b{'[-., ]{1,2}'.join(map(re.escape, name))}\b"
            text = re.sub(spelt, "-".join(new.upper()), text, flags=re.IGNORECASE)
        return re.sub(WORD, self._name, text)

    def _name(self, found: re.Match[str]) -> str:
        word, text = found[0], found.string
        before, after = text[: found.start()], text[found.end() :]
        opens = not re.search(r"[\w,] $", before)
        new = self._names.get(folded(word))
        if new is None and word.istitle() and not opens and word not in self.stand_ins:
            new = self._by_sound.get(metaphone(word))  # as STT spelt it
        if new and word.casefold() in _ALSO_WORDS and " " in text:
            beside = re.findall(WORD, before[-30:])[-1:] + re.findall(WORD, after[:30])[:1]
            named = any(folded(other) in self._names for other in beside)
            if not named and (word.islower() or re.match(r" (I|you|\d)", after)):
                return word
        if new is None or word in self._streets.values():
            return word
        return new.lower() if word.islower() else new.upper() if word.isupper() else new

    def _pool(self, words: str) -> Iterator[str]:
        """Yields unused stand-ins, and longer ones when those run out: Dawsonen, Dawsonin, ..."""
        shuffled = self._seeds.random(words).sample(words.split(), len(words.split()))
        for lap in count():
            ending = "".join("aeiou"[int(d) % 5] + "nr"[int(d) // 5] for d in str(lap)) * bool(lap)
            yield from (w + ending for w in shuffled if (w + ending).casefold() not in self._taken)
