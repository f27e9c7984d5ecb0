"""Rules for giving facts: when asked, when misheard, and when the question is unclear."""

import re

from vamos.callers import cues
from vamos.callers.facts import Known, stems
from vamos.callers.scripted.agent_turn import AgentTurn
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    accepts,
    best_option,
    only_asking,
    stems_of,
    wants_another_try,
)
from vamos.callers.scripted.slot_filling import Questions
from vamos.record.events import Act

_REALLY_OPEN = re.compile(rf"^(?!do you (?:remember|recall)).*{cues.WH.pattern}")
_AMOUNT = re.compile(r"\b(?:how much|amount)\b")
_IN_FULL = re.compile(r"\b(?:in full|whole|entire|full amount|pay (?:it )?off|all of)\b")
_LONGEST_QUESTION = 8
_REPORTS = re.compile(r"[\d$']|\b(?:i|we|you|it|that|there|no|not|nothing|are|was|has|dollars)\b")
_MOST_GUESSES = 3
"""Facts not yet given, offered in the hope that an unclear question wanted one of them."""


def report_deeds(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    if not caller.words.sentences:
        return None
    caller.tell(questions.asked)
    return "answer"


def change_mind(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    changed, caller.memory.to_retract = caller.memory.to_retract, []
    if not changed:
        return None
    deciding = turn.last("check", "offer") is not None
    caller.say("no_wait" if deciding else "wait", "correction", "change_of_mind")
    for known in changed:
        caller.memory.times_told[known.key] = 0
    caller.tell([*changed, *questions.asked])
    return "no" if deciding else "answer"


def correct(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    progress, offer = caller.progress, turn.last("offer")
    if progress.refused or questions.choice or (offer and only_asking(caller.request)):
        return None
    wrong = [known for known in questions.wrong(progress.corrected) if known not in questions.asked]
    if offer and any(progress.corrected.count(known.name) >= 2 for known in wrong):
        progress.refused = True  # so the agent did not mishear: it means to offer no other
        return None
    if not wrong:
        return None
    progress.corrected += tuple(known.name for known in wrong)
    caller.say("correction", "correction")
    caller.tell(wrong, spell=True)
    caller.tell(questions.asked)
    return "no"


def give_facts(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    progress, memory = caller.progress, caller.memory
    offer = turn.last("offer") if progress.raised else None
    if not questions.asked and not questions.withheld:
        return None
    if progress.refused and not any(known.identifies for known in questions.asked):
        return None  # asked for another figure, it has none
    if offer and not questions.open and not accepts(turn, caller.request, progress, memory):
        return None
    asked = questions.asked[: 1 if caller.persona.competence == "low" else None]
    part, spell = questions.name_part, "spell" in turn.text
    twice = any(memory.times_told[k.key] and k.name in caller.last.facts for k in asked)
    if (
        (twice and not part and not spell and not questions.picking)
        or turn.states(cues.NO_MATCH)
        or cues.NOT_UNDERSTOOD.search(turn.text)
    ):
        caller.say("again", "repeat")
    elif questions.checking:
        caller.say("right")
    for known in asked:
        if part and known.kind == "name" and " " in known.fact.value:
            memory.tell_part(known, part, caller.words, spell=spell)
    caller.tell(asked, spell=spell)
    if questions.withheld or questions.lacking:
        caller.say("withheld" if questions.withheld else "lacking")
    caller.volunteer(identifying=any(known.identifies for known in asked))
    agrees = offer and offer.polar and " or " not in offer.text
    return "yes" if agrees and accepts(turn, caller.request, progress, memory) else "answer"


def say_again(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    last, told = caller.last, caller.memory.times_told
    retry = wants_another_try(turn) and (bool(turn.asks) or "repeat" not in last.tags)
    spell = any("spell" in ask.text for ask in turn.asks)
    if not last.text or not (cues.NOT_UNDERSTOOD.search(turn.text) or retry or spell):
        return None
    if not retry and turn.last("offer", "check") and last.act not in ("yes", "no"):
        return None
    idle = last.act == "answer" and not last.facts
    if idle and not retry and (turn.last("invitation") or "repeat" in last.tags):
        return None  # "I don't think so" is not worth saying over and over
    if last.act == "request" and "push_back" not in last.tags:
        return caller.raise_request(again=True)
    caller.say("again", "repeat")
    facts = [
        known
        for known in caller.memory.known
        if (known.identifies and told[known.key] if retry else known.name in last.facts)
    ]
    if facts:
        caller.tell(facts, spell=spell)
    elif last.act in ("yes", "no"):
        caller.say(f"plain_{last.act}")
    else:
        caller.words.sentences = [last.text]
    return last.act


def puzzle(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """A question that neither a fact nor a yes can answer."""
    ask, last = questions.choice or turn.last("open"), caller.last
    if not ask or caller.progress.refused or (turn.last("invitation") and not questions.lacking):
        return None
    if not questions.lacking:
        if not caller.progress.raised:
            return caller.raise_request()
        if caller.progress.agreed and turn.states(cues.DONE) and not ask.polar:
            return None  # to put the request again could have it done twice
        if _AMOUNT.search(ask.text) and _IN_FULL.search(" ".join(caller.request.say)):
            caller.say("in_full")
            return "answer"
        if "vague" in last.tags:
            caller.tell([k for k in caller.memory.known if k.fact.vague and k.name in last.facts])
            return "answer"
    if option := best_option(ask, turn, caller.request):
        caller.words.sentences.append(option)
        wanted = ask.form == "offer" and not only_asking(caller.request)
        caller.progress.agreed |= wanted
        return "yes" if wanted else "answer"  # to pick what is offered is to agree to it
    if ask.sentence == caller.unanswered:
        caller.words.tags.append("repeat")
    caller.unanswered = ask.sentence
    caller.note = ("no_such_fact" if questions.lacking else "uninterpreted", ask.sentence)
    if questions.lacking:
        caller.say("lacking")
    elif ask.polar and not questions.choice and not _REALLY_OPEN.search(ask.text):
        caller.say("dont_think_so")
    elif guesses := _guesses(caller, understood=questions.open or bool(questions.choice)):
        caller.tell(guesses)
    else:
        caller.say("no_preference" if questions.choice else "unsure")
        caller.raise_request(again=last.act == "request")
    return "answer"


def beg_pardon(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """While it is being identified, a few words that make no sense were a misheard question."""
    memory, words = caller.memory, turn.text.split()
    identifying = any(k.identifies and k.name in caller.last.facts for k in memory.known)
    if not identifying or caller.last.act == "request" or turn.asks or turn.farewell:
        return None
    makes_sense = any(map(turn.states, (cues.DONE, cues.REFUSAL, cues.VERIFYING, cues.NO_MATCH)))
    makes_sense |= bool(_REPORTS.search(turn.text)) or not turn.informs
    on_topic = not stems(turn.text).isdisjoint(stems_of(caller.request))
    if makes_sense or on_topic or len(words) > _LONGEST_QUESTION:
        return None
    caller.note = ("uninterpreted", turn.text)
    caller.say("pardon")
    return "answer"


def _guesses(caller: Dialogue, *, understood: bool) -> list[Known]:
    """What is wanted, as far as it is untold; else who is calling, if that is untold."""
    memory = caller.memory
    free = [k for k in memory.known if k.fact.share is None and k.kind != "yes_no"]
    wishes = [k for k in free if not k.identifies and k.key not in memory.told]
    identity = [k for k in free if k.on("name", "account", "phone")]
    if understood or any(k.key in memory.told for k in identity):
        identity = []
    return (wishes or identity)[:_MOST_GUESSES]
