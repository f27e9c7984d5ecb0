"""Reads a slot's value out of a caller's turn."""

import re
from collections.abc import Sequence
from datetime import date, time
from typing import Any

from vamos.agents.reference.declared.spec import Likeness, SlotSpec
from vamos.dialogue.digits import Code, digit_runs
from vamos.dialogue.figures import figures_in
from vamos.dialogue.intents import Intents
from vamos.dialogue.names import introduced_name, name_in
from vamos.dialogue.turn import CallerTurn
from vamos.spoken import Figure, Kind

_PASSED_OVER = re.compile(r"\b(not|from|instead of|rather than)( on| at| for)? $", re.I)
_ORDINALS = ("first", "second", "third")
_TITLES = {"the", "and", "doctor", "card"}


def heard(slot: SlotSpec, turn: CallerTurn, today: date, *, asked: bool) -> Any:
    """Returns the value in a tool's format, or None. A bare figure counts only if `asked` for."""
    match slot.type:
        case "date" | "birth_date":
            days = [f.value_as("date") for f in _candidates(turn, "date", today, asked)]
            birth = slot.type == "birth_date"
            own = [d for d in days if isinstance(d, date) and (d.year < today.year - 1) == birth]
            return (
                max(own, key=lambda day: (day != today, own.index(day))).isoformat()
                if own
                else None
            )
        case "time":
            found = _candidates(turn, "time", today, asked)
            return _clock(found[-1], slot.earliest) if found else None
        case "number":
            return _count(slot, turn, today, asked)
        case "digits":
            return code_of(slot).heard_in(turn) if asked or not _is_dated(turn, today) else None
        case "choice":
            intent = Intents(slot.options).of(turn)
            return intent.name if intent else None
        case "name":
            return name_in(turn) if asked else introduced_name(turn)
    return turn.text if asked and slot.type == "text" else None


def code_of(slot: SlotSpec) -> Code:
    length = slot.length or 0
    return Code(slot.label or "number", {7: (3, 4), 10: (3, 3, 4)}.get(length, (length,)))


def pointed_to(slot: SlotSpec, rows: Sequence[Any], turn: CallerTurn, today: date) -> list[Any]:
    """The rows that fit the turn best; none if nothing in it fits any."""
    scores = [
        sum(_fits(kind, row[column], turn, today) for column, kind in slot.by.items())
        for row in rows
    ]
    return [row for row, score in zip(rows, scores, strict=True) if score and score == max(scores)]


def by_place(rows: Sequence[Any], turn: CallerTurn) -> list[Any]:
    """As in "the second one"."""
    return [row for row, word in zip(rows, _ORDINALS, strict=False) if turn.has(f"{word} one")]


def _candidates(turn: CallerTurn, kind: Kind, today: date, asked: bool) -> list[Figure]:
    found = figures_in(turn, kind, today)
    found = [f for f in found if not _PASSED_OVER.search(turn.text, 0, f.start)]
    return [figure for figure in found if figure.kind == kind] or found * asked


def _clock(figure: Figure, earliest: time) -> str | None:
    value = figure.value_as("time")
    if not isinstance(value, time):
        return None
    if figure.unsaid or figure.kind != "time":
        value = value.replace(hour=value.hour % 12)
        value = value.replace(hour=value.hour + 12 * (value < earliest))
    return f"{value:%H:%M}"


def _count(slot: SlotSpec, turn: CallerTurn, today: date, asked: bool) -> Any:
    text = turn.text.lower()
    found = [f for f in _candidates(turn, "number", today, asked) if f.kind == "number" or asked]
    marked = [
        figure
        for figure in found
        if text[: figure.start].rstrip().endswith(tuple(slot.before))
        or text[figure.end :].lstrip().startswith(tuple(slot.after))
    ]
    if found := marked or found * asked:
        return found[-1].value_as("number")
    words = "|".join(map(re.escape, slot.after)) or "(?!)"
    sound_alike = re.search(rf"\b(to|too|for|ate) (?:{words})\b", turn.plain)
    return {"for": 4, "ate": 8}.get(sound_alike[1], 2) if sound_alike else None


def _is_dated(turn: CallerTurn, today: date) -> bool:
    """Its digits may then be a year's or an amount's."""
    kinds: tuple[Kind, ...] = ("date", "money")
    return any(f.kind == kind for kind in kinds for f in figures_in(turn, kind, today))


def _fits(kind: Likeness, cell: Any, turn: CallerTurn, today: date) -> bool:
    if kind == "digits":
        return str(cell) in digit_runs(turn)
    if kind == "words":
        from jellyfish import metaphone

        sounds = {metaphone(word) for word in turn.plain.split() if len(word) > 2}
        own = (word for word in CallerTurn(str(cell)).plain.split() if len(word) > 2)
        return any(metaphone(word) in sounds for word in own if word not in _TITLES)
    found = figures_in(turn, kind, today)
    if kind == "date":
        day = date.fromisoformat(cell)
        return any(_is_day(figure, day) for figure in found)
    value = time.fromisoformat(cell) if kind == "time" else cell
    return any(figure.matches(kind, value) for figure in found)


def _is_day(figure: Figure, day: date) -> bool:
    said = figure.value
    if isinstance(said, date) and figure.unsaid in ("week", "month"):
        return said.weekday() == day.weekday() if figure.unsaid == "week" else said.day == day.day
    return figure.matches("date", day)
