"""Collects a code of known length: spoken whole, given in pieces, or keyed in."""

from dataclasses import dataclass

from vamos.audio.keypad import KEYPAD
from vamos.dialogue.manager import Dialogue, Talk, Unanswered
from vamos.dialogue.turn import CallerTurn
from vamos.spoken.numbers import SMALL, TENS

_SOUNDS = {
    0: "oh o zeros ziro cero hero",
    1: "won wan",
    2: "to too tu do",
    3: "tree free",
    4: "for fore or far more",
    5: "fife fine",
    6: "sex sick sics",
    7: "savin heaven",
    8: "ate a hate aid",
    9: "nein none mine line",
}
_SOUNDS_LIKE = {word: str(digit) for digit, words in _SOUNDS.items() for word in words.split()}
_REPEATS = {"double": 2, "triple": 3}
_JOINERS = {"dash", "hyphen", "and", "then"}
_TRIES = 7


@dataclass(frozen=True)
class Code:
    label: str
    """As in "What is the account number?"."""
    groups: tuple[int, ...]
    """The lengths of its parts."""

    @property
    def length(self) -> int:
        return sum(self.groups)

    def heard_in(self, turn: CallerTurn) -> str | None:
        """Returns the last run of the right length, counting words that sound like digits."""
        for reach in range(3):
            if whole := [run for run in digit_runs(turn, reach) if len(run) == self.length]:
                return whole[-1]
        return None

    def parts(self, digits: str) -> list[str]:
        starts = [sum(self.groups[:place]) for place in range(len(self.groups))]
        return [digits[at : at + size] for at, size in zip(starts, self.groups, strict=True)]

    def spoken(self, digits: str) -> str:
        return ", ".join(" ".join(part) for part in self.parts(digits))


def digit_runs(turn: CallerTurn, reach: int = 1) -> list[str]:
    """Returns the unbroken strings of digits.

    `reach` says where a sound-alike such as "for" counts: nowhere (0), between digits (1), or also
    next to them (2).
    """
    words = [word for word in turn.plain.split() if word not in _JOINERS]
    sure = [w.isdecimal() or w in SMALL or w in TENS or w in _REPEATS for w in words]
    runs, times, previous = [""], 1, ""
    for place, word in enumerate(words):
        ahead = (at for at in range(place + 1, len(words)) if words[at] not in _SOUNDS_LIKE)
        beside = (bool(runs[-1]), sure[at] if (at := next(ahead, 0)) else False)
        if word in _REPEATS:
            times = _REPEATS[word]
            continue
        if previous in TENS and 0 < SMALL.get(word, 0) < 10:
            runs[-1] = runs[-1][:-1] + str(SMALL[word])
        elif sure[place]:
            runs[-1] += str(SMALL.get(word, TENS.get(word, word))) * times
        elif word in _SOUNDS_LIKE and (
            sum(beside) >= 3 - reach or (word in ("oh", "o") and (beside[0] or times > 1))
        ):
            runs[-1] += _SOUNDS_LIKE[word] * times
        elif word == "hundred" and runs[-1]:
            runs[-1] += "00"
        elif runs[-1]:
            runs.append("")
        times, previous = 1, word
    return [run for run in runs if run]


def collect(
    dialogue: Dialogue, code: Code, heard: str | None = None, trusted: frozenset[str] = frozenset()
) -> Talk[str]:
    """Asks for the code, unless it was `heard` already, and reads it back unless `trusted`."""
    so_far, misses = "", 0
    denied: list[str] = []
    for _ in range(_TRIES):
        if heard is None:
            turn = yield from dialogue.ask(_question(code, so_far, misses), digit_runs)
            heard, so_far = _assemble(code, turn, so_far)
            if heard is None and not digit_runs(turn) and turn.does_not_know:
                break
            if heard is None and not so_far:
                misses += 1
                dialogue.not_caught()
        if heard is None:
            continue
        if heard in trusted or dialogue.turn.text.startswith(KEYPAD):
            return heard
        if heard not in denied or misses > 2:
            if (yield from _confirm(dialogue, code, heard)):
                return heard
            denied.append(heard)
        heard, misses = code.heard_in(dialogue.turn), misses + 1
        if heard in denied:
            heard = None
    raise Unanswered


def _confirm(dialogue: Dialogue, code: Code, digits: str) -> Talk[bool]:
    def corrects(turn: CallerTurn) -> bool:
        return not turn.is_yes and code.heard_in(turn) not in (None, digits)

    read_back = f"I have the {code.label} as {code.spoken(digits)}."
    return dialogue.check(read_back, corrects)


def _assemble(code: Code, turn: CallerTurn, so_far: str) -> tuple[str | None, str]:
    """The whole code, or else the part of it given so far."""
    if whole := code.heard_in(turn):
        return whole, ""
    runs = digit_runs(turn)
    for digits in (so_far + "".join(runs), "".join(runs), so_far + max(runs, key=len, default="")):
        if len(digits) == code.length:
            return digits, ""
    piece = max(runs, key=len, default="")
    # If it is one digit short, a lost digit is far likelier than a pause before the last.
    if not piece or (not so_far and len(piece) == code.length - 1):
        return None, ""
    return None, so_far + piece if len(so_far + piece) < code.length else ""


def _question(code: Code, so_far: str, misses: int) -> str:
    if so_far:
        return f"And the rest of the {code.label}?"
    if misses > 1:
        return f"Please enter the {code.label} on your keypad, or say it slowly."
    if misses:
        return f"Could you give me the {code.label} again, one digit at a time?"
    return f"What is the {code.label}?"
