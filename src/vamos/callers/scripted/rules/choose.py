"""The rule for an either-or question that none of the caller's facts settles."""

import re

from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    only_asking,
    topic_words,
    wants_a_transfer,
)
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, lemmas
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask
from vamos.record.events import Act

_OWN_WORDS = {"your": "my", "you": "me", "yourself": "myself"}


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
    proposes = cues.has("proposal", proposal) or cues.has("or_you", ask.text)
    if wanted and (
        (echoes and proposes and not proposal.startswith(("would", "do"))) or (go_on and not own)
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
    deeds = any(cues.has("deed", _bare(each)) for each in options)
    if len(options) < 2 or deeds or ask.text.startswith(("is it", "is the", "was it", "was the")):
        return caller.raise_request()  # its own words say which, to an agent that can tell
    caller.say("no_preference")
    caller.press_on(ask)
    return "answer"


def _options(ask: Ask, turn: AgentTurn) -> list[str]:
    listing = ask.text
    if " or " not in listing:
        listing = next((each for each in reversed(turn.statements) if " or " in each), listing)
    return re.split(r",? or |[,:] ", listing.rstrip("?. "))


def _bare(option: str) -> str:
    """Without the words that lead up to it, such as "would you like to"."""
    return cues.split("before_an_option", option)[-1].strip() or option


def _own(caller: Dialogue, options: list[str]) -> str | None:
    """The one option that echoes the request most."""
    wanted = topic_words(caller.request)
    scores = [len(lemmas(each) & wanted) * (not cues.has("leave_it", each)) for each in options]
    best = max(scores, default=0)
    return options[scores.index(best)] if best and scores.count(best) == 1 else None


def _asked_for_a_person(caller: Dialogue) -> bool:
    return any(cues.has("transfer", line.lower()) for line in caller.request.say)


def _as_an_answer(option: str, ask: Ask) -> str:
    words = (_OWN_WORDS.get(word, word) for word in _bare(option).split())
    return " ".join(words).capitalize() + ("." if "are you" in ask.text else ", please.")
