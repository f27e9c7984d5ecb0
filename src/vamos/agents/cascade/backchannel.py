"""Distinguishes a real barge-in from a backchannel such as "mm-hmm"."""

import re

_SOUND_LABEL = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*")
_HESITATION = re.compile(r"u+[hm]+|e+r+m*|a+h+|ahem|h+m+|coughs?|coughing|ugh")
_ASSENT = re.compile(
    r"[mh]+|u+h+[uh]*|huh|aha|oh|yeah?|yep|yup|yes|ok|okay|right|alright|all|sure|i|see|got|it"
    r"|gotcha|good|great|fine|go|on|thanks?|you"
)
_OBJECTION = re.compile(r"no|nope|not|wait|stop|hold|hang|sorry|what|pardon|actually|wrong|\d+")


def is_wordless(text: str) -> bool:
    """Whether it is a cough or a hesitation, which never counts as an answer."""
    return all(_HESITATION.fullmatch(word) for word in _words(text)) and "huh" not in text.lower()


def is_backchannel(text: str, *, brief: bool, over_question: bool) -> bool:
    """Whether words said over the agent only ask it to carry on.

    STT is unreliable on a `brief` sound, so that interrupts only if it is a clear objection.
    """
    words = _words(text)
    if over_question and "yes" in words:
        return False
    if brief:
        return not any(_OBJECTION.fullmatch(word) for word in words)
    return all(_ASSENT.fullmatch(word) or _HESITATION.fullmatch(word) for word in words)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", _SOUND_LABEL.sub(" ", text).lower())
