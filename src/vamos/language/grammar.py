"""The general rules of English that hold for every meaning: clauses, questions, negation, and what
is only supposed or still to come. They work on words, within a bounded window.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from vamos.language.phrases import find_phrases
from vamos.language.text import Span, sentences
from vamos.language.words import AUXILIARIES, NEGATORS, Words, located
from vamos.spoken.tokens import wordset

_LONGEST_CLAUSE = 60  # words, for speech that was transcribed without punctuation
_PRONOUNS = wordset("i we you it they there he she")
_SUBJECTS = _PRONOUNS | wordset("that this your the nothing none everything")
_QUESTION_WORDS = wordset("what which when where who why how anything")
_FILLERS = wordset("and so but or now okay well also then oh um uh just")
_YESES = {(word, *comma) for word in ("yes", "yeah", "yep") for comma in ((), (",",))}
_CONTRASTS = wordset("but however although though whereas while because")
_CONDITIONS = wordset("if once unless when after before until whenever assuming")
_ENDS_NEGATION = wordset("until except because since , : so")
_NOT_NEGATIONS = wordset("problem worries worry only just forget doubt")
_DEFINITE = wordset("the your this those these their")
_SUPPOSING = (
    "if", "whether", "unless", "maybe", "perhaps", "possibly", "possible that", "assuming",
    "wondering", "i doubt", "not sure", "not know", "not say", "not tell", "regarding", "as for",
    "in terms of", "sometimes", "usually", "generally", "typically", "you said", "you mentioned",
    "you asked", "you think", "would not say",
)  # fmt: skip
_NOT_YET = (
    "will", "would", "could", "might", "may be", "may have", "can", "should", "shall", "once",
    "let me", "let us", "need to", "want", "going to", "about to", "yet to", "almost", "nearly",
    "when", "as soon as", "expected to", "scheduled to", "set to", "waiting to",
    "avoid", "become", "has to", "have to", "must",
)  # fmt: skip
_PERCEIVING = wordset("see confirm tell find notice assure report mention note flag point know")
_NIL = wordset("none nothing zero $0 $0.00 no")
_DIGITS = wordset("zero oh one two three four five six seven eight nine")
_BEFORE_NIL = wordset(": , is are of at amount balance total stands currently now")


@dataclass(frozen=True)
class Clause:
    """A stretch of a sentence that says one thing. A condition stays with what depends on it."""

    text: str
    start: int = field(compare=False)
    end: int = field(compare=False)
    """Its place is not compared, so that what is known of a clause serves in any turn."""
    words: Words
    asks: bool

    @cached_property
    def is_conditional(self) -> bool:
        first, second, *_ = (*(word for word in self.words[:6] if word not in _FILLERS), "", "")
        is_a_purpose = first == "to" and second in ("have", "get")  # "To have it frozen, call us."
        return is_a_purpose or first in ("if", "once", "unless", "assuming", "whenever")

    def negates(self, start: int, end: int) -> bool:
        """Whether the clause denies `words[start:end]`."""
        rest = self.words[end : end + 5]
        if rest[:1] == ("nothing",):
            return True
        if self.words[-1] == "none" or (self.words[-1] == "any" and self.negated[-1]):
            return True  # "I looked for overdue bills and didn't find any."
        nil = next((at for at, word in enumerate(rest) if word not in _BEFORE_NIL), 0)
        if nil and rest[nil] in _NIL and rest[nil + 1 :][:1] in ((), (",",), ("dollars",)):
            return True  # "The overdue amount is zero."
        *_, earlier, last = ("", "", *(word for word in self.words[:start] if word != "is"))
        if last in _NIL and not (last == "zero" and (earlier in _DIGITS or earlier.isdigit())):
            return True  # but not "The card ending five five eight zero is frozen."
        # "I can't extend the overdue bill" denies the extension, not that the bill is overdue.
        if rest and start and self.words[start - 1] in _DEFINITE:
            return False
        return self.negated[start]

    @cached_property
    def negated(self) -> tuple[bool, ...]:
        """For each word, whether a negation before it reaches it."""
        reached, found = False, []
        padded = ("", *self.words, "")
        for previous, word, following in zip(padded, padded[1:], padded[2:], strict=False):
            reached = reached and (word not in _ENDS_NEGATION or previous == "not")
            found.append(reached)
            reached = reached or (word in NEGATORS and following not in _NOT_NEGATIONS)
        return tuple(found)

    def supposes(self, start: int) -> bool:
        """Whether what begins at this word is asked about or supposed, and not asserted."""
        before = self.words[:start]
        return self.asks or bool(find_phrases(_SUPPOSING, before))

    def foresees(self, start: int) -> bool:
        """Whether what begins at this word is only possible, or is still to come."""
        spans = find_phrases(_NOT_YET, self.words[:start])
        return any(_PERCEIVING.isdisjoint(self.words[end : end + 3]) for _, end in spans)


@lru_cache(maxsize=4096)
def clauses(text: str) -> tuple[Clause, ...]:
    return tuple(clause for span in sentences(text) for clause in _clauses(text, span))


def _clauses(text: str, sentence: Span) -> Iterator[Clause]:
    places = list(located(text, sentence))
    words = tuple(word for word, _ in places)
    cuts = [0]
    for at in range(1, len(words)):
        if at - cuts[-1] >= _LONGEST_CLAUSE or _begins_clause(words, cuts[-1], at):
            cuts.append(at)
    is_question = "?" in text[max(sentence.start, sentence.end - 3) : sentence.end]
    asking = False
    for first, last in zip(cuts, [*cuts[1:], len(words)], strict=True):
        final = last == len(words)
        while last > first and words[last - 1] in ",;:":
            last -= 1
        if last == first:
            continue
        own = words[first:last]
        start = places[first][1].start if first else sentence.start
        end = sentence.end if final else places[last - 1][1].end
        inverted = _is_inverted(own) or (not first and own[0] in ("is", "are", "does"))
        asking = is_question and (asking or final or inverted)
        yield Clause(text[start:end], start, end, own, asking or inverted)


def _begins_clause(words: Words, first: int, at: int) -> bool:
    previous, word, rest = words[at - 1], words[at], words[at + 1 : at + 5]
    if previous == ";":
        return True
    so_far = words[first:at]
    if _FILLERS.issuperset(each for each in so_far if each != ",") or word in ",;:":
        return False
    if so_far in _YESES and (word in _QUESTION_WORDS or word in AUXILIARIES or word == "and"):
        return True
    if word in _CONTRASTS:
        return previous not in ("not", "a")
    if word == "since" or (word == "which" and previous == ","):
        return not AUXILIARIES.isdisjoint(rest) or not _PRONOUNS.isdisjoint(rest[:1])
    opening = next((each for each in so_far if each not in _FILLERS), "")
    if opening in _CONDITIONS or "confirm" in so_far[:3] or "if" in so_far:
        return False  # what follows depends on it
    if word in ("and", "so"):
        if rest[:1] in (("is",), ("was",), ("has",)) and not AUXILIARIES.isdisjoint(so_far):
            return True
        verb_follows = previous == "," or not AUXILIARIES.isdisjoint(rest)
        subject = bool(rest) and (rest[0] in _PRONOUNS or (rest[0] in _SUBJECTS and verb_follows))
        subject |= rest[:1] == ("no",) and not AUXILIARIES.isdisjoint(rest[2:])
        return subject or _is_inverted(rest) or not _QUESTION_WORDS.isdisjoint(rest[:1])
    if _is_inverted(words[at : at + 3]) and word in AUXILIARIES:
        return previous == "," or words[at : at + 2] in (("would", "you"), ("shall", "i"))
    has_verb = not AUXILIARIES.isdisjoint(rest)
    return previous == "," and (
        word in _PRONOUNS or word in _QUESTION_WORDS or (word in _SUBJECTS and has_verb)
    )


def _is_inverted(words: Words) -> bool:
    """Whether they begin like "is it" or "would you", which asks even without a question mark."""
    first, second, *_ = (*(word for word in words[:5] if word not in _FILLERS), "", "")
    commands = first in ("do", "have") and second == "it"
    return first in AUXILIARIES and second in _PRONOUNS and not commands and first != "should"
