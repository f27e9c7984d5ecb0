"""The scripted caller's handling of facts in one turn: giving, choosing and correcting them."""

import re
from collections.abc import Collection

from vamos.callers import cues
from vamos.callers.addresses import names_another_house
from vamos.callers.agent_turn import WH, AgentTurn, Ask
from vamos.callers.facts import Known, stems
from vamos.callers.scripted.memory import Memory
from vamos.callers.scripted.readback import contradicts, may_be_misheard, names, nearly
from vamos.callers.scripted.slot_matching import SlotMention, wanted

_IDENTITY = re.compile(r"\b(?:verif\w+|identi\w+|who you are|your (?:details|information))\b")
_CHOICE = re.compile(r"\bor\b(?! not?\b)(?!\W*$)")
_OR_ELSE = re.compile(r"^(?!would you|do you).* or (?:would|do|shall|should) \D*$")
"""A proposal with a way out: "Shall I charge 4242, or would you like another card?"."""
_KINDS_OF_THING = re.compile(
    r"\b\w{3,}(?:ist|ian|ese|can|[lt]or)s?,? or\b"
    r"|\bor (?:an? )?(?:\w+ )?\w{3,}(?:ist|ian|ese|can|[lt]or)s?\b"
    r"|^(?:do|would) you (?:want|need|like|prefer) an? \w{3,}ist\b"
)
"""Puts kinds to choose from: "a psychiatrist or a counselor?"."""
_WHAT_THING = re.compile(r"(?:and )?what (?:would|do|are|sounds|should|shall)\b|(?:\w+, ){2,}\w+\?")
"""With no topic, it asks what sort of thing is wanted: "What do you fancy?"."""
_ABOUT_THE_CARD = re.compile(
    r"^(?!can|could|may).*\b(?:the|your|this|that)(?: new)? card\b(?! number)"
)
_SAYING_BACK = re.compile(r"\b(?:make sure|to confirm|let me (?:confirm|repeat|read)|i heard)\b")
_ABOUT_ALL_THAT = re.compile(
    r"^(?!.*\b(?:problem|mind|issue|concern|objection|wrong|before|already|ever|tried)\b)"
    r".*\b(?:that|this|those|these|it|everything|good|right|ready|deal)\b"
)
"""A yes-or-no question on what was just set out: "Does that match what you expected?"."""
_RIGHT_OR_NOT = re.compile(
    r"is (?:that|this) (?:all )?(?:right|correct),? or (?:do|did|should|is)\b"
)
_PROOFS = ("postal_code", "account", "birth")
_WHICH = re.compile(r"\bwhich\b(?! (?:is|means)\b(?! it| the| your))")
_HINT = re.compile(
    r"\b(?:need|requir|security|to verify|one more|last(?:ly| thing| check)|take (?:a|your) "
    r"|finally|next|just so i can|(?:will|would) (?:also )?(?:work|do)\b|(?:also )?works\b)"
)
_A_VERB = re.compile(
    r"\b(?:is|are|was|were|has|have|will|can|no|not|\w+ed|it's|that's)\b|'(?:t|ll|re|ve)\b"
)
_A_BOOKING_OR_BILL = re.compile(
    r"\$|\b(?:at|to|[ap]m|appointment|reservation|charge|bill|due|dollars)\b"
)
_AS_IT_STANDS = re.compile(
    r"\b(?:i see|i found|you have|you're (?:currently |now )?(?:booked|down|scheduled)|current"
    r"|existing|from|your(?= \w+ \d)"
    r"|(?:your|the) (?:appointment|reservation|booking|table|one) (?:on|with|at))"
    r"(?:(?! to | new |\bwould |\bshall )(?:\bdr\.|\.(?! )|[^.?]))*"
)
"""The words that describe a booking before it is moved."""


def _echoes(known: Known, text: str) -> bool:
    return bool(stems(known.fact.value) & stems(text) - {"was", "not", *stems(known.label)})


