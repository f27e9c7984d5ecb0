"""Rules for giving facts: when the agent asks for them, and when it has them wrong."""

from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import accepts, only_asking, wants_another_try
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, has_numeral
from vamos.language.agent_turn import AgentTurn
from vamos.record.events import Act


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
    options = cues.split("choice", questions.choice.text) if questions.choice else []
    lists_values = options and (not has_numeral(options[0]) or any(map(has_numeral, options[1:])))
    if progress.refused or lists_values or (offer and only_asking(caller.request)):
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
