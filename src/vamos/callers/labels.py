"""What a line of the LLM caller's does: its act, request, facts and tags, checked by its words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from vamos.call.caller_line import Utterance
from vamos.callers import cues
from vamos.callers.audit import ASSENT
from vamos.callers.facts import Known, stems
from vamos.callers.habits import tagged
from vamos.callers.prompt import Draft
from vamos.callers.reading import Turn, plain
from vamos.callers.stance import stems_of
from vamos.record.events import Act
from vamos.spec.caller import Request

_ACTS: tuple[Act, ...] = ("request", "answer", "yes", "no", "goodbye")


def act_and_request(
    draft: Draft, turn: Turn, named: Request | None, unraised: Sequence[Request]
) -> tuple[Act, Request | None]:
    """The model's own labels where they fit its words; else labels from the words."""
    text = plain(draft.text)
    claimed = next((act for act in _ACTS if act == draft.act), None)
    if claimed == "goodbye" or re.search(r"\b(?:good ?bye|bye)\b", text):
        return "goodbye", named
    echoing = [each for each in unraised if stems(text) & stems_of(each)]
    echoed = max(echoing, key=lambda each: len(stems(text) & stems_of(each)), default=None)
    deciding = turn.last("offer", "check") is not None
    if claimed == "request":
        return "request", named or echoed
    if (named in echoing or (echoed and not named)) and not (deciding or turn.last("open")):
        return "request", named or echoed
    if claimed in (None, "answer") and deciding and ASSENT.search(text):
        return "yes", named
    if not claimed and deciding and re.match(r"\W*no\b", text):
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
        if fact.vague and fact.vague.lower() in utterance.text.lower():
            facts[each.name] = fact.value
            utterance = tagged(utterance, "vague")
        elif said := [value for value in values if each.is_in(utterance.text, value, today)]:
            facts[each.name] = said[0]
    return replace(utterance, facts=facts)


def with_reason(utterance: Utterance, before: Utterance, turn: Turn) -> Utterance:
    """Tags a line that corrects the agent, or goes over the ground of the one `before`."""
    if utterance.facts and utterance.act == "no":
        return tagged(utterance, "correction")
    again = utterance.facts.items() & before.facts.items() and "vague" not in before.tags
    if cues.NOT_UNDERSTOOD.search(turn.text) or (again and utterance.act == "answer"):
        return tagged(utterance, "repeat")
    if utterance.act == before.act == "request" and utterance.request == before.request:
        return tagged(utterance, "push_back" if turn.informs else "repeat")
    return utterance
