"""How long text takes to say, where there is no audio to measure."""

import re
from itertools import accumulate

_S_PER_CHARACTER = 0.06
"""Ordinary speech, at about 170 words a minute."""
_DIGIT = re.compile(r"\d")


def speaking_time_s(text: str) -> float:
    return max(0.3, round(_spoken_length(text) * _S_PER_CHARACTER, 2))


def words_within(text: str, fraction: float) -> str:
    """The whole words in the first `fraction` of `text` as spoken, where figures take longer."""
    if fraction >= 1:
        return text
    words = text.split()
    ends = list(accumulate(_spoken_length(word) + 1 for word in words))
    return " ".join(w for w, end in zip(words, ends, strict=True) if end <= fraction * ends[-1])


def _spoken_length(text: str) -> int:
    """About the characters in it with figures spelt out: "seven ", "dollars and cents"."""
    return len(text) + 4 * len(_DIGIT.findall(text)) + 16 * text.count("$")
