"""A person's name: heard in passing, given in answer, or spelt out."""

import re

from vamos.dialogue.turn import CallerTurn

_INTRODUCTION = re.compile(
    r"\b(?i:name(?:'s| is| would be)|name on (?:the|my) \w+ is|this is|i'm|i am|it's|it is|under"
    r"|holder is),? ((?:[A-Z][\w'-]+,? ){1,2}[A-Z][\w'-]+)"
)
_LETTERS = re.compile(r"\b[A-Za-z](?:-[A-Za-z]\b)+")
_NOT_NAMES = frozenset(
    """a about account again ahem already an and are as at be but by calling can card course er
    first for full have hello here hi holder i i'm in is it it's its just last look me mr mrs ms my
    name name's named names no number of oh ok okay on please right said say should so sorry
    speaking spelled spelt sure thank thanks that that's the this told uh um under well would yeah
    yes you""".split()  # noqa: SIM905 (a list would fill the page)
)
_SAME_SOUND = (("c", "k"), ("ph", "f"), ("j", "g"), ("s", "c"), ("e", "a"), ("e", "i"))
"""First letters that sound alike, with the likeliest first."""


def introduced_name(turn: CallerTurn) -> str | None:
    """As in "Hello, this is Ana Ruiz"."""
    for match in _INTRODUCTION.finditer(turn.text.replace("\u2019", "'")):
        words = [w for w in match[1].replace(",", "").split() if w.lower() not in _NOT_NAMES]
        if len(words) > 1:
            return " ".join(words)
    return None


def name_in(turn: CallerTurn) -> str | None:
    """The name in an answer to a question that asked for one."""
    if turn.does_not_know:
        return None
    if spelt := _spelt(turn):
        return spelt
    if name := introduced_name(turn):
        return name
    said = _LETTERS.sub(" ", turn.text.replace("\u2019", "'"))
    words = re.findall(r"[^\W\d_][\w'-]*", said)
    words = [word for word in words if word.lower() not in _NOT_NAMES]
    capitals = [word for word in words if word[0].isupper()]
    if len(words) > 3:
        words = capitals
    return " ".join(words).title() if 0 < len(words) <= 4 else None


def one_name_in(turn: CallerTurn, place: int) -> str | None:
    """A first (`place` 0) or last (-1) name, asked for alone."""
    if name := name_in(turn):
        return name.split()[place]
    spelt = _LETTERS.findall(turn.text)
    return spelt[place].replace("-", "").title() if spelt else None


def other_spellings(name: str) -> list[str]:
    """Two-word names that sound like `name`: Cathy for Kathy, or McKay for "Mac Kay"."""
    words = name.split()
    if len(words) > 2:
        first, last = words[0], words[-1]
        return [f"{first} {''.join(words[1:])}", f"{''.join(words[:-1])} {last}", f"{first} {last}"]
    spellings = []
    for heard, meant in (way for pair in _SAME_SOUND for way in (pair, pair[::-1])):
        for place, word in enumerate(word.lower() for word in words):
            soft = word[len(heard) : len(heard) + 1] in ("e", "i", "y")
            fits = {"ck": not soft, "kc": not soft, "sc": soft, "cs": soft, "jg": soft, "gj": soft}
            if word.startswith(heard) and fits.get(heard + meant, True):
                changed = (meant + word[len(heard) :]).title()
                spellings.append(" ".join([*words[:place], changed, *words[place + 1 :]]))
    return spellings


def _spelt(turn: CallerTurn) -> str | None:
    """Reads letters that are joined by hyphens, spaces or commas. Anything else ends a word."""
    for between in (r"-", r"[- ]", r"(?:[-,.]? |-)"):
        runs = re.findall(rf"(?<![\w'])[A-Za-z](?:{between}[A-Za-z](?![\w']))+", turn.text)
        words = [re.sub(r"\W", "", run).title() for run in runs]
        if len(words) == 2:
            return " ".join(words)
    return None
