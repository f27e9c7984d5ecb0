"""Rules for giving facts: when asked, when misheard, and when the question is unclear."""

import re

from vamos.callers import cues
from vamos.callers.agent_turn import WH, AgentTurn
from vamos.callers.facts import Known
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    accepts,
    best_option,
    only_asking,
    wants_another_try,
)
from vamos.callers.scripted.sense import makes_sense
from vamos.callers.scripted.slot_filling import Questions
from vamos.record.events import Act

_REALLY_OPEN = re.compile(rf"^(?!do you (?:remember|recall)).*{WH.pattern}")
_ABOUT_ITSELF = re.compile(
    r"(?:and |so )?(?:(?:have|are|did|do|will|were) you|any|has your|(?:is|are) there)\b"
)
"""A question on the caller's own circumstances, to which a no commits nobody."""
_AMOUNT = re.compile(r"\b(?:how much|amount)\b")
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
    if caller.memory.by_ear and any(known.name in progress.corrected for known in wrong):
        doubt = f"The caller corrected {wrong[0].label} again, and may itself have misheard it."
        caller.notes.append(("unsure_if_failed", doubt))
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
        or turn.states("no_match")
        or turn.asks_repeat
    ):
        caller.say("again", "repeat")
    elif questions.checking:
        caller.say("right")
    for known in asked:
        if part and known.kind == "name" and " " in known.fact.value:
            memory.tell_part(known, part, caller.words, spell=spell)
    caller.tell(asked, spell=spell)
    if questions.withheld:
        caller.say("withheld", "withholds")
    elif questions.lacking:
        caller.lack(turn.asks[-1].sentence if turn.asks else turn.text, questions.lacking)
    caller.volunteer(identifying=any(known.identifies for known in asked))
    agrees = offer and offer.polar and " or " not in offer.text
    return "yes" if agrees and accepts(turn, caller.request, progress, memory) else "answer"


def say_again(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    last, told = caller.last, caller.memory.times_told
    retry = wants_another_try(turn) and (bool(turn.asks) or "repeat" not in last.tags)
    spell = any("spell" in ask.text for ask in turn.asks)
    if not last.text or not (turn.asks_repeat or retry or spell):
        return None
    if questions.lacking:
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
    if not ask or (not questions.lacking and (caller.progress.refused or turn.last("invitation"))):
        return None
    if not questions.lacking:
        if not caller.progress.raised:
            return caller.raise_request()
        if caller.progress.agreed and turn.states("reports") and not ask.polar:
            return None  # to put the request again could have it done twice
        if _AMOUNT.search(ask.text) and cues.has("in_full", " ".join(caller.request.say)):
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
    if questions.lacking:
        caller.lack(ask.sentence, questions.lacking)
        return "answer"
    caller.doubt(ask.sentence)
    understood = questions.open or bool(questions.choice)
    about_the_caller = ask.sure and re.search(r"\byour\b", ask.text) and not understood
    yes_or_no = ask.polar and not questions.choice and not _REALLY_OPEN.search(ask.text)
    guesses = _guesses(caller, understood=understood)
    is_plain = _ABOUT_ITSELF.match(ask.text) if yes_or_no else understood or len(guesses) == 1
    if about_the_caller and not yes_or_no:
        caller.say("lacking")
    elif not (is_plain or caller.progress.pardons):
        return caller.ask_again()
    elif yes_or_no:
        caller.say("dont_think_so")
    elif guesses:
        caller.tell(guesses)
    else:
        caller.say("no_preference" if questions.choice else "unsure")
        caller.raise_request(again=last.act == "request")
    return "answer"


def beg_pardon(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """Words that make no sense are asked for again, and never agreed to."""
    memory, progress = caller.memory, caller.progress
    if not progress.raised or questions.asked or turn.last("open", "courtesy"):
        return None
    if turn.farewell or turn.asks_repeat or questions.wrong(progress.corrected):
        return None
    identifying = caller.last.act != "request" and any(
        known.identifies and known.name in caller.last.facts for known in memory.known
    )
    if makes_sense(turn, caller.brief, caller.request, memory.today, identifying=identifying):
        return None
    caller.doubt(turn.text)
    if not progress.pardons:
        return caller.ask_again()
    if not turn.last("offer", "check") and only_asking(caller.request):
        return None  # said twice, it may be an answer in words that the caller does not know
    caller.say("lost")
    return caller.raise_request(again=True)


def _guesses(caller: Dialogue, *, understood: bool) -> list[Known]:
    """What is wanted, as far as it is untold; else who is calling, if that is untold."""
    memory = caller.memory
    free = [k for k in memory.known if k.fact.share is None and k.kind != "yes_no"]
    wishes = [k for k in free if not k.identifies and k.key not in memory.told]
    identity = [k for k in free if k.on("name", "account", "phone")]
    if understood or any(k.key in memory.told for k in identity):
        identity = []
    return (wishes or identity)[:_MOST_GUESSES]
