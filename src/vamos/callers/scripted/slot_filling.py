"""The scripted caller's handling of facts in one turn: giving, choosing and correcting them."""

import re
from collections.abc import Collection

from vamos.callers.addresses import names_another_house
from vamos.callers.facts import Known
from vamos.callers.scripted.memory import Memory
from vamos.callers.scripted.readback import contradicts, may_be_misheard, names, nearly
from vamos.callers.scripted.slot_matching import SlotMention, wanted
from vamos.language import cues, has_numeral, lemmas, sentences, words_of
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask

_PROOFS = ("postal_code", "account", "birth")


def _has_a_way_out(text: str) -> bool:
    """As in "Shall I charge 4242, or would you like another card?"."""
    _, *others = cues.split("way_out", text)
    return bool(others) and not (has_numeral(others[-1]) or cues.has("asks_preference", text))


def _as_proposed(text: str) -> str:
    """Without the words that describe a booking as it stands, before it is moved."""
    kept = []
    for start, end in sentences(text):
        first, *others = cues.split("as_it_stands", text[start:end])
        rest = (each[at.start :] for each in others for at in cues.find("as_it_will_be", each)[:1])
        kept.append(", ".join([first, *rest]))
    return " ".join(kept)


def _echoes(known: Known, text: str) -> bool:
    return bool(lemmas(known.fact.value) & lemmas(text) - {"was", *lemmas(known.label)})


class Questions:
    """One turn of the agent's, set against the caller's facts."""

    def __init__(
        self, turn: AgentTurn, memory: Memory, just_told: Collection[str], *, moving: bool = False
    ) -> None:
        self._turn, self._memory, self._just_told = turn, memory, just_told
        self._read_back = _as_proposed(turn.text) if moving else turn.text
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
        if not turn.asks and just_told and cues.has("saying_back", turn.text):
            self.checking = any(
                k.name in just_told and memory.is_in(k, turn.text) for k in memory.known
            )
        understood = self.asked or self.withheld or self.lacking or self.checking
        open_asks = (ask.text for ask in turn.asks if ask.form == "open")
        if not understood and any(cues.has("identity", text) for text in open_asks):
            self._want([each for each in memory.known if each.on("name", "account")])

    @property
    def name_part(self) -> str | None:
        """`first` or `last`, where only that part of a name is asked for."""
        asked = " ".join(ask.text for ask in self._turn.asks)
        first, last = cues.has("first_name", asked), cues.has("last_name", asked)
        return None if first == last else "first" if first else "last"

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
            alone = not ("$" in turn.text or cues.has("booking_or_bill", turn.text))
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
        memory, is_choice = self._memory, cues.has("choice", ask.text)
        if cues.has("right_or_not", ask.text):
            return None
        or_a_transfer = is_choice and cues.has("transfer", ask.text)
        if ask.form == "offer" and (or_a_transfer or _has_a_way_out(ask.text)):
            self.choice = ask
            return None
        groups = wanted(ask, memory.known)
        if (
            ask.polar
            and cues.has("about_the_card", ask.text)
            and not cues.has("asks_leave", ask.text)
        ):
            groups = [kept for g in groups if (kept := [m for m in g if m.words != "card"])]
        if ask.form == "open" and not groups and self._pick_one(ask):
            return None
        if not groups and cues.has("which", ask.text) and cues.has("wish", ask.text):
            self.choice = ask  # "You could freeze it instead. Which do you want?"
            return None
        if is_choice or (ask.form == "open" and cues.has("choice", self._turn.text)):
            options = ask.text if is_choice else self._turn.text
            named = [each for each in memory.known if memory.is_in(each, options)]
            meant = [each for group in groups for mention in group for each in mention.facts]
            described = (k for k in memory.known if k.on("reason") or k.label.startswith("which "))
            named += [each for each in described if _echoes(each, options)]
            picked = [each for each in named if not each.on("name", "account")]
            if picked := [each for each in picked if each in meant or not meant]:
                self.checking, self.picking = False, True
                return self._want(picked)
        unnamed = ask.form == "open" and not groups and cues.has("what_thing", ask.text)
        if unnamed or cues.has("kinds", ask.text):
            kinds = [k for k in memory.known if k.on("category") and k.key not in memory.told]
            self._want(kinds)
            self.open |= bool(kinds)
        if ask.form != "open":
            if is_choice:
                self._want([each for group in groups for each in self._pick(group)])
                self.checking, self.choice = False, None if self.asked else ask
            elif ask.form == "check":
                facts = (each for group in groups for each in self._pick(group))
                self._want([each for each in facts if each.kind == "yes_no"])
            return None
        return self._answer(ask, groups)

    def _answer(self, ask: Ask, groups: list[list[SlotMention]]) -> None:
        """Takes an open question, which may yet be a read-back: "The card ending in 4242?"."""
        asks_outright = cues.has("wh", ask.text) or (groups and cues.has("example", ask.text))
        if not asks_outright and self._only_checks(ask, groups):
            self.checking = True
            return
        choice = cues.has("choice", ask.text) and " any" not in f" {ask.text}"
        if choice and not (self.asked or any(m.facts or m.identifies for g in groups for m in g)):
            self.choice = ask
        self.open |= bool(groups)
        for group in groups:
            if not any(each.facts for each in group) and group[0].identifies:
                self.lacking.append(" or ".join(each.words for each in group))
            self._want(self._pick(group))

    def _only_checks(self, ask: Ask, groups: list[list[SlotMention]]) -> bool:
        text, memory = ask.text, self._memory
        parts = [groups] if ask.polar or not groups else [[group] for group in groups]
        if all(self._reads_back(ask, part) for part in parts):
            return True
        if cues.has("saying_back", text) and has_numeral(text) and "?" in text:
            return True
        given = [each for each in memory.known if memory.is_in(each, text)]
        bare = not (ask.polar or cues.has("opener", text) or "your" in words_of(text))
        if bare and any(each.identifies and not each.on("name") for each in given):
            return True
        if groups:
            return False
        on_all_that = cues.has("all_that", text) and not cues.has("objection", text)
        sets_out = has_numeral(self._turn.text) or cues.has("you_want", self._turn.text)
        return (
            (sets_out and (on_all_that or not ask.polar) and not cues.has("choice", text))
            or ("confirm" in text and not cues.has("identity", text))
            or any(each.kind == "text" for each in given)
        )

    def _pick_one(self, ask: Ask) -> bool:
        """Answers "Which one?" with what tells the caller's own apart from the others."""
        if not cues.has("which", ask.text):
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
        hinted = sure or cues.has("hint", turn.text)
        if not turn.statements or turn.states("reports"):
            return
        last = re.split(r"\d", turn.statements[-1])[-1]
        is_a_clause = cues.has("verb", last.replace("'s ", " ")) or cues.has("clause", last)
        # "A card's last four, then." has no verb, so it can only be asking.
        hinted = hinted or (last == turn.statements[-1] and not is_a_clause)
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
