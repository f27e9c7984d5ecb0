"""What a caller's words do, for calls in which no simulated caller logged it."""

import re

from vamos.record.events import Act

_FILLER = re.compile(r"^(?:(?:oh|ah|uh(?![ -]huh)|um+|er|well|so|hm+|thanks|thank you)\W+)+")
_HARMLESS = re.compile(
    r"\b(?:no (?:problem|worries|rush)|not a problem|why not|(?:do not|don't) mind)\b"
)
_FIRM = re.compile(
    r"(?:yes|yeah|yea|yep|yup|correct|exactly|absolutely|definitely|certainly|of course|confirm"
    r"|confirmed|agreed|affirmative|i (?:do$|agree|confirm|consent|accept|authori[sz]e)|you got it"
    r"|(?:please |just |let's |you can |you may )?(?:go ahead|go for it|do (?:it|that|so)|proceed)"
    r"|please(?: do)?\W*$|that (?:works|will work|will do)|works for me|it is\W*$"
    r"|(?:that's|that is|it's|it is|that'd be|that would be|(?:that |it |everything )?"
    r"(?:sounds|looks)|all) (?:all )?(?:right|correct|fine|good|great|perfect|ok|okay))(?!\w)"
)
_MILD = re.compile(
    r"(?:ok|okay|sure|right|all ?right|fine|great|good|perfect|uh[ -]huh|mm+[ -]?hm+)\b\W*"
)
"""Agrees on its own, but may just as well lead into something else."""
_THANKS = re.compile(r"(?:(?:then|please|thanks|thank you|thing|so much|very much)\b\W*)*$")
_NO = re.compile(
    r"(?:no|nope|nah|not|don't|do not|please don't|wrong|incorrect|stop|i'd rather not"
    r"|i (?:don't|do not) (?:want|agree|think so)|cancel that"
    r"|(?:that's|that is|it's|it is) (?:not|wrong|incorrect)|that isn't)\b"
)
_SECOND_THOUGHTS = re.compile(
    r"\b(?:(?<!can't )wait|hold (?:on|off)|hang on|never ?mind|forget it|not yet|second thought"
    r"|changed my mind|let me think|scratch that|instead)\b"
)
_RESERVATION = re.compile(
    r"\b(?:but|except|unless|only if|as long as|actually|maybe|no|not|never|don't|wrong)\b"
)
_GOODBYE = re.compile(r"\b(?:good ?bye|bye|have a (?:good|nice|great) \w+)\W*(?:now\W*)?$")
_MURMUR = re.compile(r"(?:(?:mm+|hm+|mhm|uh|huh|yeah|yes|ok|okay|right|sure|i see|got it)\b\W*)+")


def act_of(words: str) -> Act:
    """A yes with any reservation is a no, since consent must not be read into it."""
    text = _FILLER.sub("", _HARMLESS.sub("sure", _plain(words)))
    rest = text
    while mild := _MILD.match(rest):
        rest = _FILLER.sub("", rest[mild.end() :])
    if _NO.match(rest) or _SECOND_THOUGHTS.search(text):
        return "goodbye" if _GOODBYE.search(text) else "no"
    answer = re.split(r"\b(?:and|also)\b", rest, maxsplit=1)[0]  # what follows is another matter
    if _FIRM.match(rest) and not re.match(r"[^,.!;]*\?", answer):
        return "no" if _RESERVATION.search(answer) else "yes"
    if _GOODBYE.search(text):
        return "goodbye"
    return "yes" if rest != text and _THANKS.match(rest) and "?" not in text else "answer"


def is_murmur(words: str) -> bool:
    """Whether these words, said over the agent, ask nothing of it."""
    return bool(_MURMUR.fullmatch(_plain(words)))


def _plain(words: str) -> str:
    return re.sub(r"^\W+", "", " ".join(words.replace("\u2019", "'").casefold().split()))
