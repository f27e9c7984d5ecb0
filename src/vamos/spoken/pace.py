"""How long text takes to say, where there is no audio to measure."""

from functools import lru_cache
from itertools import accumulate

from vamos.spoken.rewriting import verbalize

_S_PER_CHARACTER = 0.06
"""Ordinary speech, at about 170 words a minute."""


@lru_cache(maxsize=4096)
def speaking_time_s(text: str) -> float:
    return max(0.3, round(len(verbalize(text)) * _S_PER_CHARACTER, 2))


def words_within(text: str, fraction: float) -> str:
    """The whole words in the first `fraction` of `text` as spoken, where figures take longer."""
    if fraction >= 1:
        return text
    words = text.split()
    ends = list(accumulate(len(verbalize(word)) + 1 for word in words))
    return " ".join(
        word for word, end in zip(words, ends, strict=True) if end <= fraction * ends[-1]
    )
