"""What the agent has looked up about the caller's account, and how it hands a call over."""

import re
from datetime import date

from vamos.dialogue.figures import cents_in, day
from vamos.dialogue.manager import Dialogue, Result, Talk
from vamos.dialogue.turn import CallerTurn
from vamos.spoken.dates import MONTH_NAMES

SERVICE_LINE = "1-800-555-0199"

_MONTH = re.compile(
    rf"\b(?:(due )(?:\w+ ){{0,2}})?({'|'.join(MONTH_NAMES)})\b(?! (?:i|we|be|have|not|need)\b)"
)


class Account:
    """Look-ups are kept until a write makes them stale."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.explained_change = False
        self._looked_up: dict[str, Result] = {}

    def profile(self) -> Talk[Result]:
        return self._look_up("get_account")

    def bills(self) -> Talk[list[Result]]:
        """Newest first."""
        return list((yield from self._look_up("list_bills"))["bills"])

    def open_bills(self) -> Talk[list[Result]]:
        return [bill for bill in (yield from self.bills()) if bill["status"] == "open"]

    def plan(self) -> Talk[Result | None]:
        if not (yield from self.profile())["has_active_payment_arrangement"]:
            return None
        return dict((yield from self._look_up("get_payment_arrangement"))["arrangement"])

    def write(self, tool: str, /, **arguments: object) -> Talk[Result]:
        self._looked_up.clear()
        return self.dialogue.attempt(tool, **arguments)

    def transfer(self, reason: str) -> Talk[None]:
        self.dialogue.say("I'm transferring you to a representative now.")
        return self.dialogue.hand_over("transfer_to_human", reason=reason)

    def day(self, when: str | date) -> str:
        return day(when, self.dialogue.today)

    def bills_named(self, turn: CallerTurn, bills: list[Result]) -> list[Result]:
        """Those of `bills`, which are newest first, that the turn picks out."""
        named = []
        for due, month in _MONTH.findall(turn.plain):
            number = MONTH_NAMES.index(month) + 1
            for field in ("due_on", "issued_on") if due else ("issued_on", "due_on"):
                if found := [
                    bill for bill in bills if int((bill[field] or "0" * 7)[5:7]) == number
                ]:
                    named.append(found[0])
                    break
        cents = cents_in(turn, self.dialogue.today)
        if named := named or [bill for bill in bills if bill["total_cents"] == cents][:1]:
            return named
        if turn.has("oldest|older|earliest|earlier|old"):
            return bills[-1:]
        if turn.has("newest|newer|latest|recent|current|this month|new(?! card)|just (got|came)"):
            return bills[:1]
        if turn.has("past due|overdue|late (bill|one)"):
            return [bill for bill in bills if bill["days_past_due"]][-1:]
        return []

    def _look_up(self, tool: str) -> Talk[Result]:
        if tool not in self._looked_up:
            self._looked_up[tool] = yield from self.dialogue.use(tool)
        return self._looked_up[tool]


def month_of(bill: Result) -> str:
    return f"{date.fromisoformat(bill['issued_on']):%B}"
