"""What the scripted caller has said of its facts, and how it says each one next."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from vamos.callers.facts import Known
from vamos.callers.mishearing import sounds_within
from vamos.spec.caller import SLOT

Key = tuple[str | None, str]


@dataclass
class Words:
    """An utterance in the making."""

    sentences: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)


@dataclass
class Memory:
    today: date
    known: list[Known]
    """The facts in force for the request in hand."""
    values: dict[Key, str] = field(default_factory=dict)
    """The fallbacks that have taken over."""
    told: set[Key] = field(default_factory=set)
    times_told: Counter[Key] = field(default_factory=Counter)
    """During the request in hand."""
    to_retract: list[Known] = field(default_factory=list)
    """Facts given as they were `at_first`."""
    by_ear: bool = False
    """The agent's words come from our own recogniser, which may have misheard them."""

    def copy(self) -> "Memory":
        return replace(
            self,
            values=dict(self.values),
            told=set(self.told),
            times_told=self.times_told.copy(),
            to_retract=list(self.to_retract),
        )

    def value(self, known: Known) -> str:
        return self.values.get(known.key, known.fact.value)

    def is_in(self, known: Known, text: str) -> bool:
        return known.is_in(text, self.value(known), self.today)

    def hears(self, phrase: str, text: str) -> bool:
        return phrase.lower() in text or (self.by_ear and sounds_within(phrase, text))

    def fallback_in(self, known: Known, text: str) -> bool:
        untried = (value for value in known.fact.fallback if value != self.value(known))
        return any(known.is_in(text, value, self.today) for value in untried)

    def fall_back(self, known: Known, offered_in: str) -> bool:
        """Moves on to a later value, preferring one that the agent has just offered."""
        values = [known.fact.value, *known.fact.fallback]
        left = values[values.index(self.value(known)) + 1 :]
        if left:
            offered = (value for value in left if known.is_in(offered_in, value, self.today))
            self.values[known.key] = next(offered, left[0])
            self.times_told[known.key] = 0
        return bool(left)

    def tell(self, known: Known, words: Words, *, spell: bool = False, terse: bool = False) -> None:
        """Adds a sentence that gives the fact, put differently each time."""
        times, vague = self.times_told[known.key], self._is_vague(known)
        written = self._use(known, words)
        if times and known.kind == "digits":
            written = digit_by_digit(written)
        brief = (terse and not times and not known.fact.say) or (vague and not known.fact.say)
        if brief and known.kind not in ("yes_no", "number"):
            words.sentences.append(f"{written[0].upper()}{written[1:].rstrip('.')}.")
        else:
            words.sentences.append(known.sentence(written, times))
        if known.kind in ("name", "text") and (spell or (times > 1 and known.kind == "name")):
            words.sentences.append(_spelling(written))

    def tell_part(self, known: Known, part: str, words: Words, *, spell: bool) -> None:
        """Gives the `first` or the `last` of a name's words."""
        name = self.value(known).split()[0 if part == "first" else -1]
        self._note(known, name, words)
        words.sentences.append(f"My {part} name is {name}.")
        words.sentences += [_spelling(name)] * spell

    def quote(self, line: str, words: Words) -> None:
        """Adds an author's line, noting the facts in its slots and in its own words."""
        by_name = {known.name: known for known in self.known}
        for known in self.known:
            relevant = known.owner or known.kind != "number"
            if relevant and known.is_in(SLOT.sub("", line), self.value(known), self.today):
                self._note(known, self.value(known), words)
        words.sentences.append(SLOT.sub(lambda slot: self._use(by_name[slot[1]], words), line))

    def _is_vague(self, known: Known) -> bool:
        return bool(known.fact.vague) and known.key not in self.told

    def _use(self, known: Known, words: Words) -> str:
        value = self.value(known)
        if known.fact.vague and self._is_vague(known):
            self._note(known, value, words)
            self.times_told[known.key] = 0  # being asked what it meant is no repetition
            words.tags.append("vague")
            return known.fact.vague
        if known.fact.at_first and known.key not in self.told:
            value = known.fact.at_first
            self.to_retract.append(known)
        self._note(known, value, words)
        return known.written(value, self.today)

    def _note(self, known: Known, value: str, words: Words) -> None:
        words.facts[known.name] = value
        self.told.add(known.key)
        self.times_told[known.key] += 1


def _spelling(text: str) -> str:
    letters = ("-".join(word.upper()) for word in re.findall(r"[^\W_]+", text))
    return f"That's {', '.join(letters)}."


def digit_by_digit(digits: str) -> str:
    """Writes "4821-39" as "4 8 2 1 - 3 9", which is read with a pause after each digit."""
    return " ".join(each for each in digits if each in "0123456789-")
