"""What the agent is doing in a turn: each thing that it asks, and each thing that it states."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from vamos.language import cues
from vamos.language.agent_acts import OUTCOMES, AgentAct, ruled
from vamos.language.asking import Ask, Form, asks_repeat, split
from vamos.language.rules import RuleReader
from vamos.language.telling import Told, clauses_of, told_in
from vamos.language.text import normalise, sentences
from vamos.language.words import has_figure
from vamos.spoken.tokens import wordset

_LONGEST_TURN = 4000
_LIST_ITEM = re.compile(r"[.,;:]?\s*\n\s*(?:[-*•]|\d{1,2}[.)])\s+")
_DANGLING = wordset("and but or the a an of your because is are um uh")
_UNSPOKEN = str.maketrans(dict.fromkeys('"()'))


@dataclass(frozen=True)
class AgentTurn:
    reader: RuleReader
    text: str
    asks: tuple[Ask, ...]
    statements: tuple[str, ...]
    question: bool
    """It ends by asking something."""
    names: frozenset[str]
    """Its capitalised words, in lower case, but for those that begin a sentence."""

    def last(self, *forms: Form) -> Ask | None:
        return next((ask for ask in reversed(self.asks) if ask.form in forms), None)

    def states(self, *acts: AgentAct, guessing: bool = False) -> bool:
        """An unsure guess counts only if `guessing`, or if there is no question to go by."""
        guessing |= not self.last("offer", "check", "open")
        return any((t.sure or guessing) and not t.acts.isdisjoint(acts) for t in self.told)

    @cached_property
    def told(self) -> tuple[Told, ...]:
        return tuple(told for each in self.statements for told in told_in(self.reader, each))

    def is_refusal(self, statement: str) -> bool:
        told = told_in(self.reader, statement)
        return any(each.sure and each.acts & {"refuses", "limits"} for each in told)

    @cached_property
    def asks_repeat(self) -> bool:
        asked = (asks_repeat(self.reader, ask, guessing=not self.has_outcome) for ask in self.asks)
        return self.states("asks_repeat") or any(asked)

    @property
    def farewell(self) -> bool:
        return any("goodbye" in told.acts for told in self.told[-2:])

    @property
    def needs_answer(self) -> bool:
        """Even from a caller who has said goodbye."""
        return self.last("check", "offer", "open") is not None and not self.farewell

    @property
    def informs(self) -> bool:
        return any(told.informs for told in self.told)

    @property
    def answers(self) -> bool:
        """It informs, in words that could hardly be mere filler while the agent works."""
        plain = (told for told in self.told if told.informs)
        return any(told.sure or has_figure(told.text) for told in plain)

    @property
    def only_checks_understanding(self) -> bool:
        """It ends an answer with "Okay?" or "We all good?", and proposes nothing."""
        ask = self.asks[-1] if self.asks else None
        if not ask or ask.form not in ("check", "offer") or not cues.has("all_good", ask.text):
            return False
        proposes = any("intends" in told.acts for told in self.told) or "$" in ask.text
        counters = ask.form == "offer" and self.states("limits", "refuses")
        return self.answers and not (proposes or counters or cues.has("you_want", self.text))

    @property
    def transfers(self) -> bool:
        """It announces a transfer, and waits for no answer."""
        return not self.asks and any(told.sure and "transfers" in told.acts for told in self.told)

    @property
    def holding(self) -> bool:
        """Its last words of any weight promise more, as "one moment" does."""
        for told in () if self.asks else reversed(self.told):
            if told.informs or told.acts - {"pleasantry"}:
                promises = told.acts - {told.guess} & {"working", "transfers"}
                return bool(promises) and not told.informs
        return False

    @property
    def in_progress(self) -> bool:
        """It ends on something being done: "pushing that through", "it is being submitted"."""
        said = (clause for each in self.statements for clause in clauses_of(each))
        if self.asks or not self.told or any(ruled(clause, OUTCOMES) for clause in said):
            return False
        return self.told[-1].is_ongoing

    @property
    def has_outcome(self) -> bool:
        """It surely says that a change was made, or could not be."""
        return any(told.sure and not told.acts.isdisjoint(OUTCOMES) for told in self.told)

    @property
    def unfinished(self) -> bool:
        last_word = self.text.removesuffix(".").rpartition(" ")[2]
        return self.text.endswith((*",:;—-", "...")) or last_word in _DANGLING


def plain(text: str) -> str:
    """Lower case on one line, with lists run on and no markup."""
    return _one_line(text).lower()


def _one_line(text: str) -> str:
    text = normalise(_LIST_ITEM.sub(", ", text[-_LONGEST_TURN:]))
    return " ".join(text.translate(_UNSPOKEN).replace(" #", " number ").split())


@lru_cache(maxsize=4096)
def read_turn(reader: RuleReader, heard: str) -> AgentTurn:
    cased = _one_line(heard)
    pieces = [cased[start:end] for start, end in sentences(cased)]
    parts = [(piece.lower(), *split(reader, piece.lower())) for piece in pieces]
    invites = bool(parts) and any(ask.form == "invitation" for ask in parts[-1][2])
    asks: list[Ask] = []
    statements: list[str] = []
    question = False
    for sentence, statement, own in parts:
        # A speaker who marks "Anything else?" as a question meant its full stops too.
        marked = invites and cased.endswith("?") and sentence.endswith((".", "!"))
        if marked and own and (cues.has("wh_first", own[0].text) or own[0].polar):
            statement, own = sentence, ()
        statements += [statement] if statement else []
        if asks and invites and any("reports" in each.acts for each in told_in(reader, statement)):
            asks = [ask for ask in asks if ask.form != "offer"]  # done without waiting for a yes
        asks += own
        question = bool(own)
    words = (word.strip(".,;:!?") for piece in pieces for word in piece.split()[1:])
    names = frozenset(word.lower() for word in words if word[:1].isupper())
    return AgentTurn(reader, cased.lower(), tuple(asks), tuple(statements), question, names)
