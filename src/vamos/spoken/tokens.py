"""A text as lower-case words, numerals and marks that remember their offsets."""

import re
import unicodedata
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      [1-9]\d{0,2}(?:,\d{3}){1,5}(?!,?\d)(?:\.\d+)?     # 1,214.07
    | (?<!\d\.)\d+\.\d+(?!\.?\d)                        # 214.07, but not 415.775.7644
    | \d+(?:st|nd|rd|th)\b | \d+
    | (?<![\w.])\.\d+
    | (?P<meridiem>[ap]\.\ ?m\b)
    | (?P<oclock>o['"\ ]?\ ?clock\b)
    | [^\W\d_]+(?:'[^\W\d_]+)?
    | (?P<hyphen>(?<=[^\W\d_])-(?=[^\W\d_]))
    | (?P<filler>(?:(?<=and)|(?<=hundred)),\ (?:uh|um|er|erm)\b,?)
    | (?P<bracketed>[\[(](?:at|dot)[\])])               # sam [at] example [dot] com
    | \.{2,} | \n | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN = {"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "–": "-", "−": "-", "＄": "$"}


class Span(NamedTuple):
    """Character offsets: the words are `text[start:end]`."""

    start: int
    end: int


def wordset(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A number followed by one of these counts no noun: "214 by Friday", unlike "214 kWh".
_FUNCTION_WORDS = wordset(
    """a about after ago already also altogether an and are as at because before but by can correct
    could currently did do does due each even exactly for from has have here how i i'll i'm i've if
    in including instead is isn't it it's last left let maybe monthly my next no nor not now o ok
    okay on once only or outstanding over overdue owed owing past per perhaps please plus possibly
    rather remaining remains right scratch shall sharp should since so sorry still than thank thanks
    that that's the then there this though through till to today tomorrow tonight too total uh um
    unless until via wait was wasn't we were what when which while will with without works would
    yes yesterday you you'll you're your actually
    monday tuesday wednesday thursday friday saturday sunday"""
)
_DIGIT_WORDS = wordset("zero one two three four five six seven eight nine")
_FILLERS = wordset("uh um er erm")
_MID_NUMBER = wordset("and hundred thousand point dollars")
_LIKE_DIGITS = {"to": "two", "too": "two", "for": "four", "won": "one", "ate": "eight"}


def plain(text: str) -> str:
    """The text with ASCII digits, quotes and hyphens, character for character."""
    if text.isascii():
        return text
    return "".join(
        str(unicodedata.decimal(char)) if char.isdecimal() else _PLAIN.get(char, char)
        for char in text
    )


class Tokens:
    """Indexing past either end gives "", so that readers can look around freely."""

    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.words: list[str] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        for found in _TOKEN.finditer(self.text):
            word = found.group().lower()
            if found.lastgroup == "hyphen" or word == "*":  # "forty-eight"; Markdown emphasis
                continue
            filler = word in _FILLERS or found.lastgroup == "filler"
            if filler and self.words and self.words[-1] in _MID_NUMBER:
                continue
            if found.lastgroup == "meridiem":
                word = word[0] + "m"
            elif found.lastgroup == "oclock":
                word = "o'clock"
            elif found.lastgroup == "bracketed":
                word = word[1:-1]
            self.words.append(word)
            self.starts.append(found.start())
            self.ends.append(found.end())
        self.count = len(self.words)
        self._mend_homophones()

    def _mend_homophones(self) -> None:
        """Recognisers write "twenty-forth", "seven sense" and "four to eight one"."""
        for at, word in enumerate(self.words):
            before = self[at - 1]
            if word == "forth" and before in ("twenty", "the"):
                self.words[at] = "fourth"
            elif word in ("sense", "scents") and "dollars" in self.before(at, 4)[1:]:
                self.words[at] = "cents"
            elif word in _LIKE_DIGITS and {before, self[at + 1]} <= _DIGIT_WORDS:
                in_a_run = {self[at - 2], self[at + 2]} & _DIGIT_WORDS
                self.words[at] = _LIKE_DIGITS[word] if in_a_run else word

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.count else ""

    def glued(self, at: int) -> bool:
        """Whether the token touches the one before it."""
        return 0 < at < self.count and self.starts[at] == self.ends[at - 1]

    def skip(self, at: int, *optional: str) -> int:
        """Step over each of the optional words that is there, in order."""
        for word in optional:
            at += self[at] == word
        return at

    def says(self, at: int, phrase: str) -> bool:
        words = phrase.split()
        return at >= 0 and self.words[at : at + len(words)] == words

    def before(self, at: int, count: int) -> list[str]:
        """Up to `count` tokens before `at`, nearest first."""
        return self.words[max(0, at - count) : at][::-1]

    def is_noun(self, at: int) -> bool:
        """Whether the token could be what a number before it counts."""
        word = self[at]
        return word == "%" or (word[:1].isalpha() and word not in _FUNCTION_WORDS)
