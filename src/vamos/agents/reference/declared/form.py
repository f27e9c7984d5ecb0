"""The slots of one request, filled from anything that the caller says during it."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import Any

from vamos.agents.reference.declared.hearing import by_place, code_of, heard, pointed_to
from vamos.agents.reference.declared.spec import Move, SlotSpec
from vamos.agents.reference.declared.wording import sentence
from vamos.dialogue.digits import collect
from vamos.dialogue.manager import TRIES, Dialogue, Talk, Unanswered
from vamos.dialogue.turn import CallerTurn


class Refused(Exception):
    """The request cannot be met as it stands; the message is for the caller."""


class Revised(Exception):
    """The caller changed a slot that earlier steps may have used."""


class Form:
    def __init__(
        self,
        slots: Mapping[str, SlotSpec],
        moves: Iterable[Move],
        dialogue: Dialogue,
        results: dict[str, Any],
    ) -> None:
        self._slots = {name: slots[name] for move in moves for name in move.slots}
        self._dialogue = dialogue
        self._turns: list[CallerTurn] = []
        self._values: dict[str, Any] = {}
        self.known: Mapping[str, Any] = ChainMap(self._values, results)

    def hear(self, turn: CallerTurn, asked: str = "") -> bool:
        """Fills slots from the turn, and returns whether that changed an already filled slot."""
        self._turns.append(turn)
        news = self.news(turn, asked)
        revised = not self._values.keys().isdisjoint(news)
        self._values.update(news)
        return revised

    def news(self, turn: CallerTurn, asked: str = "") -> dict[str, Any]:
        today, values = self._dialogue.today, self._values
        found = {n: heard(s, turn, today, asked=n == asked) for n, s in self._slots.items()}
        news = {
            name: value for name, value in found.items() if value not in (None, values.get(name))
        }
        dated = any(self._slots[name].type in ("date", "time") for name in news)
        for name, slot in self._slots.items():
            # A new date is meant for the row in hand, even if another row happens to have it.
            if slot.type == "row" and name in values and not (dated and "date" in slot.by.values()):
                rows = pointed_to(slot, self._rows(slot), turn, today)
                if len(rows) == 1 and rows[0] != values[name]:
                    news[name] = rows[0]
        return news

    def get(self, name: str) -> Talk[None]:
        slot = self._slots[name]
        if slot.type == "digits":
            yield from self._get_digits(name, slot)
        elif name in self._values:
            return
        elif slot.type == "row":
            yield from self._get_row(name, slot)
        elif slot.default is not None:
            self._values[name] = slot.default
        else:
            for _ in range(TRIES):
                yield from self._ask(name)
                if name in self._values:
                    return
                self._missed()
            raise Unanswered

    def keep(self, present: Mapping[str, Any]) -> Talk[None]:
        """Keeps the `present` values of the slots, except those that the caller changes."""
        for name in present:
            if any(self._values.get(key, value) != value for key, value in present.items()):
                break
            yield from self._ask(name)
            self._dialogue.stay_on_subject()
        self._values.update({**present, **self._values})

    def _get_digits(self, name: str, slot: SlotSpec) -> Talk[None]:
        dialogue, since = self._dialogue, len(self._dialogue.turns)
        digits = yield from collect(dialogue, code_of(slot), self._values.get(name))
        for turn in dialogue.turns[since:]:
            self.hear(turn)
        self._values[name] = digits

    def _get_row(self, name: str, slot: SlotSpec) -> Talk[None]:
        rows, today = self._rows(slot), self._dialogue.today
        if not rows:
            raise Refused(slot.none)
        left = rows
        for turn in reversed(self._turns):
            left = pointed_to(slot, left, turn, today) or left
        left = left[:1] if slot.default else left
        for _ in range(TRIES):
            if len(left) == 1:
                break
            turn = yield from self._ask(name, reading=False)
            narrowed = pointed_to(slot, left, turn, today) or pointed_to(slot, rows, turn, today)
            if not (narrowed := narrowed or by_place(left, turn)):
                self._missed()
            left = narrowed or left
        if len(left) > 1:
            raise Unanswered
        self._values[name] = left[0]

    def _rows(self, slot: SlotSpec) -> list[Any]:
        distinct: dict[object, Any] = {}
        for place, row in enumerate(self.known[slot.rows]):
            distinct.setdefault(tuple(row[column] for column in slot.alike) or place, row)
        return list(distinct.values())

    def _ask(self, name: str, *, reading: bool = True) -> Talk[CallerTurn]:
        """Without `reading`, dates and times in the answer describe a row, and fill no slot."""
        dialogue, slot = self._dialogue, self._slots[name]
        question = sentence(slot.ask, self.known, dialogue.today)
        turn = yield from dialogue.ask(question, lambda turn: self.news(turn, name))
        if (reading or "date" not in slot.by.values()) and self.hear(turn, name):
            raise Revised
        return turn

    def _missed(self) -> None:
        self._dialogue.stay_on_subject()
        if self._dialogue.turn.does_not_know:
            raise Unanswered
        self._dialogue.not_caught()
