"""Where the scripted caller stands on the request in hand, and so what it will agree to."""

import re
from dataclasses import dataclass

from vamos.callers import cues
from vamos.callers.answers import Questions
from vamos.callers.facts import stems
from vamos.callers.memory import Memory
from vamos.callers.reading import Ask, Turn
from vamos.spec.caller import Request


@dataclass
class Progress:
    raised: int = 0
    """How often the request has been put."""
    restated: int = 0
    cut_off: bool = False
    pushes: int = 0
    refused: bool = False
    discussed: bool = False
    """The agent has told or read back something about it, and asked whether that was right."""
    agreed: bool = False
    declined: bool = False
    reacted: frozenset[int] = frozenset()
    corrected: tuple[str, ...] = ()
    """A fact's name for each time that it was put right."""


def only_asking(request: Request) -> bool:
    if request.agree is not None:
        return not request.agree
    words = (request.say or [request.goal])[0].lower()
    return bool(cues.ONLY_ASKING.search(words)) and not cues.WANTS_CHANGE.search(words)


def is_refusal(turn: Turn, questions: Questions) -> bool:
    """A no to the request, rather than a "not until I know who you are" or a "pardon?"."""
    if any(known.identifies for known in questions.asked) or cues.NOT_UNDERSTOOD.search(turn.text):
        return False
    if turn.states(cues.NO_MATCH) and re.search(r"\b(again|once more)\b", turn.text):
        return False
    return any(map(turn.states, (cues.REFUSAL, cues.LIMIT, cues.REGRET)))


def accepts(turn: Turn, request: Request, progress: Progress, memory: Memory) -> bool:
    """Whether the change on offer is the one that the caller wants."""
    if request.agree is not None:
        return request.agree
    if only_asking(request):
        return False
    offer = turn.last("offer")
    if progress.refused:
        return grants(turn, memory)
    if not offer or not (turn.states(cues.DONE) or turn.states(cues.REGRET)):
        return True
    related = cues.SAME_MATTER.search(offer.text) or stems(offer.text) & stems_of(request)
    return bool(related) and not cues.EXTRA.search(offer.text)


def grants(turn: Turn, memory: Memory) -> bool:
    """Whether, refusals aside, the turn has the request's figures, or else the caller's card."""
    offer = turn.last("offer")
    rest = [s for s in turn.statements if not (cues.REFUSAL.search(s) or cues.LIMIT.search(s))]
    text = " ".join([*rest, offer.text if offer else ""])
    figures = [each for each in memory.known if each.figure(memory.value(each))]
    wishes = [each for each in figures if each.owner] or [
        each for each in figures if each.on("card")
    ]
    return bool(wishes) and all(memory.is_in(each, text) for each in wishes)


def best_option(ask: Ask, turn: Turn, request: Request) -> str | None:
    """The one option of a choice that echoes the request most, as an answer."""
    listing = (
        ask.text if " or " in ask.text else next((s for s in turn.statements if " or " in s), "")
    )
    options = re.split(r",? or |[,:] ", listing.rstrip("?. "))
    scores = [len(stems(option) & stems_of(request)) for option in options]
    if len(options) < 2 or scores.count(max(scores)) > 1:
        return None
    option = options[scores.index(max(scores))]
    option = re.sub(
        r"^.*?\b(?:you (?:like|want|prefer|rather)(?: me)?(?: to)?|i(?: can)?|about|it|that) ",
        "",
        option,
    )
    return re.sub(r"\byour\b", "my", option).capitalize() + ", please."


def stems_of(request: Request) -> frozenset[str]:
    return stems(" ".join([*request.say, request.goal, request.id.replace("_", " ")]))
