"""A persona's habits of speech, laid over whatever words the caller has chosen."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random

from vamos.call.caller_line import Utterance
from vamos.callers.scripted.memory import digit_by_digit
from vamos.callers.tts import PAUSE
from vamos.language import cues, sentences, words_of
from vamos.spec.channel import Channel
from vamos.spec.persona import Behaviours
from vamos.spoken import Figure, find_figures, to_text
from vamos.spoken.tokens import wordset

_FILLERS = ("Um,", "Uh,", "Well, um,", "So, uh,")
_CODE = re.compile(r"\d[\d-]{3,}(?<!-\d\d)")  # digits, but no date
_ASSENT = wordset(
    "yes yeah yep sure okay please go ahead do it that is right correct fine just quickly obviously"
    " oh i think so with thanks thank you for let us sounds good great works ,"
)


def tagged(utterance: Utterance, *tags: str) -> Utterance:
    return replace(utterance, tags=(*utterance.tags, *tags))


class Habits:
    def __init__(self, behaviours: Behaviours, channel: Channel, today: date, rng: Random) -> None:
        self._rates, self._channel, self._today, self._rng = behaviours, channel, today, rng

    def stays_silent(self) -> bool:
        return self._happens(self._rates.silence)

    def trails_off(self, utterance: Utterance) -> Utterance | None:
        """The start of a request, to be left hanging before the whole of it is said."""
        if utterance.act != "request" or utterance.tags or not self._happens(self._rates.trail_off):
            return None
        cut = self._gap(utterance.text, 3)
        if not cut:
            return None
        return Utterance(
            f"{utterance.text[:cut]}...", "answer", utterance.request, tags=("trail_off",)
        )

    def colour(self, utterance: Utterance, heard: str) -> Utterance:
        """Changes how a line sounds, never what it says.

        Someone who has to repeat or correct themselves takes care, so those lines stay plain.
        """
        if utterance.keys:
            return utterance
        rates, text = self._rates, utterance.text
        keyed = self._keyed(utterance)
        if keyed and cues.has("keypad", heard):
            return keyed
        if {"repeat", "correction"} & set(utterance.tags) or utterance.act == "goodbye":
            return utterance
        agrees = utterance.act == "yes" and not utterance.facts
        if agrees and self._happens(rates.bare_yes) and _ASSENT.issuperset(words_of(text)):
            return _reworded(utterance, "Yes.", "bare_yes")
        numbers = [v for v in utterance.facts.values() if _CODE.fullmatch(v) and v in text]
        if numbers and keyed and self._happens(rates.keypad):
            return keyed
        if numbers and self._happens(rates.digit_by_digit):
            for number in numbers:
                text = text.replace(number, digit_by_digit(number))
            return _reworded(utterance, text, "digit_by_digit")
        fluent = not ("..." in text or cues.has("disfluency", text))
        slips = bool(utterance.facts) and self._happens(rates.change_of_mind)
        if slips and fluent and (slip := self._slip(text)):
            return _reworded(utterance, slip, "change_of_mind")
        for tag, chance in ("cough", self._channel.cough_in_speech), ("pause", rates.pause):
            if self._happens(chance) and (cut := self._gap(text, len(text.split()) // 2)):
                return _reworded(utterance, f"{text[:cut]}{PAUSE}{text[cut + 1 :]}", tag)
        if self._happens(rates.restart) and fluent and (cut := self._gap(text, 2)):
            return _reworded(utterance, f"{text[:cut]}, sorry. {text}", "restart")
        if self._happens(rates.filler) and fluent:
            rest = text[0].lower() + text[1:] if cues.has("common_opening", text) else text
            return _reworded(utterance, f"{self._rng.choice(_FILLERS)} {rest}", "filler")
        return utterance

    def _keyed(self, utterance: Utterance) -> Utterance | None:
        """The same answer on the keypad, if it is one number and the line carries tones."""
        value = " ".join(utterance.facts.values())
        if not (self._channel.audio and utterance.act == "answer" and _CODE.fullmatch(value)):
            return None
        if utterance.also or "?" in utterance.text or len(sentences(utterance.text)) > 2:
            return None  # keys could not carry the rest
        return replace(_reworded(utterance, "", "keypad"), keys=value.replace("-", ""))

    def _happens(self, chance: float) -> bool:
        return chance > 0 and self._rng.random() < chance

    def _gap(self, text: str, after_words: int) -> int | None:
        """The last space within so many words that splits neither a figure nor two clauses."""
        figures = find_figures(text, self._today)
        spaces = [at for at, each in enumerate(text) if each == " "][:-1][:after_words]
        free = (
            at
            for at in reversed(spaces[1:])
            if text[at - 1].isalpha() and not any(f.start < at < f.end for f in figures)
        )
        return next(free, None)

    def _slip(self, text: str) -> str | None:
        """The text with another day, time or count put first, and taken back."""
        for figure in find_figures(text, self._today):
            if other := _next_to(figure):
                return f"{text[: figure.start]}{other}, no, sorry, make that {text[figure.start :]}"
        return None


def _next_to(figure: Figure) -> str | None:
    value = figure.value
    if isinstance(value, date) and figure.unsaid == "year":
        return to_text("date", value + timedelta(days=1))
    if isinstance(value, time):
        return to_text("time", (datetime.combine(date.min, value) + timedelta(hours=1)).time())
    if figure.kind == "number" and isinstance(value, int) and figure.text.isdigit():
        return str(value + 1)
    return None


def _reworded(utterance: Utterance, text: str, tag: str) -> Utterance:
    return tagged(replace(utterance, text=text), tag)
