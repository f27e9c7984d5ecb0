"""Verifies the caller, without wasting any of the three attempts on details that failed."""

from dataclasses import dataclass, field

from vamos.dialogue.digits import Code, collect
from vamos.dialogue.figures import cents_in, dollars
from vamos.dialogue.manager import Dialogue, Slot, Talk, Unanswered
from vamos.dialogue.names import introduced_name, name_in, one_name_in, other_spellings
from vamos.dialogue.turn import CallerTurn

ACCOUNT = Code("account number", (4, 5))
ZIP = Code("mailing zip code", (5,))
CARD = Code("last four digits of a card on file", (4,))
_WHOLE_NAME = (
    Slot("What is the full name on the account?", name_in),
    Slot("Could you spell the first and last name on the account?", name_in),
)
_FIRST_NAME = Slot("What is just the first name?", lambda turn: one_name_in(turn, 0))
_LAST_NAME = Slot("And what is the last name?", lambda turn: one_name_in(turn, -1))
_ATTEMPTS = 3


@dataclass
class Identity:
    dialogue: Dialogue
    _failed: list[tuple[str, str, str]] = field(default_factory=list)
    _names: list[str] = field(default_factory=list)
    _confirmed: frozenset[str] = frozenset()
    _unknown: set[str] = field(default_factory=set)
    """The second factors that the caller does not have."""
    _since: int = 0
    """The first of the dialogue's turns whose details have not been tried."""

    def verify(self) -> Talk[bool]:
        dialogue = self.dialogue
        digresses, dialogue.digresses = dialogue.digresses, lambda turn: turn.has("good ?bye|bye")
        try:
            while len(self._failed) < _ATTEMPTS:
                if (yield from self._attempt()):
                    return True
                if len(self._failed) < _ATTEMPTS:
                    dialogue.say("I'm sorry, those details don't match. Let's try again.")
        except Unanswered:
            pass
        finally:
            dialogue.digresses = digresses
        return False

    def _attempt(self) -> Talk[bool]:
        number = yield from self._code(ACCOUNT, "")
        self._names.insert(0, (yield from self._name()))
        factor = yield from self._second_factor()
        details = ("-".join(ACCOUNT.parts(number)), self._best_name(number, factor), factor)
        result = yield from self.dialogue.attempt(
            "verify_caller",
            account_number=details[0],
            name_on_account=details[1],
            second_factor=factor,
        )
        self._since = len(self.dialogue.turns)
        if not result.get("verified"):
            self._failed.append(details)
        return bool(result.get("verified"))

    def _name(self) -> Talk[str]:
        """Rephrases the question each time, since STT would mishear the same answer again."""
        get = self.dialogue.get
        name = next(filter(None, map(introduced_name, self._untried_turns)), "")
        if not name and len(self._failed) < len(_WHOLE_NAME):
            name = yield from get(_WHOLE_NAME[len(self._failed)])
        if " " in name:
            return name
        return f"{(yield from get(_FIRST_NAME))} {(yield from get(_LAST_NAME))}"

    def _best_name(self, number: str, factor: str) -> str:
        """Returns the latest version of the name that has not failed, or else a sound-alike."""
        from jellyfish import soundex

        def sound(name: str) -> list[str]:
            return [soundex(word) for word in name.split()]

        failed = [
            sound(name)
            for account, name, other in self._failed
            if (account.replace("-", ""), other) == (number, factor)
        ]
        heard = [name for name in self._names if name.count(" ") == 1]
        guessed = [other for name in self._names for other in other_spellings(name)]
        return next((n for n in (*heard, *guessed) if sound(n) not in failed), self._names[0])

    def _second_factor(self) -> Talk[str]:
        """Takes whichever the caller offers, and asks for each in turn until they have one."""
        for _ in range(2):
            for code, cue in ((ZIP, "zip|postal|code"), (CARD, "card|ending|ends|last four")):
                if code.label not in self._unknown and self._volunteered(code, cue):
                    return (yield from self._code(code, cue))
            if offered := self._volunteered_total():
                return (yield from self._total(offered))
            if not (left := [code for code in (ZIP, CARD) if code.label not in self._unknown]):
                break
            try:
                return (yield from self._code(left[0], "zip"))
            except Unanswered:
                self._unknown.add(left[0].label)
        return (yield from self._total(self._volunteered_total()))

    def _total(self, cents: int | None) -> Talk[str]:
        dialogue = self.dialogue
        total = Slot(
            "What was the total of your newest bill?",
            lambda turn: cents_in(turn, dialogue.today, asked=True),
        )
        for _ in range(_ATTEMPTS):
            cents = cents or (yield from dialogue.get(total))
            if (yield from dialogue.check(f"I have the bill's total as {dollars(cents)}.")):
                return f"{cents / 100:.2f}"
            cents = total.read(dialogue.turn)
        raise Unanswered

    def _code(self, code: Code, cue: str) -> Talk[str]:
        heard = self._volunteered(code, cue)
        digits = yield from collect(self.dialogue, code, heard, self._confirmed)
        self._confirmed |= {digits}
        return digits

    def _volunteered(self, code: Code, cue: str) -> str | None:
        turns = (turn for turn in self._untried_turns if not cue or turn.has(cue))
        return next(filter(None, map(code.heard_in, turns)), None)

    def _volunteered_total(self) -> int | None:
        turns = (t for t in self._untried_turns[:1] if t.has("bill (was|came|total)|total"))
        return next(filter(None, (cents_in(turn, self.dialogue.today) for turn in turns)), None)

    @property
    def _untried_turns(self) -> list[CallerTurn]:
        """The latest first."""
        return self.dialogue.turns[self._since :][::-1]
