"""All that a line of the LLM caller's does: the model's own labels, checked against its words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from vamos.call.caller_line import Utterance
from vamos.callers.facts import Known
from vamos.callers.habits import tagged
from vamos.callers.llm.prompt import Draft
from vamos.callers.scripted.request_state import lemmas_of
from vamos.language import Finding, acts, cues, has_numeral, lemmas, words_of
from vamos.language.agent_turn import AgentTurn, plain
from vamos.models.embeddings import local_reader
from vamos.record.events import Act, Move
from vamos.spec.caller import SLOT, Brief, Request

_ACTS = frozenset({"request", "answer", "yes", "no", "goodbye", "give_up"})
_SMALL_WORDS = lemmas("a about all am any as at but get hi how if just much no not now so yes")


@dataclass(frozen=True)
class Line:
    """A draft, in reply to `turn`, while `in_hand` is the caller's request."""

    draft: Draft
    turn: AgentTurn
    brief: Brief
    in_hand: Request | None
    unraised: Sequence[Request]

    def moves(self) -> list[Move]:
        """A yes or no to what was pending comes first, then each request that the line puts."""
        if self.leaves:
            return [Move(act="goodbye")]
        raised = self._raised()
        old = [each for each in self.named if each not in self.unraised]
        about = next(iter(old), self.in_hand) or next(iter(raised), self.brief.requests[0])
        if self.decision and not old and raised and self._takes_up(raised[0]):
            about = raised[0]
        moves = [Move(act=self.decision, request=about.id)] if self.decision else []
        if "request" in self._claimed and not (raised or self.decision):
            raised = [about]
        elif raised and not moves and old and self.turn.last("open"):
            moves = [Move(act="answer", request=about.id)]
        moves += [Move(act="request", request=each.id) for each in raised]
        return moves or [Move(act="answer", request=about.id)]

    @cached_property
    def named(self) -> list[Request]:
        by_id = {each.id: each for each in self.brief.requests}
        return [by_id[name] for name in dict.fromkeys(self.draft.requests) if name in by_id]

    @cached_property
    def leaves(self) -> bool:
        text = plain(self.draft.text)
        if self._claimed & {"goodbye", "give_up"} or (
            cues.has("parting", text) and text[-1] != "?"
        ):
            return True
        is_over = not (self._claimed or self.unraised) and self.turn.last("invitation")
        return bool(is_over) and "goodbye" in self._found

    @cached_property
    def decision(self) -> Act | None:
        """Its yes or no, where the agent had put something to agree to."""
        turn, claimed = self.turn, self._claimed
        asked = turn.last("offer", "check") is not None
        idle = None if asked else turn.last("invitation", "presence", "courtesy")
        nothing_pending = idle and idle.sure and idle.form != "courtesy"
        if not turn.text or (nothing_pending and not turn.states("intends")):
            return None  # "Yes, my balance" after "Anything else?" agrees to nothing
        if "yes" in claimed:
            return None if self.takes_it_back else "yes"
        if "no" in claimed and not nothing_pending:
            return "no"
        if idle:
            return None
        if not (asked or (turn.states("intends") and not turn.asks and not claimed)):
            return None
        if cues.has("opens_with_no", self.draft.text):
            return "no"
        hedges = "no" in self._found or "holds" in self._found or "but" in words_of(self.draft.text)
        agrees = any(each.start < 20 and not each.unsure for each in self._yeses)
        return "yes" if agrees and not hedges else None

    @cached_property
    def takes_it_back(self) -> bool:
        """Whether the line ends on "wait, hold on", whatever it began with."""
        hold = self._found.get("holds")
        if not hold or hold.unsure or any(each.start > hold.start for each in self._yeses):
            return False
        # "One second, I'm turning off the stove" and "Wait, what do I owe?" go on to other matters.
        _, *after = cues.split("holding_back", plain(self.draft.text))
        if "request" in self._claimed or not after:
            return False
        return "?" in "".join(after) or not lemmas(cues.without("hesitation", after[-1]))

    @cached_property
    def echoed(self) -> list[Request]:
        """The requests that the line plainly puts, going by words that no other request has."""

        def words(request: Request) -> frozenset[str]:
            lines = [*(request.say or [request.goal]), request.id.replace("_", " ")]
            return lemmas(SLOT.sub("", " ".join(lines))) - _SMALL_WORDS

        def is_put(request: Request) -> bool:
            others = (words(each) for each in self.brief.requests if each is not request)
            own = words(request).difference(*others)
            heard = own & lemmas(plain(self.draft.text))
            return len(heard) >= (1 if len(own) <= 3 else 2) or bool(heard & lemmas(request.id))

        return [request for request in self.unraised if is_put(request)]

    def _raised(self) -> list[Request]:
        named = [each for each in self.named if each in self.unraised]
        if self.draft.lists_all:
            if "request" in self._claimed:
                return named or ([] if self.named else self.echoed)
            return [each for each in named if each in self.echoed or self._takes_up(each)]
        # The model named one request at most, and the words must show any other.
        said = lemmas(self.draft.text)
        asks = "request" in self._claimed or "request" in self._found or "?" in self.draft.text
        invited = self.turn.last("invitation") or not self.turn.asks
        found = self.echoed if asks or invited else []
        if "request" in self._claimed or (invited and any(said & lemmas_of(e) for e in named)):
            found = [*named, *found]
        if not (found or self.named) and (invited or "request" in self._claimed):
            alike = (each for each in self.unraised if said & lemmas_of(each))
            found = sorted(alike, key=lambda each: -len(said & lemmas_of(each)))[:1]
        return [each for at, each in enumerate(found) if each not in found[:at]]

    def _takes_up(self, request: Request) -> bool:
        """Whether the agent brought the request up first, so that the caller need only agree."""
        offered = lemmas(self.turn.text) & lemmas_of(request)
        alone = self.named == [request] and "request" not in self._claimed
        return self.decision == "yes" and alone and bool(offered)

    @cached_property
    def _claimed(self) -> frozenset[str]:
        return _ACTS.intersection(self.draft.acts)

    @cached_property
    def _found(self) -> dict[str, Finding]:
        return acts(local_reader(), self.draft.text, self.turn.text, "caller")

    @property
    def _yeses(self) -> list[Finding]:
        return [self._found[act] for act in ("yes", "gives_way") if act in self._found]


