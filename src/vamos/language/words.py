"""The one tokeniser: a text as plain words, and the stems that carry its topic."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from vamos.language.text import Span
from vamos.spoken.tokens import wordset

Words = tuple[str, ...]
"""In lower case, with contractions spelt out. Commas, colons and semicolons are words too."""

MARKS = frozenset(",;:")
AUXILIARIES = wordset(
    "is are am was were has have had do does did can could will would shall should may might must"
)
NEGATORS = wordset("not no non never none nothing neither nor unable without nobody")
COMMON = AUXILIARIES | wordset(
    """
    a an the and or but so to of in on at for with from by as it its i me my we our you your they
    their them he she that this these there what which how when not no yes be been any all now just
    please thanks thank okay if about up out here get got agent caller customer says tells say tell
    asks wants want like
    """
)

_EMPTY = MARKS | wordset(
    """
    a am an and are be can could do for from have i in is it like me my need not of on or please
    that the this to want we what will would you your
    """
)
_ENDING = re.compile(r"(?<=\w{3})(?:ment|ing|ed|e)?s?$")
_IRREGULAR = {"paid": "pay", "cancell": "cancel", "enroll": "enrol"}
_WORD = re.compile(
    r"\$?\d+(?:[.,:]\d+)*|[^\W_]+(?:'[^\W\d_]+)?|[,;:()\u2013\u2014]|(?<= )-+(?= )"
    r"|(?P<stop>[.!?](?=[\s\"')]|$)|\n)"
)
_ENDINGS = {"re": "are", "ve": "have", "ll": "will", "m": "am", "d": "would", "s": "is"}
_SPELLINGS = {
    "can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not",
    "ain't": "is not", "let's": "let us", "gonna": "going to", "wanna": "want to",
    "gimme": "give me", "lemme": "let me", "ok": "okay", "alright": "all right",
    "canceled": "cancelled", "canceling": "cancelling", "instalment": "installment",
    "instalments": "installments", "thats": "that is", "im": "i am", "ive": "i have",
    "youre": "you are",
}  # fmt: skip
_OTHER_LANGUAGES = wordset(
    """
    el la los las un una de del que es su sus por para con y usted gracias hola esta si puedo le les
    des du et est vous votre je pas une avec pour bonjour merci der das und ist sie ich nicht ihr
    ihre ein eine mit danke il di che è sono per non grazie nao voce uma com seu sua het een van
    niet uw
    """
)


@lru_cache(maxsize=16384)
def words_of(text: str) -> Words:
    tokens = (found[0] for found in _WORD.finditer(text) if not found.lastgroup)
    return tuple(chain.from_iterable(map(_spelt_out, tokens)))


def located(
    text: str, within: Span | None = None, *, stops: bool = False
) -> Iterator[tuple[str, Span]]:
    """Each word, with its place in the text. With `stops`, "." and "?" are words too."""
    for found in _WORD.finditer(text, *(within or ())):
        if not found.lastgroup:
            for word in _spelt_out(found[0]):
                yield word, Span(*found.span())
        elif stops:
            yield "?" if found[0] == "?" else ".", Span(*found.span())


@lru_cache(maxsize=16384)
def _spelt_out(token: str) -> Words:
    letters = unicodedata.normalize("NFD", token.lower())
    word = "".join(each for each in letters if not "\u0300" <= each <= "\u036f")
    stem, _, ending = word.partition("'")
    if word in _SPELLINGS:
        return tuple(_SPELLINGS[word].split())
    if ending in _ENDINGS:
        return stem, _ENDINGS[ending]
    if word.endswith(("n't", "nt")) and (verb := word[:-2].rstrip("n")) in AUXILIARIES:
        return verb, "not"
    return (";" if word[0] in "-;\u2013\u2014" else "," if word in "()" else word,)


def digits_in(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def has_numeral(text: str) -> bool:
    return any(map(str.isdigit, text))


def has_figure(text: str) -> bool:
    return has_numeral(text) or "dollars" in text


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """The beginnings of the words that carry the topic."""
    words = (word for word in words_of(text) if word.isalpha() and word not in COMMON)
    return frozenset(word.removesuffix("s").removesuffix("e")[:5] for word in words)


@lru_cache(maxsize=4096)
def lemmas(text: str) -> frozenset[str]:
    """Its words without their endings, so that "payment" meets "paying". Stricter than `stems`."""
    return frozenset(lemma(word) for word in words_of(text) if word not in _EMPTY)


def lemma(word: str) -> str:
    return _IRREGULAR.get(cut := _ENDING.sub("", word), cut)


def is_foreign(text: str) -> bool:
    """Whether the text is plainly not English: by its script, or by its commonest words."""
    letters = [character for character in text if character.isalpha()]
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return True
    first, *rest = text.split() or [""]
    words = words_of(" ".join([first, *(word for word in rest if word.islower())]))  # not names
    others = sum(word in _OTHER_LANGUAGES for word in words)
    return others >= 2 and others > sum(word in COMMON - {"a", "no", "me"} for word in words)