class Questions:
    """One turn of the agent's, set against the caller's facts."""

    def __init__(
        self, turn: AgentTurn, memory: Memory, just_told: Collection[str], *, moving: bool = False
    ) -> None:
        self._turn, self._memory, self._just_told = turn, memory, just_told
        self._read_back = _AS_IT_STANDS.sub(", ", turn.text) if moving else turn.text
        self.open = self.picking = False
        """Facts were asked for outright, or by having the caller pick among several."""
        self.asked: list[Known] = []
        self.withheld = False
        """Something was asked for that the caller will not give."""
        self.lacking: list[str] = []
        """The names of personal details that were asked for, and that it does not have."""
        self.checking = turn.last("check") is not None
        """The agent wants to know whether it has things right."""
        self.choice: Ask | None = None
        """A choice that no fact settles."""
        for ask in turn.asks:
            if ask.form in ("open", "offer", "check"):
                self._consider(ask)
        explained = turn.last("open") is not None and not turn.question
        if explained or (self.lacking and not self.asked) or not (turn.asks or turn.holding):
            self._take_hint(sure=explained or bool(self.lacking))
        if not turn.asks and just_told and _SAYING_BACK.search(turn.text):
            self.checking = any(
                k.name in just_told and memory.is_in(k, turn.text) for k in memory.known
            )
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
        memory = self._memory
        pairs = [(each, memory.value(each)) for each in memory.known]
        return [
            known
            for known, value in pairs
            if known.fact.share != "withhold"
            and self._is_read_back(known, known.name in corrected)
            and contradicts(
                self._read_back, known, value, [p for p in pairs if p[0] is not known], memory.today
            )
            and not (memory.by_ear and may_be_misheard(self._read_back, known, value, memory.today))
        ]

    def _is_read_back(self, known: Known, corrected: bool) -> bool:
        turn, just_told = self._turn, known.name in self._just_told
        proposing = not turn.asks and turn.states("intends") and not turn.states("reports")
        deciding = self.checking or proposing or turn.last("offer") is not None
        if known.on("address") and names_another_house(turn.text, known.fact.value):
            return not corrected
        if known.kind in ("name", "text"):  # a listener cannot be sure of a spelling
            return self.checking and not corrected and (just_told or known.key in self._memory.told)
        if known.kind == "email" and corrected:  # nor of an address, through recognition
            return False
        if known.on("bill_total"):
            return (
                self.checking and just_told and not turn.last("offer") and "verif" not in turn.text
            )
        if known.identifies and known.kind == "date" and not names(turn.text, known):
            alone = not _A_BOOKING_OR_BILL.search(turn.text)
            others = (k for k in self._memory.known if k.kind == "date" and k is not known)
            alone &= not any(self._memory.is_in(each, turn.text) for each in others)
            return self.checking and just_told and alone
        if known.identifies and just_told and nearly(turn.text, self._memory.value(known)):
            return True
        if known.identifies:
            return deciding and ((self.checking and just_told) or names(turn.text, known))
        if not (known.owner or self._memory.times_told[known.key] or known.fact.vague):
            return False
        if deciding:
            return True
        return known.kind != "money" and not corrected and (just_told or turn.states("reports"))

    def _consider(self, ask: Ask) -> None:
        memory = self._memory
        if _RIGHT_OR_NOT.match(ask.text):
            return None
        or_a_transfer = _CHOICE.search(ask.text) and cues.has("transfer", ask.text)
        if ask.form == "offer" and (or_a_transfer or _OR_ELSE.search(ask.text)):
            self.choice = ask
            return None
        groups = wanted(ask, memory.known)
        if ask.polar and _ABOUT_THE_CARD.search(ask.text):
            groups = [kept for g in groups if (kept := [m for m in g if m.words != "card"])]
        if ask.form == "open" and not groups and self._pick_one(ask):
            return None
        if not groups and _WHICH.search(ask.text) and cues.has("wish", ask.text):
            self.choice = ask  # "You could freeze it instead. Which do you want?"
            return None
        if _CHOICE.search(ask.text) or (ask.form == "open" and _CHOICE.search(self._turn.text)):
            options = ask.text if _CHOICE.search(ask.text) else self._turn.text
            named = [each for each in memory.known if memory.is_in(each, options)]
            meant = [each for group in groups for mention in group for each in mention.facts]
            described = (k for k in memory.known if k.on("reason") or k.label.startswith("which "))
            named += [each for each in described if _echoes(each, options)]
            picked = [each for each in named if not each.on("name", "account")]
            if picked := [each for each in picked if each in meant or not meant]:
                self.checking, self.picking = False, True
                return self._want(picked)
        unnamed = ask.form == "open" and not groups and _WHAT_THING.match(ask.text)
        if unnamed or _KINDS_OF_THING.search(ask.text):
            kinds = [k for k in memory.known if k.on("category") and k.key not in memory.told]
            self._want(kinds)
            self.open |= bool(kinds)
        if ask.form != "open":
            if _CHOICE.search(ask.text):
                self._want([each for group in groups for each in self._pick(group)])
                self.checking, self.choice = False, None if self.asked else ask
            elif ask.form == "check":
                facts = (each for group in groups for each in self._pick(group))
                self._want([each for each in facts if each.kind == "yes_no"])
            return None
        return self._answer(ask, groups)

    def _answer(self, ask: Ask, groups: list[list[SlotMention]]) -> None:
        """Takes an open question, which may yet be a read-back: "The card ending in 4242?"."""
        if not (WH.search(ask.text) or (groups and cues.has("example", ask.text))):
            parts = [groups] if ask.polar or not groups else [[group] for group in groups]
            confirm = not groups and "confirm" in ask.text and not _IDENTITY.search(ask.text)
            other = ask.polar and not _ABOUT_ALL_THAT.search(ask.text)
            proposes = not (groups or other or _CHOICE.search(ask.text)) and bool(
                re.search(r"\d|\byou(?:'d)? (?:want|like)\b", self._turn.text)
            )
            proposes |= bool(_SAYING_BACK.search(ask.text) and re.search(r"\d.*\?", ask.text))
            bare = not (ask.polar or cues.has("opener", ask.text) or " your " in f" {ask.text}")
            proposes |= bare and any(
                each.identifies and not each.on("name") and self._memory.is_in(each, ask.text)
                for each in self._memory.known
            )
            proposes |= not groups and any(
                k.kind == "text" and self._memory.is_in(k, ask.text) for k in self._memory.known
            )
            if confirm or proposes or all(self._reads_back(ask, part) for part in parts):
                self.checking = True
                return
        choice = _CHOICE.search(ask.text) and not re.search(r"\bany", ask.text)
        if choice and not (self.asked or any(m.facts or m.identifies for g in groups for m in g)):
            self.choice = ask
        self.open |= bool(groups)
        for group in groups:
            if not any(each.facts for each in group) and group[0].identifies:
                self.lacking.append(" or ".join(each.words for each in group))
            self._want(self._pick(group))

    def _pick_one(self, ask: Ask) -> bool:
        """Answers "Which one?" with what tells the caller's own apart from the others."""
        if not _WHICH.search(ask.text):
            return False
        memory = self._memory
        usable = [
            k for k in memory.known if k.kind != "yes_no" and (k.on("card") or not k.identifies)
        ]
        listed = [each for each in usable if memory.is_in(each, self._turn.text)]
        listed = [each for each in listed if each.kind != "number"] or listed  # "I see two"
        described = [each for each in usable if each.label.startswith("which ")]
        own = [each for each in usable if each.owner and each.key not in memory.told]
        # Of two charges at one shop, the shop's name picks neither, but the date does.
        listed = [each for each in listed if each.key not in memory.told] or listed
        self._want(picked := listed or described or own)
        self.picking |= bool(picked)
        return bool(picked)

    def _take_hint(self, *, sure: bool) -> None:
        """A detail named with no question, as in "Lastly, for security, the zip code"."""
        turn, memory = self._turn, self._memory
        hinted = sure or bool(_HINT.search(turn.text))
        if not turn.statements or turn.states("reports"):
            return
        last = re.split(r"\d", turn.statements[-1])[-1]
        # "A card's last four, then." has no verb, so it can only be asking.
        hinted = hinted or (last == turn.statements[-1] and not _A_VERB.search(last))
        for group in wanted(Ask(last, last, "open"), memory.known):
            trails = not last.endswith(".") and len(last[group[-1].end :].split()) <= 3
            fresh = [known for known in self._pick(group) if known.key not in memory.told]
            # Misheard, "What is the zip code?" is still a turn that ends on a proof of identity.
            proof = last[group[-1].end :] == "." and any(k.on(*_PROOFS) for k in fresh)
            self._want([k for k in fresh if trails or proof or (hinted and k.identifies)])
        if self.asked:
            self.lacking = []

    def _reads_back(self, ask: Ask, groups: list[list[SlotMention]]) -> bool:
        """Whether a question that names facts also has their values, as in "Is it 4242?"."""
        memory = self._memory
        facts = [each for group in groups for mention in group for each in mention.facts]
        facts = facts or [each for each in memory.known if each.name in self._just_told]
        facts = [each for each in facts if each.fact.share != "withhold"]
        return any(
            memory.is_in(each, ask.text)
            or (each.on("address") and each.fact.value.lower().split(",")[0] in ask.text)
            or (
                each.figure(memory.value(each)) is not None
                and contradicts(ask.text, each, memory.value(each), [], memory.today)
            )
            for each in facts
        )

    def _pick(self, alternatives: list[SlotMention]) -> tuple[Known, ...]:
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
