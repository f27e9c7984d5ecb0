"""The scripted caller's handling of facts in one turn: giving, choosing and correcting them."""

import re
from collections.abc import Collection

from vamos.callers import cues
from vamos.callers.asking import Mention, wanted
from vamos.callers.facts import Known
from vamos.callers.memory import Memory
from vamos.callers.readback import contradicts, names
from vamos.callers.reading import Ask, Turn

_IDENTITY = re.compile(r"\b(?:verif\w+|identi\w+|who you are|your (?:details|information))\b")
_CHOICE = re.compile(r"\bor\b(?! not\b)(?!\W*$)")


class Questions:
    """One turn of the agent's, set against the caller's facts."""

    def __init__(self, turn: Turn, memory: Memory, just_told: Collection[str]) -> None:
        self._turn, self._memory, self._just_told = turn, memory, just_told
        self.asked: list[Known] = []
        self.withheld = self.lacking = False
        """Something was asked for that the caller will not give, or does not have."""
        self.checking = turn.last("check") is not None
        """The agent wants to know whether it has things right."""
        self.choice: Ask | None = None
        """A choice that no fact settles."""
        for ask in turn.asks:
            if ask.form in ("open", "offer", "check"):
                self._consider(ask)
        understood = self.asked or self.withheld or self.lacking or self.checking
        if not understood and any(a.form == "open" and _IDENTITY.search(a.text) for a in turn.asks):
            self._want([each for each in memory.known if each.on("name", "account")])

    @property
    def name_part(self) -> str | None:
        """`first` or `last`, where only that part of a name is asked for."""
        asked = " ".join(ask.text for ask in self._turn.asks)
        first = re.search(r"\b(?:first|given) (?:name|and last)", asked)
        last = re.search(r"\b(?:last |family |sur)name", asked)
        return None if bool(first) == bool(last) else "first" if first else "last"

    @property
    def repeats_a_fact(self) -> bool:
        """Whether the agent says back anything that the caller has told it."""
        memory = self._memory
        return any(memory.is_in(k, self._turn.text) for k in memory.known if k.key in memory.told)

    @property
    def repeats_identity(self) -> bool:
        memory = self._memory
        told = (k for k in memory.known if k.identifies and k.key in memory.told)
        return any(k.name in self._just_told or memory.is_in(k, self._turn.text) for k in told)

    def wrong(self, corrected: Collection[str]) -> list[Known]:
        """The facts that the agent has wrong. `corrected` have been put right once already."""
        turn, memory = self._turn, self._memory
        pairs = [(each, memory.value(each)) for each in memory.known]
        return [
            known
            for known, value in pairs
            if known.fact.share != "withhold"
            and self._is_read_back(known, known.name in corrected)
            and contradicts(
                turn.text, known, value, [p for p in pairs if p[0] is not known], memory.today
            )
        ]

    def _is_read_back(self, known: Known, corrected: bool) -> bool:
        turn, just_told = self._turn, known.name in self._just_told
        deciding = self.checking or turn.last("offer") is not None
        if known.kind in ("name", "text"):  # a listener cannot be sure of a spelling
            return self.checking and not corrected and (just_told or known.key in self._memory.told)
        if known.kind == "email" and corrected:  # nor of an address, through recognition
            return False
        if known.on("bill_total"):
            return (
                self.checking and just_told and not turn.last("offer") and "verif" not in turn.text
            )
        if known.identifies:
            return deciding and ((self.checking and just_told) or names(turn.text, known))
        if not (known.owner or self._memory.times_told[known.key] or known.fact.vague):
            return False
        if deciding:
            return True
        return known.kind != "money" and not corrected and (just_told or turn.states(cues.DONE))

    def _consider(self, ask: Ask) -> None:
        memory = self._memory
        groups = wanted(ask, memory.known)
        if _CHOICE.search(ask.text) or (ask.form == "open" and _CHOICE.search(self._turn.text)):
            options = ask.text if _CHOICE.search(ask.text) else self._turn.text
            named = [each for each in memory.known if memory.is_in(each, options)]
            meant = [each for group in groups for mention in group for each in mention.facts]
            picked = [each for each in named if not each.on("name", "account")]
            if picked := [each for each in picked if each in meant or not meant]:
                self.checking = False
                return self._want(picked)
        if ask.form != "open":
            if _CHOICE.search(ask.text):
                self._want([each for group in groups for each in self._pick(group)])
                self.choice = None if self.asked else ask
            elif ask.form == "check":
                facts = (each for group in groups for each in self._pick(group))
                self._want([each for each in facts if each.kind == "yes_no"])
            return None
        if ask.polar and not cues.WH.search(ask.text) and self._reads_back(ask, groups):
            self.checking = True
        elif not groups and not ask.polar and self._reads_back(ask, groups):
            self.checking = not cues.WH.search(ask.text)
        else:
            for group in groups:
                self.lacking |= not any(each.facts for each in group) and group[0].identifies
                self._want(self._pick(group))
        return None

    def _reads_back(self, ask: Ask, groups: list[list[Mention]]) -> bool:
        """Whether a question that names facts also has their values, as in "Is it 4242?"."""
        memory = self._memory
        facts = [each for group in groups for mention in group for each in mention.facts]
        facts = facts or [each for each in memory.known if each.name in self._just_told]
        return any(
            memory.is_in(each, ask.text)
            or (
                each.figure(memory.value(each)) is not None
                and contradicts(ask.text, each, memory.value(each), [], memory.today)
            )
            for each in facts
        )

    def _pick(self, alternatives: list[Mention]) -> tuple[Known, ...]:
        """One that the caller can give, and a different one when the last did not do."""
        return min(
            (mention.facts for mention in alternatives if mention.facts),
            key=lambda facts: (
                facts[0].fact.share == "withhold",
                self._memory.times_told[facts[0].key],
            ),
            default=(),
        )

    def _want(self, facts: Collection[Known]) -> None:
        for known in facts:
            if known.fact.share == "withhold":
                self.withheld = True
            elif known not in self.asked:
                self.asked.append(known)
