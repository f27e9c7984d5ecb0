"""One turn of the caller's, and the things that callers of any business say."""

import re
from functools import cached_property

_CONTRACTIONS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "n't": " not",
    "'ll": " will",
    "'ve": " have",
    "'re": " are",
    "'m": " am",
    "'d": " would",
    "e-mail": "email",
    "wanna": "want to",
    "gonna": "going to",
}
_CONTRACTION = re.compile("|".join(_CONTRACTIONS))
_IS = re.compile(r"\b(that|it|what|there|here|who|how|where|when|name|number|code)'s\b")
_FILLER = re.compile(r"\b(u+[hm]+(?! huh)|erm?|you know(?= ?,))\b")

_NO = re.compile(
    r"\b(no(?! (problem|worries|idea))|nope|nah|wrong|incorrect|never ?mind|rather not|no need"
    r"|(?<!why )not (quite|right|correct|it|that|now|yet|today|really|what|the|my|for)|hold off"
    r"|leave (it|that|things|them)"
    r"|do not(?! (mind|see why|know))|(just|only) (asking|wanted to|checking|wondering|curious))\b"
    r"|^(know|now|note)$"
)
_YES = re.compile(
    r"\b(yes|yeah|yea|yep|yup|yah|sure|correct|right|ok|okay|alright|absolutely|exactly|certainly"
    r"|definitely|of course|go ahead|go for it|please do|do (it|that)|sounds (good|great|fine)|fine"
    r"|perfect|that is (it|the one|me|good)|(that|it) works|works for me|you got it|agreed?|indeed"
    r"|confirm(ed)?|uh huh|m+ ?h+m+|i do|it is|i would|sign me up|no problem)\b"
    r"|^(yas|yet|guess|yess|ya|please|good|great)$"
)
_PLAIN_YES = re.compile(r"\b(yes|yeah|yep|yup|correct|go ahead|that is (right|it))\b")
_RESERVATION = re.compile(r"\b(but|actually|wait|instead|except|hold on|hang on|not sure)\b")
_AGAIN = re.compile(
    r"\b(repeat|(say|read|run) (that|it)( \w+){0,2} again|come again|pardon|one more time|what was"
    r" that|what did you( just)? say|(not|never) (quite )?(catch|hear|get|follow|understand)"
    r"|missed that)\b|^(sorry|what|huh|excuse me|sorry what|i am sorry)$"
)
_CHECK_IN = re.compile(
    r"\b((you|anyone|anybody|someone) (still )?(there|with me)|hear me|go through)\b|^(hello ?)+$"
)
_HOLD = re.compile(
    r"\b((hold|hang) on|(one|a) (moment|second|sec|minute)|let me (see|check|find|look|get|grab"
    r"|think)"
    r"|bear with me)\b"
)
_ASIDE = re.compile(r"\b(on (the phone|a call)|honey|sweetie|sweetheart|kids|not you)\b")
_GOODBYE = re.compile(
    r"\b(good ?bye|bye|(that|this) (is|will be|was|would be|should be) (all|it|everything)"
    r"|nothing (else|more|further)|all (set|done|i needed)|i am (good|done)|have a (good|nice"
    r"|great))\b"
)
_DOES_NOT_KNOW = re.compile(
    r"\b(not (know|have|remember|recall|find|sure|got)|no idea|forgot\w*|rather not"
    r"|not (going to |want"
    r" to |comfortable )?(giv|shar|tell|say)\w*|could not tell)\b"
)


class CallerTurn:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def plain(self) -> str:
        """Lower-case words between single spaces, with contractions spelt out and no fillers."""
        text = _IS.sub(r"\1 is", self.text.lower().replace("\u2019", "'"))
        text = _CONTRACTION.sub(lambda match: _CONTRACTIONS[match[0]], text)
        text = _FILLER.sub(" ", text.replace("-", " "))
        return " ".join(re.findall(r"[^\W_]+", text.replace("'s", "")))

    def has(self, pattern: str) -> bool:
        """Whether whole words match a regular expression."""
        return re.search(rf"\b(?:{pattern})\b", self.plain) is not None

    @property
    def is_no(self) -> bool:
        no, yes = _NO.search(self.plain), _PLAIN_YES.search(self.plain)
        return no is not None and (yes is None or no.start() < yes.start())

    @property
    def is_yes(self) -> bool:
        """Whether it agrees without reservation. "Okay" followed by a question does not."""
        if self.is_no or _RESERVATION.search(self.plain):
            return False
        if _PLAIN_YES.search(self.plain):
            return True
        return bool(_YES.search(self.plain)) and self._is_short(8) and not self.text.endswith("?")

    @property
    def confirms(self) -> bool | None:
        """The answer to "Is that right?", if it is one."""
        if self.is_no:
            return False
        return True if self.is_yes or _PLAIN_YES.search(self.plain) else None

    @property
    def consents(self) -> bool | None:
        """The answer to "Shall I?", if it is one. "Yes, but don't change it" is a no."""
        if self.is_yes:
            return True
        return False if _NO.search(self.plain) else None

    @property
    def wants_repeat(self) -> bool:
        return self._is_short(12) and bool(_AGAIN.search(self.plain))

    @property
    def is_idle(self) -> bool:
        """Whether it is off topic, like "are you there?" or a remark to someone in the room."""
        idle = _CHECK_IN.search(self.plain) or _ASIDE.search(self.plain)
        return self._is_short(10) and bool(idle)

    @property
    def asks_for_time(self) -> bool:
        return self._is_short(9) and bool(_HOLD.search(self.plain)) and not self.is_no

    @property
    def is_goodbye(self) -> bool:
        return bool(_GOODBYE.search(self.plain))

    @property
    def does_not_know(self) -> bool:
        return bool(_DOES_NOT_KNOW.search(self.plain))

    def _is_short(self, words: int) -> bool:
        return self.plain.count(" ") < words