def with_facts(utterance: Utterance, known: Sequence[Known], today: date) -> Utterance:
    """Facts come from the words themselves, never from what the model claims to have said."""
    facts: dict[str, str] = {}
    for each in known:
        fact = each.fact
        values = [fact.value, *fact.fallback, *filter(None, [fact.at_first])]
        parts = fact.value.split() if each.kind == "name" else []
        if each.name in facts:
            continue
        if fact.vague and fact.vague.lower() in utterance.text.lower():
            facts[each.name] = fact.value
            utterance = tagged(utterance, "vague")
        elif said := [value for value in values if each.is_in(utterance.text, value, today)]:
            facts[each.name] = said[0]
        elif said := [part for part in parts if each.is_in(utterance.text, part, today)]:
            facts[each.name] = " ".join(said)
    return replace(utterance, facts=facts)


def with_reason(utterance: Utterance, before: Utterance, turn: AgentTurn) -> Utterance:
    """Tags a line that corrects the agent, or goes over the ground of the one `before`."""
    put_right = any(value.lower() not in turn.text for value in utterance.facts.values())
    if utterance.act == "no" and put_right and (turn.last("check") or has_numeral(turn.text)):
        return tagged(utterance, "correction")
    is_new = bool(utterance.facts.keys() - before.facts)
    again = utterance.facts.items() & before.facts.items() and "vague" not in before.tags
    asked_again = again and not is_new and before.act == utterance.act == "answer"
    if turn.asks_repeat or (asked_again and "spell" not in turn.text):
        return tagged(utterance, "repeat")
    if utterance.act == before.act == "request" and utterance.request == before.request:
        if turn.informs and not is_new:
            return tagged(utterance, "push_back")
        if not (is_new or turn.last("open", "check", "offer", "courtesy")):
            return tagged(utterance, "repeat")
    return utterance
