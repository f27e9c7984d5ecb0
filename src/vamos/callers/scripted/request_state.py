"""Where the scripted caller stands on the request in hand, and so what it will agree to."""

from dataclasses import dataclass
from functools import lru_cache

from vamos.callers.scripted.memory import Memory
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, has_numeral, lemmas, sentences, words_of
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask
from vamos.spec.caller import SLOT, Request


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
    chased: bool = False
    """It has asked for what an answer left out."""
    heard: str = ""
    """All that the agent has stated since it was raised."""
    reacted: frozenset[int] = frozenset()
    pardons: int = 0
    """How often it has asked what the agent meant."""
    corrected: tuple[str, ...] = ()
    """A fact's name for each time that it was put right."""


def only_asking(request: Request) -> bool:
    if request.agree is not None:
        return not request.agree
    words = first_words(request)
    return cues.has("question", words) and not cues.has("change", words)


def wants_a_deed(request: Request) -> bool:
    """Whether its words ask for something to be done, rather than told."""
    words = first_words(request)
    asks = words.endswith("?") or cues.has("enquiry", words) or only_asking(request)
    return cues.has("change", words) or not asks


def first_words(request: Request) -> str:
    return (request.say or [request.goal])[0].lower()


def is_a_move(request: Request) -> bool:
    """Whether it changes a booking, whose old details the agent may rightly read out."""
    return cues.has("move", " ".join([*request.say, request.goal]).lower())


def wants_another_try(turn: AgentTurn) -> bool:
    """The details given did not do, and the agent has not closed the matter."""
    if not turn.states("no_match"):
        return False
    if turn.last("open") or cues.has("try_again", turn.text):
        return True
    says_more = any(told.informs and "no_match" not in told.acts for told in turn.told)
    return not (turn.asks or says_more or turn.farewell)


def is_refusal(turn: AgentTurn, questions: Questions, memory: Memory) -> bool:
    """A no to the request, rather than a "not until I know who you are" or a "pardon?"."""
    if any(known.identifies for known in questions.asked) or turn.asks_repeat:
        return False
    if wants_another_try(turn):
        return False
    wishes = (known for known in memory.known if not known.identifies)
    if any(cues.has("another_time", ask.text) for ask in turn.asks) and not turn.states("reports"):
        return True
    if not turn.states("reports") and any(memory.fallback_in(known, turn.text) for known in wishes):
        return not grants(turn, memory) or turn.states("refuses")
    if questions.open and not turn.question and not turn.states("refuses"):
        return False  # "How much longer do you need? The most I can add is 15 days."
    return turn.states("refuses", "limits", "no_match", "declined") or cues.has("regret", turn.text)


def accepts(turn: AgentTurn, request: Request, progress: Progress, memory: Memory) -> bool:
    """Whether the change on offer is the one that the caller wants."""
    if request.agree is not None:
        return request.agree
    if only_asking(request):
        return False
    offer = turn.last("offer")
    if offer and cues.has("retry", offer.text) and not cues.has("extra", offer.text):
        return True
    if progress.refused:
        return grants(turn, memory)
    if offer and (cues.has("substitute", offer.sentence) or _follows_on(offer, turn, progress)):
        asked = lemmas(cues.split("in_place_of", offer.text)[0]) & lemmas_of(request)
        return bool(asked - lemmas(" ".join(each.label for each in memory.known)))
    # Before any yes, what only the model takes for a report is more likely a read-back.
    reports = (each for each in turn.told if "reports" in each.acts)
    is_done = any(progress.agreed or each.guess != "reports" for each in reports)
    if not offer or not (is_done or cues.has("regret", turn.text)):
        return True
    related = cues.has("same_matter", offer.text) or lemmas(offer.text) & lemmas_of(request)
    return bool(related) and not cues.has("extra", offer.text)


def _follows_on(offer: Ask, turn: AgentTurn, progress: Progress) -> bool:
    """An offer of some new thing, after a report on what the caller has agreed to."""
    return progress.agreed and turn.informs and cues.has("something_new", offer.text)


def only_warns(turn: AgentTurn, request: Request, memory: Memory) -> bool:
    """Whether, after a "we can't", the offer is still of the very thing asked for."""
    offer = turn.last("offer")
    if not offer or cues.has("extra", offer.text):
        return False
    if any(memory.fallback_in(known, turn.text) for known in memory.known):
        return False
    if any(cues.has("once_done", each) for each in turn.statements):
        return True
    if cues.has("how_often", turn.text) and cues.has("same_matter", offer.text):
        return True
    counts = any(known.owner and known.kind == "number" for known in memory.known)
    same = lemmas(request.id.replace("_", " ")) & lemmas(offer.text) and not counts
    return bool(cues.has("anyway", offer.text) or (same and not has_numeral(offer.text)))


def grants(turn: AgentTurn, memory: Memory) -> bool:
    """Whether, refusals aside, the turn has the request's figures, or else the caller's card."""
    offer = turn.last("offer")
    clauses = (clause for each in turn.statements for clause in cues.split("consequence", each))
    rest = [each for each in clauses if not (turn.is_refusal(each) or "not" in words_of(each))]
    text = " ".join([*rest, offer.text if offer else ""])
    figures = [each for each in memory.known if each.figure(memory.value(each))]
    wishes = [each for each in figures if each.owner] or [
        each for each in figures if each.on("card")
    ]
    return bool(wishes) and all(memory.is_in(each, text) for each in wishes)


def wants_a_transfer(request: Request) -> bool:
    asked_for_it = any(cues.has("transfer", line.lower()) for line in request.say)
    return asked_for_it if request.agree is None else request.agree


def lemmas_of(request: Request) -> frozenset[str]:
    return _wanted(" ".join([*request.say, request.goal, request.id.replace("_", " ")]))


def topic_words(request: Request) -> frozenset[str]:
    """Its stems, without those that any request might have."""
    slots = " ".join(SLOT.findall(" ".join(request.say))).replace("_", " ")
    return lemmas_of(request) - lemmas(f"card bill account month day just now today {slots}")


@lru_cache(maxsize=1024)
def _wanted(words: str) -> frozenset[str]:
    """Leaves out what the caller says that it does not want."""
    parts = (part for start, end in sentences(words) for part in words[start:end].split(","))
    return lemmas(" ".join(cues.split("not_wanted", part)[0] for part in parts))
