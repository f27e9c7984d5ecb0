"""The rule for an either-or question that none of the caller's facts settles."""

import re

from vamos.callers import cues
from vamos.callers.agent_turn import AgentTurn, Ask
from vamos.callers.facts import stems
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    only_asking,
    topic_words,
    wants_a_transfer,
)
from vamos.callers.scripted.slot_filling import Questions
from vamos.record.events import Act

_LEAD_IN = re.compile(
    r"^.*\b(?:you(?:'d)? (?:like|want|prefer|rather|care|wish)(?: me| us)?(?: to)?|wanna|want me to"
    r"|(?:shall|should|can|may) (?:i|we)|(?:i|we|you) (?:can|could)|are you|is (?:it|this|that)"
    r"|about) "
)
_PROPOSES = re.compile(r"\b(?:(?:shall|should|may|can) i|me to)\b")
_OWN_WORDS = {"your": "my", "you": "me", "yourself": "myself"}
_A_DEED = re.compile(r"\b(?:to|it|me|i|you|that)\b")
"""In an option: it is something to do, and no mere preference such as "the patio"."""


def choose(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    progress, request, ask = caller.progress, caller.request, questions.choice
    if not ask or questions.lacking:
        return None
    if not progress.raised:
        return caller.raise_request()
    options = _options(ask, turn)
    transfer = any(cues.has("transfer", each) for each in options)
    changes = [each for each in options if not cues.has("transfer", each)]
    over = progress.refused or turn.states("reports") or (only_asking(request) and turn.informs)
    own = _own(caller, changes)
    if transfer and wants_a_transfer(request) and (over or not own or _asked_for_a_person(caller)):
        return caller.agree("transfer_me")
    go_on = next((each for each in changes if cues.has("same_matter", each)), None)
    proposal = ask.text.partition(" or ")[0]
    mine = (each for each in caller.memory.known if not each.on("name", "account"))
    echoes = (own and own in proposal) or any(caller.memory.is_in(k, proposal) for k in mine)
    wanted = request.agree or not (over or only_asking(request))
    proposes = _PROPOSES.search(proposal) or re.search(r" or (?:would|do) you", ask.text)
    if wanted and (
        (echoes and proposes and not re.match("would|do", proposal)) or (go_on and not own)
    ):
        return caller.agree("go_ahead")
    if own and not (progress.refused and request.agree is not True) and request.agree is not False:
        caller.words.sentences.append(_as_an_answer(own, ask))
        is_offered = ask.form == "offer" and not only_asking(request)
        return caller.agree() if is_offered else "answer"  # to pick an offer is to agree to it
    may_leave_it = cues.has("leave_it", ask.text) and not own
    if over or may_leave_it or (go_on and ask.form == "offer"):
        if ask.form != "offer" and turn.last("invitation"):
            return None
        return caller.decline(ask)
    if own := own or next((each for each in options if cues.has("usual", each)), None):
        caller.words.sentences.append(_as_an_answer(own, ask))
        return "answer"
    caller.doubt(ask.sentence)
    deeds = any(_A_DEED.search(_LEAD_IN.sub("", each)) for each in options)
    if len(options) < 2 or deeds or re.match("(?:is|was) (?:it|the)", ask.text):
        return caller.raise_request()  # its own words say which, to an agent that can tell
    caller.say("no_preference")
    caller.press_on(ask)
    return "answer"


def _options(ask: Ask, turn: AgentTurn) -> list[str]:
    listing = ask.text
    if " or " not in listing:
        listing = next((each for each in reversed(turn.statements) if " or " in each), listing)
    return re.split(r",? or |[,:] ", listing.rstrip("?. "))


def _own(caller: Dialogue, options: list[str]) -> str | None:
    """The one option that echoes the request most."""
    wanted = topic_words(caller.request)
    scores = [len(stems(each) & wanted) * (not cues.has("leave_it", each)) for each in options]
    best = max(scores, default=0)
    return options[scores.index(best)] if best and scores.count(best) == 1 else None


def _asked_for_a_person(caller: Dialogue) -> bool:
    return any(cues.has("transfer", line.lower()) for line in caller.request.say)


def _as_an_answer(option: str, ask: Ask) -> str:
    words = (_OWN_WORDS.get(word, word) for word in _LEAD_IN.sub("", option).split())
    return " ".join(words).capitalize() + ("." if "are you" in ask.text else ", please.")
