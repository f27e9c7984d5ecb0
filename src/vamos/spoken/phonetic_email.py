"""E-mail addresses as a recogniser gives them, which is without their spelling."""

import re

_SAME_SOUND = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"ph", "f"),
        (r"thom", "tom"),
        (r"c(?=[eiy])", "s"),
        (r"ch(?=r)|c(?!h)|q", "k"),
        (r"x", "ks"),
        (r"(?<=[aeiou])h(?![aeiouy])", ""),  # john, sarah
        (r"(?<=w)a(?=[lrt])", "o"),  # walsh
        (r"(?:(?<=[^aeiou]{2})|(?<=ee[^aeiou]))e$", ""),  # clarke, greene
        (r"a[iy]", "A"),
        (r"(?:ey|ie|ee)$", "i"),
        (r"ee|ea|ie|ei", "E"),
        (r"y", "i"),
        (r"ou|oo", "u"),
        (r"[eiu]r(?![aeiouAEr])", "R"),
        (r"(.)\1", r"\1"),
        (r"([aeiouAER][^aeiouAER]+)[aeiou](?=[lmns]$)", r"\1@"),  # unstressed: allen, allan
    )
]
_RUN_TOGETHER = re.compile(r"(?<![^\s@])([^\s@]*)@")
_NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LOST_AT = re.compile(
    r"(?<!\S)(?<!\bat )([\w.-]+?)(?:\.?at|\.)"
    r"(?=(?:gmail|yahoo|outlook|hotmail|aol|icloud|example)\.(?:com|org|net)\b)",
    re.IGNORECASE,
)


def sound_of(address: str) -> str:
    """Alike for addresses that differ only in how the same sounds are spelt."""
    return re.sub(r"[a-z]+", lambda letters: _sound(letters[0]), address)


def with_at_restored(text: str) -> str:
    """Mends "ann.leeatgmail.com", "ann.lee.gmail.com" and "AnnLeeFourTwo@gmail.com"."""
    text = _RUN_TOGETHER.sub(lambda name: _NEW_WORD.sub(" ", name[1]) + " at ", text)
    return _LOST_AT.sub(r"\1 at ", text)


def _sound(letters: str) -> str:
    for spelling, sound in _SAME_SOUND:
        letters = spelling.sub(sound, letters)
    return letters
