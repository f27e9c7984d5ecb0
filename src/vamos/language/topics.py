"""What words are about, by the words alone: a request, or another language."""

from functools import lru_cache

from vamos.language.grammar import AUXILIARIES, find_phrases, word_set, words_of
from vamos.language.meaning import Meaning

_COMMON = AUXILIARIES | word_set(
    """
    a an the and or but so to of in on at for with from by as it its i me my we our you your they
    their them he she that this these there what which how when not no yes be been any all now just
    please thanks thank okay if about up out here get got agent caller customer says tells say tell
    asks wants want like
    """
)
_OTHER_LANGUAGES = word_set(
    """
    el la los las un una de del que es su sus por para con y usted gracias hola esta si puedo le les
    des du et est vous votre je pas une avec pour bonjour merci der das und ist sie ich nicht ihr
    ihre ein eine mit danke il di che è sono per non grazie nao voce uma com seu sua het een van
    niet uw
    """
)


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """The beginnings of the words that carry the topic."""
    words = (word for word in words_of(text) if word.isalpha() and word not in _COMMON)
    return frozenset(word.removesuffix("s").removesuffix("e")[:5] for word in words)


def overlap(meaning: Meaning, text: str) -> float:
    """The share of words that the text has in common with the meaning, from 0 to 1."""
    if find_phrases(meaning.phrases, words_of(text)):
        return 1
    said = stems(text)
    wordings = [stems(each) for each in (meaning.definition, *meaning.examples)]
    return max(len(said & each) / max(2, min(len(said), len(each))) for each in wordings)


def is_foreign(text: str) -> bool:
    """Whether the text is plainly not English: by its script, or by its commonest words."""
    letters = [character for character in text if character.isalpha()]
    if 2 * sum(letter > "\u024f" for letter in letters) > len(letters):
        return True
    first, *rest = text.split() or [""]
    words = words_of(" ".join([first, *(word for word in rest if word.islower())]))  # not names
    others = sum(word in _OTHER_LANGUAGES for word in words)
    return others >= 2 and others > sum(word in _COMMON - {"a", "no", "me"} for word in words)
