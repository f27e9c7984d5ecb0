"""The reader that needs no key: the rules, joined to a classifier for each meaning.

A classifier is fitted to the meaning's examples when it is first needed. It sees a clause's
embedding, its words and word pairs, and what the rules make of it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from datetime import time
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from vamos.language.classifier import Classifier, Features, Sample, Vector
from vamos.language.grammar import Clause, clauses
from vamos.language.meaning import Meaning, others, small_talk
from vamos.language.questions import Stance
from vamos.language.rules import Guess, RuleReader, by_phrases, overlap
from vamos.language.words import AUXILIARIES, stems, words_of
from vamos.spoken.reader import ANY_DAY, find_figures
from vamos.spoken.tokens import wordset

_LABELS: tuple[Stance | None, ...] = (None, "states", "denies")
_ENOUGH_EXAMPLES = 15  # to fit a classifier; a meaning with fewer is matched by likeness
_SURE = 0.8
_SURE_BY_RULE = 0.6
_POSSIBLE = 0.2
_POSSIBLE_BY_RULE = 0.03
_A_LITTLE_ALIKE, _ALIKE = 0.35, 0.5
_EMBEDDING_SCALE = 2.0
_RULE_SCALE = 0.6
_SMALL_TALK_WEIGHT = 0.6
_OTHERS_WEIGHT = 0.15
_NUMBERS = wordset(
    """
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
    thousand
    """
)
_ASIDE = re.compile(r" \([^()]{1,40}\)|,(?: [A-Z][a-z]+\.?){1,2}(?=[,.!?]|$)")
"""Words in brackets, and the name by which the caller is addressed."""
_NAMES = re.compile(
    r"(?: (from|to|in|at|on|with|for|under)"
    r"(?: (?!I\b)[A-Z][\w.]*,?)+(?: \d[\w:,]*)*)+"
)
"""Runs such as "from New York to Seattle on May 17", which would drown out the rest."""
_CODE = ("local", "classifier", "grammar", "phrases", "words", "rules")
"""The modules that a fitted classifier depends on."""


class Encoder(Protocol):
    def encode(self, text: str) -> Vector:
        """The text's embedding."""

    def cached(self, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        """What `make` gives with this encoder, kept for other processes and later runs."""

    def fitted(self, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        """The same for what is made from examples alone, which is kept with the models."""


class LocalReader(RuleReader):
    name = "local"

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._embedding = lru_cache(maxsize=16384)(self._embed)
        self._features = lru_cache(maxsize=8192)(self._describe)
        self._classifier = lru_cache(maxsize=None)(self._load)
        self._guess = lru_cache(maxsize=65536)(self._classify)

    def guess(self, meaning: Meaning, clause: Clause, context: str = "") -> Guess:
        if meaning.literal:
            return super().guess(meaning, clause)
        return self._guess(meaning, clause)

    def likeness(self, meaning: Meaning, text: str) -> float:
        return self._nearest((meaning.definition, *meaning.examples), text)

    def _nearest(self, wordings: Sequence[str], text: str) -> float:
        said = self._embedding(text)
        return round(max((float(said @ self._embedding(each)) for each in wordings), default=0), 3)

    def _classify(self, meaning: Meaning, clause: Clause) -> Guess:
        """Unsure where the margin is thin, or where the rules and the classifier disagree."""
        ruled = by_phrases(meaning, clause)
        if len(meaning.examples) < _ENOUGH_EXAMPLES:
            return self._by_likeness(meaning, clause, ruled)
        found = self._classifier(meaning).probabilities(self._features(clause, ruled))
        chances = dict(zip(_LABELS, found, strict=True))
        second, best = sorted(chances, key=chances.__getitem__)[-2:]
        if clause.asks and not meaning.offered:
            return Guess("raises" if best or ruled else None)
        if ruled in ("states", "denies"):
            chance = chances[ruled]
            if chances[None] < 0.5:  # where they differ on a negation, the rules are mostly right
                other = best if best != ruled else None
                return Guess(ruled, chance < _SURE_BY_RULE, other, found[1])
            return Guess(None, False, ruled if chance >= _POSSIBLE_BY_RULE else None, found[1])
        supposed = not meaning.offered and (ruled or clause.is_conditional or clause.supposes(3))
        if best and (not supposed or chances[best] >= _SURE):
            return Guess(best, bool(supposed) or chances[best] < _SURE, None, found[1])
        second = best or second
        return Guess(ruled, False, second if chances[second] >= _POSSIBLE else None, found[1])

    def _by_likeness(self, meaning: Meaning, clause: Clause, ruled: Stance | None) -> Guess:
        like = self.likeness(meaning, clause.text)
        score = round(like + overlap(meaning, clause.text) / 10, 3)
        against = self._nearest(meaning.contrary, clause.text)
        beside = self._nearest(meaning.near_misses, clause.text)
        if ruled:
            return Guess(ruled, ruled == "states" and max(against, beside) > like, None, score)
        if clause.asks and not meaning.offered:
            return Guess("raises" if score >= _ALIKE else None)
        if against > max(like, beside, _ALIKE):
            return Guess("denies", against < like + 0.1)
        if score < _ALIKE or beside > like:
            possible = score >= _A_LITTLE_ALIKE and beside < like + 0.1
            return Guess(runner_up="states" if possible else None)
        wordings = (meaning.definition, *meaning.examples)
        nearest = max(wordings, key=lambda each: self._nearest([each], clause.text))
        if any(clause.negated) != any(any(each.negated) for each in clauses(nearest)):
            return Guess("denies", True, "states", score)
        if not _figures(nearest) <= _figures(clause.text):
            return Guess(runner_up="states")
        # Likeness cannot tell who does what to whom, so only a repetition is sure.
        is_repeated = stems(nearest) == stems(clause.text)
        return Guess("states", not is_repeated, None, score)

    def _embed(self, text: str) -> Vector:
        vector = self._encoded(text) - self._centre
        return np.asarray(vector / np.linalg.norm(vector), np.float32)

    def _encoded(self, text: str) -> Vector:
        stored = self._encoder.cached([text], lambda: self._encoder.encode(text).tobytes())
        return np.frombuffer(stored, np.float32)

    @cached_property
    def _centre(self) -> Vector:
        """What all of an agent's lines have in common, and so tells none from another."""
        lines = small_talk()

        def mean() -> bytes:
            return bytes(np.mean([self._encoded(line) for line in lines], axis=0).tobytes())

        return np.frombuffer(self._encoder.fitted([lines], mean), np.float32)

    def _describe(self, clause: Clause, ruled: Stance | None) -> Features:
        """`ruled` is the stance that the meaning's phrases give the clause."""
        text, named = _wording(clause.text, clause.asks)
        end = len(clause.words)
        flags = {
            f"rule:{ruled}": True,
            "rule:negated": any(clause.negated),
            "rule:unreal": clause.is_conditional or clause.supposes(end) or clause.foresees(end),
        }
        marks = {name: _RULE_SCALE for name, holds in flags.items() if holds}
        return Features.of(_EMBEDDING_SCALE * self._embedding(text), named | marks)

    def _load(self, meaning: Meaning) -> Classifier:
        taught = list(_examples(meaning))
        key = [
            astuple(meaning)[:-1],
            taught,
            small_talk(),
            [Path(__file__).with_stem(name).read_text("utf-8") for name in _CODE],
        ]
        stored = self._encoder.fitted(key, lambda: self._fit(meaning, taught).to_bytes())
        return Classifier.from_bytes(stored)

    def _fit(self, meaning: Meaning, taught: Sequence[tuple[str, int, float]]) -> Classifier:
        """Of an example with several clauses, a first fit finds the one that carries it."""
        samples, several = [], []
        for text, label, weight in taught:
            parts = clauses(text)
            if weight == _OTHERS_WEIGHT and any(
                by_phrases(meaning, each) in _LABELS[1:] for each in parts
            ):
                continue  # another meaning's example, which may well state this one too
            made = [
                Sample(self._features(each, by_phrases(meaning, each)), label, weight)
                for each in parts
            ]
            if label and len(made) > 1:
                several.append(made)
            else:
                samples += made
        first = Classifier.fit(samples, len(_LABELS))
        samples += [
            max(made, key=lambda each: first.probabilities(each.features)[each.label])
            for made in several
        ]
        return Classifier.fit(samples, len(_LABELS)) if several else first


def _examples(meaning: Meaning) -> Iterator[tuple[str, int, float]]:
    """Each text that the meaning is learnt from, with its label and weight."""
    for label, texts in enumerate((meaning.near_misses, meaning.examples, meaning.contrary)):
        yield from ((text, label, 1) for text in texts)
    own = {*meaning.near_misses, *meaning.examples, *meaning.contrary}
    if not meaning.is_an_act:  # small talk states no meaning, but each line of it is some act
        yield from ((text, 0, _SMALL_TALK_WEIGHT) for text in small_talk() if text not in own)
    yield from ((text, 0, _OTHERS_WEIGHT) for text in others(meaning) if text not in own)


def _figures(text: str) -> set[object]:
    """Each figure's value. A time of day is its hour, so that "six" is "6 pm"."""
    values = (figure.value for figure in find_figures(text, ANY_DAY))
    return {value.hour % 12 if isinstance(value, time) else value for value in values}


@lru_cache(maxsize=64)
def _wording(text: str, asks: bool) -> tuple[str, dict[str, float]]:
    """The text to embed, and the named features. Names, and all figures but zero, look alike."""
    words = words_of(_NAMES.sub(r" \1 5", _ASIDE.sub("", text)))
    negated = Clause(text, 0, 0, words, asks).negated
    plain: list[str] = []
    names = ["bias", f"asks:{asks}", f"words:{min(len(words), 6)}"]
    auxiliary = ""
    for word, is_negated in zip(words, negated, strict=True):
        if word in _NUMBERS or any(map(str.isdigit, word)):
            word = "5" if word.strip("$0.") else "zero"
            if plain[-1:] == [word]:
                continue
        plain.append(word)
        names += [f"not {word}" if is_negated else word, f"{word[:5]}*"]
        if auxiliary:  # "has been ... booked" and "will be ... booked"
            names += [f"{auxiliary} ... {word[-3:]}", f"{auxiliary} ... {word}"]
        if word in AUXILIARIES or word in ("been", "be", "being", "to"):
            auxiliary = word
    marked = ["^", *plain, "$"]
    for size in (2, 3):
        names += [" ".join(marked[at : at + size]) for at in range(len(marked) - size + 1)]
    value = len(names) ** -0.35
    text = " ".join(plain) + ("?" if asks else ".")
    return text, dict.fromkeys(names, value) | {"bias": 1}
