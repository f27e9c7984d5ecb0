"""A caller's facts: what kind each is, how to say it, and whether a text states it."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from vamos.callers.addresses import names_the_house
from vamos.language import cues
from vamos.language.topics import Topic, topic_of
from vamos.language.words import MARKS, digits_in, words_of
from vamos.spec.caller import Brief, Fact, FactKind, Request
from vamos.spoken import KINDS, Figure, Kind, Value, find_figures, parse_value, to_text

_SHAPES: dict[FactKind, str] = {
    "date": r"\d{4}-\d\d-\d\d",
    "time": r"\d\d?:\d\d ?([ap]m)?|\d\d? ?[ap]m",
    "email": r"\S+@\S+\.\w+",
    "money": r"\$[\d,.]+|\d+\.\d\d",
    "yes_no": r"yes|no|true|false",
}
_SHORT_FOR = {"dr": "doctor", "st": "street", "ave": "avenue", "rd": "road", "mt": "mount"}
_WHICH_CARD = ("new", "old", "other", "second")
_DIGIT_RUN = re.compile(r"(?<![$\d.,])\d(?:[ ,-]*\d)+")


@dataclass(frozen=True)
class Known:
    """A fact, with what can be told from its name and value."""

    name: str
    fact: Fact
    owner: str | None
    """The request that it belongs to, if it does not hold throughout the call."""
    label: str
    kind: FactKind
    topic: Topic | None

    @property
    def key(self) -> tuple[str | None, str]:
        return self.owner, self.name

    @property
    def identifies(self) -> bool:
        return self.topic is not None and self.topic.identifies

    def on(self, *topics: str) -> bool:
        return self.topic is not None and self.topic.id in topics

    def figure(self, value: str) -> tuple[Kind, Value] | None:
        return _figure(self.kind, value)

    def written(self, value: str, today: date) -> str:
        """As a person would type it, which the synthesiser reads as a person would say it."""
        figure = self.figure(value)
        if not figure or self.kind in ("digits", "email"):
            return value
        distant = isinstance(figure[1], date) and abs((figure[1] - today).days) > 180
        return to_text(*figure, with_year=distant)

    def sentence(self, written: str, variant: int) -> str:
        if self.fact.say:
            return self.fact.say[variant % len(self.fact.say)].replace("{value}", written)
        if self.kind == "yes_no":
            return "Yes." if written.lower() in ("yes", "true") else "No."
        topic = self.topic
        fits = topic and (topic.kind in (None, self.kind) or topic.identifies)
        counts = self.kind == "text" and topic and topic.kind == "number"
        phrase = self.on("card", "duration") or cues.has("wh_first", self.label) or counts
        if phrase and self.kind not in ("digits", "number"):
            return f"{written[0].upper()}{written[1:].rstrip('.')}."
        template = topic.sentence if topic and fits else "The {label} is {value}."
        if self.on("date", "time", "place") and (variant or " " in self.label):
            template = "The {label} is {value}."
        if self.on("card") and (which := self.label.split()[0]) in _WHICH_CARD:
            template = f"The {which} card ends in {{value}}."
        unit = self.unit.removesuffix("s") if written == "1" else self.unit
        text = template.format(label=self.label, value=written.rstrip("."), unit=unit)
        return (text[0].upper() + text[1:]).replace(" 1 people", " 1 person")

    @property
    def unit(self) -> str:
        """What it counts."""
        if own := next((word for word in self.label.split() if self.counts(word)), None):
            return own
        return (
            "people" if self.on("party") else "days" if self.on("days") else self.label.split()[-1]
        )

    def counts(self, word: str) -> bool:
        """Whether the word is a unit of its topic."""
        return self.topic is not None and not {word, word[:-1]}.isdisjoint(self.topic.units)

    def is_in(self, text: str, value: str, today: date) -> bool:
        if figure := self.figure(value):
            runs = _DIGIT_RUN.findall(text) if self.kind == "digits" else ()
            figures = list(find_figures(text, today))
            if any(each.unsaid == "year" for each in figures):
                # After "March 13th", "that Friday" stands for no other Friday.
                figures = [each for each in figures if each.unsaid != "week"]
            return any(digits_in(run) == figure[1] for run in runs) or any(
                matches(each, *figure) for each in figures
            )
        if self.on("address") and names_the_house(text, value):
            return True
        if value.lower().startswith("my ") and value.count(" ") > 1:
            value = value[len("my ") :]  # the agent says "your"
        return (self.kind != "yes_no" and f" {_words(value)} " in f" {_words(text)} ") or (
            len(value) > 4 and _words(value).replace(" ", "") in _words(text).replace(" ", "")
        )


def known_in(brief: Brief, request: Request) -> list[Known]:
    """The request's own facts, then those that hold throughout."""
    own = [_know(name, fact, request.id) for name, fact in request.facts.items()]
    shared = (item for item in brief.facts.items() if item[0] not in request.facts)
    return own + [_know(name, fact, None) for name, fact in shared]


def matches(figure: Figure, kind: Kind, value: Value) -> bool:
    """As a listener would take it: "Friday" is near enough any Friday, "the 3rd" any 3rd."""
    if isinstance(value, date) and isinstance(figure.value, date):
        if figure.unsaid == "week" and figure.value.weekday() == value.weekday():
            return True
        if figure.unsaid == "month" and figure.value.day == value.day:
            return True
    return figure.matches(kind, value)


def _words(text: str) -> str:
    return " ".join(_SHORT_FOR.get(word, word) for word in words_of(text) if word not in MARKS)


@lru_cache(maxsize=4096)
def _figure(kind: FactKind, value: str) -> tuple[Kind, Value] | None:
    if kind not in KINDS:
        return None
    try:
        return kind, parse_value(kind, value)
    except ValueError:
        return None  # such as "tomorrow", which is then just words


def _know(name: str, fact: Fact, owner: str | None) -> Known:
    label, topic, kind = _describe(name, fact.value)
    return Known(name, fact, owner, label, fact.kind or kind, topic)


@lru_cache(maxsize=4096)
def _describe(name: str, value: str) -> tuple[str, Topic | None, FactKind]:
    label = " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", name).lower().split()) or name
    topic = topic_of(label)
    for kind, shape in _SHAPES.items():
        if re.fullmatch(shape, value, re.IGNORECASE):
            by_shape = {"money": "amount"}.get(kind, kind)
            if kind == "yes_no":
                return label, None, kind
            keeps = topic and (topic.kind in (None, kind) or topic.identifies)
            return label, topic if keeps else topic_of(by_shape), kind
    if not re.fullmatch(r"[\d\s()+-]+", value):
        return label, topic, "name" if topic and topic.kind == "name" else "text"
    if topic and topic.kind in ("money", "number", "digits"):
        return label, topic, topic.kind
    return label, topic, "number" if re.fullmatch(r"0|[1-9]\d{0,2}", value) else "digits"
