"""Rules for yes and no: taking a refusal, weighing an offer, confirming a read-back."""

import math

from vamos.callers.facts import Known
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    accepts,
    grants,
    is_refusal,
    lemmas_of,
    only_asking,
    only_warns,
    wants_a_deed,
    wants_a_transfer,
)
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, has_numeral, lemmas
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask
from vamos.record.events import Act
from vamos.spec.caller import Request


def react(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    for number, reaction in enumerate(caller.request.reactions):
        fresh = caller.progress.raised and number not in caller.progress.reacted
        if fresh and any(caller.memory.hears(phrase, turn.text) for phrase in reaction.when):
            caller.progress.reacted |= {number}
            caller.memory.quote(reaction.say, caller.words)
            return reaction.act
    return None


def take_refusal(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """Pushes back, then falls back on other values. Accepting it is left to later rules."""
    progress, memory, request = caller.progress, caller.memory, caller.request
    # A detail that has been given twice, and is still wanted, has not worked, whatever was said.
    tries = 1 if turn.states("no_match") else 2 if turn.needs_answer else math.inf
    for known in memory.known:
        if known.identifies and not known.on("card") and memory.times_told[known.key] >= tries:
            memory.fall_back(known, "")
    declined, offer = _card_failed(caller, turn), turn.last("offer")
    refused = declined or is_refusal(turn, questions, memory) or _expects_a_refusal(caller, turn)
    if not (progress.raised and refused):
        return None
    if progress.agreed and turn.states("reports") and not (declined or turn.last("open")):
        return None  # what it cannot do besides is no refusal of what it has done
    if offer and not declined and (grants(turn, memory) or only_warns(turn, request, memory)):
        return None
    if misheard := _listed_as_alternatives(caller, turn):
        progress.corrected += tuple(known.name for known in misheard)
        caller.words.tags.append("correction")
        caller.tell(misheard)
        return "answer"
    named_a_figure = any(k.owner and k.figure(memory.value(k)) for k in memory.known)
    over_limit = named_a_figure and turn.states("limits")
    regrets = cues.has("regret", turn.text) and wants_a_deed(request) and not turn.needs_answer
    progress.refused |= declined or over_limit or regrets
    progress.refused |= turn.states("refuses", "no_match", "declined")
    may_push = progress.pushes < len(request.push_back)
    worth_another = declined or not (may_push or cues.has("outage", turn.text))
    if worth_another and (act := _fall_back(caller, turn, card=declined)):
        return act
    if may_push and not (offer and accepts(turn, request, progress, memory)):
        memory.quote(request.push_back[progress.pushes], caller.words)
        caller.words.tags.append("push_back")
        progress.pushes += 1
        return "request"
    names_one = offer and has_numeral(offer.sentence)
    if declined and cues.has("another_card", turn.text) and turn.needs_answer and not names_one:
        caller.say("no_other_card")
        return "no"
    return None


def _card_failed(caller: Dialogue, turn: AgentTurn) -> bool:
    wants_another = caller.progress.agreed and cues.has("another_card", turn.text)
    if wants_another and turn.last("open", "offer") and not turn.states("reports"):
        return turn.states("declined", "refuses", guessing=True) or cues.has("regret", turn.text)
    return turn.states("declined") and not cues.has("outage", turn.text)


def _expects_a_refusal(caller: Dialogue, turn: AgentTurn) -> bool:
    """Where the brief has push-back left, words that neither grant nor ask are taken for a no."""
    if caller.progress.pushes >= len(caller.request.push_back) or caller.progress.agreed:
        return False
    if turn.last("offer", "check", "open", "courtesy") or turn.states("reports", "intends"):
        return False
    answers = only_asking(caller.request) and not wants_a_deed(caller.request)
    return turn.informs and not turn.asks_repeat and not (answers and has_numeral(turn.text))


def _listed_as_alternatives(caller: Dialogue, turn: AgentTurn) -> list[Known]:
    """Days and times that it asked for, was refused, and is now offered: so they were misheard."""
    lists = [each for each in turn.statements if " or " in each and not turn.is_refusal(each)]
    return [
        known
        for known in caller.memory.known
        if known.kind in ("date", "time")
        and caller.memory.times_told[known.key]
        and caller.progress.corrected.count(known.name) < 2
        and any(caller.memory.is_in(known, each) for each in lists)
    ]


def _fall_back(caller: Dialogue, turn: AgentTurn, *, card: bool) -> Act | None:
    memory = caller.memory
    movable = [k for k in memory.known if (k.on("card") if card else not k.identifies)]
    movable.sort(key=lambda known: not memory.fallback_in(known, turn.text))
    moved = next((known for known in movable if memory.fall_back(known, turn.text)), None)
    if not moved:
        return None
    caller.progress.refused = False
    offered = turn.last("offer", "check") is not None and memory.is_in(moved, turn.text)
    caller.progress.agreed = offered
    caller.say("yes_instead" if offered else "instead", "fallback")
    caller.tell([moved])
    return "yes" if offered else "answer"


def decide(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """Answers a question that takes yes or no."""
    progress, request = caller.progress, caller.request
    if questions.choice:
        return None
    if only_asking(request) and turn.only_checks_understanding and not questions.repeats_a_fact:
        caller.say("okay")
        return None  # and it goes on to its next request
    if offer := turn.last("offer"):
        return _weigh(caller, turn, offer) if progress.raised else caller.raise_request()
    if questions.checking:
        caller.rely_on(turn.last("check"))
        harmless = questions.repeats_a_fact or cues.has("enquiry", turn.text)
        if request.agree is False and not harmless:
            proposes = turn.states("intends", guessing=True) or has_numeral(turn.text)
            caller.say("only_asking" if proposes else "right")
            return "answer"
        caller.say("right")
        return "yes"
    if (courtesy := turn.last("courtesy")) and not turn.last("invitation"):
        if progress.refused and not request.agree and cues.has("alternative", courtesy.text):
            return caller.decline(courtesy)  # "Want me to look at a shorter one?"
        if not progress.raised and "how are" in turn.text:
            return caller.raise_request()
        caller.say("fine" if "how are" in turn.text else "plain_yes")
        return "answer"
    if turn.last("presence") and not turn.last("invitation") and not turn.informs:
        caller.say("here")
        unheard = caller.last.act == "request" or not caller.last.text
        return caller.raise_request() if unheard else "answer"
    return None


def _weigh(caller: Dialogue, turn: AgentTurn, offer: Ask) -> Act:
    progress, request = caller.progress, caller.request
    if cues.has("transfer", offer.sentence):
        agreed = wants_a_transfer(request)
    else:
        agreed = accepts(turn, request, progress, caller.memory)
    caller.rely_on(offer)
    if agreed:
        return caller.agree("yes")
    upcoming = caller.upcoming
    if upcoming and not progress.refused and _is_of(offer, upcoming, request):
        return caller.next_request()
    is_open = not (progress.agreed or progress.refused or turn.has_outcome or only_asking(request))
    if is_open and not cues.has("transfer", offer.sentence):
        doubt = f'The caller turned down "{offer.sentence[:200]}", which it may have wanted.'
        caller.notes.append(("unsure_if_failed", doubt))
    return caller.decline(offer)


def _is_of(offer: Ask, upcoming: Request, in_hand: Request) -> bool:
    """Whether the agent happens to offer what the caller was about to ask for."""
    return bool(lemmas(offer.text) & lemmas(" ".join(upcoming.say)) - lemmas_of(in_hand))
