"""Plain English, as far as code can read it: clauses, questions, denials and authors' phrases."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from vamos.spoken import sentences

_REWRITES = [
    (re.compile(pattern), spelt)
    for pattern, spelt in (
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|could|would|should|need)n'?t\b", r"\1 not"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'m\b", " am"),
        (r"'d\b", " would"),
        (r"'s (?=been\b|gone\b)", " has "),
        (r"\b(it|that|there|here|what|\w+thing)'s\b", r"\1 is"),
        (r"'s (?=not\b|now\b|overdue|past\b|still\b|all\b|on\b)", " is "),
        (
            r"'s (?=(?:\w{3,}ed|frozen|paid|active|set)\b(?! (?:bill|amount|balance|charge)))",
            " is ",
        ),
        (r"\binstalment", "installment"),
        (r"\bcanceled\b", "cancelled"),
        (r"\be-mail", "email"),
        (r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])|[*_\"`#]", " "),
        (r"\bpas(?:t|s|sed) (?:(?:the|its|their|your) )?due\b", "past due"),
        (r"\b([ap])\.m\.(?=,| [a-z])|\b(mr|mrs|ms|dr|st|jan|feb|aug|sept?|oct|nov|dec)\.", r"\1\2"),
        (r"\bnot (?:look|seem|appear) (?:like|that|as if|as though)\b", "not"),
        (r"[^\S\n]+", " "),
    )
]
_EMOJI = re.compile(r"[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]")
_ARROW = re.compile(r"(?<!\S)(\$?\d\S*)( [a-z]+)? ?\u2192 ?")
_SUBJECT = r"(?:i|we|you|it|that|this|there|they|your|the|nothing|none|no|everything)"
_AUXILIARY = r"(?:is|are|was|were|has|have|had|do|does|did|can|could|will|would|shall|should|may)"
_HAS_A_VERB = re.compile(rf"\b{_AUXILIARY}\b")
_SENTENCE = re.compile(r".+?(?:[.?!]+(?=\s|$)|$)", re.MULTILINE)
_BREAK = re.compile(
    rf""",(?!\d{{3}}|\ \d{{4}}|\ (?:versus|vs|compared|instead|rather|(?:up|down)\ from))
    |;|:(?!\d)|\s-+\s|[\u2013\u2014()]|(?<!\bof)\s(?=which\ (?:is|means)\b)
    |\s(?=(?:but|however|although|though|since\ {_SUBJECT}|whereas|except|while)\b)
    |(?<!\bnot)\s(?=because\b)
    |\s(?=(?:and|so)\ (?:{_SUBJECT}\b|{_AUXILIARY}\b|\$))
    |\s(?=(?:would\ you\ like|do\ you\ want|is\ there\ anything|anything\ else\ i|shall\ i)\b)""",
    re.VERBOSE,
)
_OPENER = r"(?:(?:and|so|but|or|now|okay|well|also) )*"
_INVERTED = re.compile(rf"{_OPENER}{_AUXILIARY} (?:i|we|you|it|there|they|any\w*)\b")
_MAY_ASK = re.compile(rf"{_OPENER}(?:{_AUXILIARY}|what|which|when|how|why|who)\b")
_TAG = re.compile(r"(?:is that |am i )?(?:right|correct)|yes|no|you (?:said|mean)")
_PREDICATE = re.compile(r"(?:is|are|was|were|has|have) (?!i\b|we\b|you\b|it\b|there\b|that\b)")
_NOT_DENIALS = re.compile(
    rf"""^{_OPENER}no\ (?={_SUBJECT}\b)|\bno\ (?:problem|worries)|\bnot\ (?:only|just|to\ worry)
    |\bdo\ not\ worry|\bnot\ (?:yet\ |been\ )*paid\b|\bat\ no\ \w+|\bwith\ no\ \w+""",
    re.VERBOSE,
)
_DENIAL = re.compile(
    r"\b(?:not|no|never|none|nothing|neither|nor|zero|unable)\b|\$0(?:\.00)?(?!\S)"
)
_BEYOND_A_DENIAL = re.compile(r".*\b(?:until|except|other than|apart from|due to|because of) ")
_NIL_AFTER = re.compile(
    r"(?: (?:amount|balance|total|bills?|on \w+ account|is|are|of|at|stands|currently|now))*"
    r" (?:zero\b|none\b|nothing\b|\$?0(?:\.00)?(?![\d.]| dollars and))"
)
_DEFINITE = re.compile(r"\b(?:the|your|this|those|these|of that|on that) (?:(?!not?\b)\w+ )?$")
_UNASSERTED = re.compile(
    r"""\b(?:if|whether|unless|in\ case|not\ sure|not\ know|maybe|perhaps|wondering|either
    |doubt|no(?:body|\ one)\ sa\w+|(?:important|required|essential)\ that
    |as\ (?:for|to)|regarding|in\ terms\ of|(?:checked|looked)\ for|appl(?:y|ies)\ to(?=\ $)
    |letting\ me\ know|make\ sure|no\ idea|possibl[ey]\ that|possibly|for\ example
    |(?:^|\b(?:so|and|understand|hear|know|that)\ )you\ (?:(?:are|were|had|just)\ )?
        (?:ask|said|say|mention|want|think|believe|would\ like)\w*
    |(?:to|me|will|us)\ (?:\w+\ )?(?:check|look|see\ (?:what|how|which)|find\ out)
    |not\ (?:tell|say|confirm|disclose|share|discuss))\b""",
    re.VERBOSE,
)
_UNABLE = re.compile(r"\b(?:(?:can|could) not|(?:unable|not (?:be )?able) to) (?!see\b|find\b)")
_UNREAL = re.compile(
    r"""\b(?:could(?!\ not\ (?:see|find))|might|(?:may|should)\ (?:be|have|not)
    |can(?!\ (?:not\ )?(?:see|find|confirm|tell))|(?:unable|able)\ to(?!\ (?:see|find|confirm))
    |(?:almost|nearly)(?=\ $)|about\ to
    |becomes?|avoid|(?:before|when|until)\ (?:it|you|your|the|they|a)|once|as\ soon\ as|needs?\ to
    |as\ long\ as|while\ (?:it|the\ card|your\ card)|(?:\w+ing\ (?:\w+\ ){1,3}|protection\ )means
    |(?<!appears\ )(?<!seems\ )to\ (?:be|get|keep|make|bring|stay))\b""",
    re.VERBOSE,
)
_GOOD_NEWS = re.compile(r"\b(?:(?:was|were|been) able to|(?:pleased|happy|glad) to \w+)")
_GOES_ON = re.compile(r"\b(?:(?:will|must|has to|have to) (?:stay|remain)|their) $")
"""Takes for granted that it is so now: "it will stay frozen", "their frozen card"."""
_FUTURE = re.compile(r"\b(?:will|would|going to)\b(?! see| notice| be (?:glad|happy|pleased) to)")
_LIST_OPENS = re.compile(r"\b(?:(?:help|assist)(?: you)? with|such as|things like)\b")
_CONDITION = re.compile(
    r"\b(?:if|once|as soon as|(?:after|when) (?:you|i|we|a)|what (?:will )?happens?"
    r"|how it works)\b"
)
_LATER = re.compile(r"(?:right )?(?:after|as soon as|the moment) (?:it|that|the \w+|your \w+) is\b")
_IN_GENERAL = re.compile(
    r"\b(?:sometimes|usually|generally|typically|in general)\b"
    r"|^(?:overdue|past due|late|frozen|cancelled) \w+s (?:can|may|incur|lead|are subject)\b"
)
_OF_AN_AMOUNT = re.compile(r".*(?:\d|dollars|cents) that (?=is |are )")
CORRECTION = re.compile(
    r"\b(?:actually|correction|i mean|i meant|misspoke|misread|my (?:mistake|error|bad|apologies)"
    r"|i was (?:wrong|mistaken)|scratch that|you are right|apologi[sz]e for the"
    r" (?:confusion|mistake|error)|take that back|should have said|sorry,? (?:it|that) is"
    r"|(?:let me|to) correct(?: myself| that)?|the (?:correct|right|actual)(?= \w+ is))\b"
)
"""Words by which a speaker takes back what went before."""


@dataclass(frozen=True)
class Clause:
    text: str
    """In the form that `plain` gives."""
    sentence: str
    asks: bool

    def denies(self, start: int, end: int) -> bool:
        """Whether the clause denies the words in this span."""
        if _NIL_AFTER.match(self.text, end):
            return True
        before = _BEYOND_A_DENIAL.sub("", self.text[:start])
        # "I can't extend the overdue bill" denies the extension, not that the bill is overdue.
        if _DEFINITE.search(before) and self.text[end:].strip():
            return False
        return bool(_DENIAL.search(_NOT_DENIALS.sub("", _UNABLE.sub("", before))))

    def is_impossible(self, start: int) -> bool:
        """Whether what begins at `start` is something that the speaker cannot do."""
        return bool(_UNABLE.search(self.text[:start]))

    @property
    def is_conditional(self) -> bool:
        """Whether an `if` earlier in its sentence governs it."""
        return bool(_CONDITION.search(self.sentence.partition(self.text)[0]))

    def asserts(self, start: int) -> bool:
        """Whether what begins at `start` is the speaker's own word: no question, echo or `if`."""
        return not self.asks and not _UNASSERTED.search(self.text[:start])

    def is_unreal(self, start: int, *, or_future: bool = True) -> bool:
        """Whether what begins at `start` is only something that might, or will, be."""
        if _IN_GENERAL.search(self.text) or _LATER.match(self.text):
            return True
        if _GOES_ON.search(self.text, 0, start):
            return False
        before = _GOOD_NEWS.sub("", _OF_AN_AMOUNT.sub("", self.text[:start]))
        future = _FUTURE.search(before) if or_future else None
        return bool(future or _UNREAL.search(before))


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Lower case, without accents, contractions or hyphens, so that one pattern fits all."""
    text = unicodedata.normalize("NFKD", text.replace("\u2019", "'")).lower()
    if not text.isascii():
        text = "".join(character for character in text if not unicodedata.combining(character))
        text = _ARROW.sub(r"from \1\2 to ", _EMOJI.sub(" ", text))
    for pattern, spelt in _REWRITES:
        text = pattern.sub(spelt, text)
    return text.strip()


@lru_cache(maxsize=4096)
def clauses(text: str) -> tuple[Clause, ...]:
    return tuple(
        clause for sentence in _SENTENCE.findall(plain(text)) for clause in _split(sentence.strip())
    )


def as_said(clause: Clause, text: str) -> str:
    """The clause's sentence in the speaker's own words, for a reason to quote."""
    own = (text[start:end] for start, end in sentences(text))
    return next((each for each in own if clause.text in plain(each)), clause.sentence)


def _split(sentence: str) -> Iterator[Clause]:
    parts: list[str] = []
    for piece in filter(None, (piece.strip(" .?!") for piece in _BREAK.split(sentence))):
        if len(parts) > 1 and _PREDICATE.match(piece) and not _MAY_ASK.search(parts[-2]):
            # "None of your bills, March included, is overdue": the subject finds its verb.
            parts[-2:] = [f"{parts[-2]} {parts[-1]} {piece}"]
        elif parts and _labels(parts[-1], piece, sentence):
            parts[-1] += f" is {piece}"
        elif parts and (piece in ("none", "zero", "$0", "$0.00") or _lists(parts[-1], piece)):
            parts[-1] += f" {piece}"
        else:
            parts.append(piece)
    question = sentence.endswith("?")
    opens = _MAY_ASK if question else _INVERTED
    asking = [
        bool(opens.match(part)) and (question or not part.startswith("and ")) for part in parts
    ]
    if question and parts and (_TAG.fullmatch(parts[-1]) or len(parts) == 1):
        asking = [True] * len(parts)
    elif question and parts:
        first = asking.index(True) if any(asking) else len(parts) - 1
        asking = [index >= first for index in range(len(parts))]
    for part, asks in zip(parts, asking, strict=True):
        yield Clause(part, sentence, asks)


def _labels(before: str, piece: str, sentence: str) -> bool:
    """Whether the two are a label and its value, as in "Past due: none"."""
    labelled = f"{before}:" in sentence and before.count(" ") < 4
    return labelled and not _HAS_A_VERB.search(f"{before} {piece}")


def _lists(before: str, piece: str) -> bool:
    """Whether `piece` is the next item of a list such as "I can help with bills, plans"."""
    if re.fullmatch(r"(?:\w+ )?or \w+", piece) and not _TAG.search(piece):
        return True
    return bool(_LIST_OPENS.search(before)) and not _HAS_A_VERB.search(piece)


@lru_cache(maxsize=4096)
def any_of(*phrases: str) -> re.Pattern[str]:
    """Finds authors' phrases in `plain` text: `*` ends a stem, and `...` skips a few words."""
    alternatives = "|".join(map(_pattern, phrases)) or "(?!)"
    return re.compile(rf"(?<!\w)(?:{alternatives})(?:s|es|d|ed|ing)?(?!\w)")


def _pattern(phrase: str) -> str:
    def stems(part: str) -> str:
        pieces = (
            re.escape(plain(f"| {piece} |")[2:-2] if piece else "") for piece in part.split("*")
        )
        return r"\w*".join(pieces).replace(",", ",?")

    return r"(?: \S+){0,4}? ".join(stems(part.strip()) for part in phrase.split("..."))


def mentions(text: str, phrases: Iterable[str]) -> bool:
    """Whether `plain` text has any of an author's phrases, denied or not."""
    return bool(any_of(*phrases).search(text))
