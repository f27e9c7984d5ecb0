"""What a line of the LLM caller's does: its act, request, facts and tags, checked by its words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from vamos.call.caller_line import Utterance
from vamos.callers import cues
from vamos.callers.facts import Known, stems
from vamos.callers.habits import tagged
from vamos.callers.llm.prompt import Draft
from vamos.callers.scripted.agent_turn import AgentTurn, plain
from vamos.callers.scripted.request_state import stems_of
from vamos.record.events import Act
from vamos.spec.caller import SLOT, Brief, Request

_ACTS: tuple[Act, ...] = ("request", "answer", "yes", "no", "goodbye")
_PARTING = re.compile(r"\b(?:good ?bye|bye)\b(?:\W+\w+){0,4}\W*$")
_SMALL_WORDS = stems("a about all am any as at but get hi how if just much no not now so yes")


def echoed_in(text: str, among: Sequence[Request], brief: Brief) -> list[Request]:
    """The requests that a line plainly puts, going by words that no other request has."""

    def words(request: Request) -> frozenset[str]:
        lines = [*(request.say or [request.goal]), request.id.replace("_", " ")]
        return stems(SLOT.sub("", " ".join(lines))) - _SMALL_WORDS

    def put(request: Request) -> bool:
        others = (words(each) for each in brief.requests if each is not request)
        own = words(request).difference(*others)
        heard = own & stems(plain(text))
        return len(heard) >= (1 if len(own) <= 3 else 2) or bool(heard & stems(request.id))

    return [request for request in among if put(request)]


def act_and_request(
    draft: Draft, turn: AgentTurn, named: Request | None, unraised: Sequence[Request], brief: Brief
) -> tuple[Act, Request | None]:
    """The model's own labels where they fit its words; else labels from the words."""
    text = plain(draft.text)
    claimed = next((act for act in _ACTS if act == draft.act), None)
    if claimed == "goodbye" or (_PARTING.search(text) and not text.endswith("?")):
        return "goodbye", named
    deciding = turn.last("offer", "check") is not None
    assents = cues.ASSENT.search(text) and claimed != "no" and not re.search(r"\bbut\b", text)
    # Consent outranks all else in the line.
    if assents and (deciding or (turn.states(cues.PROPOSAL) and not turn.asks and not claimed)):
        return "yes", None if named in unraised and claimed == "request" else named
    echoing = [each for each in unraised if stems(text) & stems_of(each)]
    echoed = max(echoing, key=lambda each: len(stems(text) & stems_of(each)), default=None)
    plainly = echoed_in(text, unraised, brief)
    if named in plainly or (claimed == "request" and named in unraised):
        return "request", named
    if plainly and (turn.last("invitation") or (claimed == "request" and not named)):
        return "request", plainly[0]
    if claimed == "request":
        return "request", named or echoed
    if (named in echoing or (echoed and not named)) and not (deciding or turn.last("open")):
        return "request", named or echoed
    if deciding and claimed != "no" and re.match(r"\W*no\b(?! problem| worries)", text):
        return "no", named
    if not claimed and not unraised and turn.last("invitation") and cues.CLOSING.search(text):
        return "goodbye", named
    return claimed or "answer", named


def with_facts(utterance: Utterance, known: Sequence[Known], today: date) -> Utterance:
    """Facts come from the words themselves, never from what the model claims to have said."""
    facts: dict[str, str] = {}
    for each in known:
        fact = each.fact
        values = [fact.value, *fact.fallback, *filter(None, [fact.at_first])]
        parts = fact.value.split() if each.kind == "name" else []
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
    if utterance.act == "no" and put_right and (turn.last("check") or re.search(r"\d", turn.text)):
        return tagged(utterance, "correction")
    again = utterance.facts.items() & before.facts.items() and "vague" not in before.tags
    asked_again = again and utterance.act == "answer" and not utterance.facts.keys() - before.facts
    if cues.NOT_UNDERSTOOD.search(turn.text) or (asked_again and "spell" not in turn.text):
        return tagged(utterance, "repeat")
    if utterance.act == before.act == "request" and utterance.request == before.request:
        return tagged(utterance, "push_back" if turn.informs else "repeat")
    return utterance
