"""Rules for a question that the brief does not answer, and for words that make no sense."""

from vamos.callers.facts import Known
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import first_words, only_asking, topic_words
from vamos.callers.scripted.sense import makes_sense
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, lemmas, sentences, words_of
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask
from vamos.language.topics import topics_in
from vamos.record.events import Act

_MOST_GUESSES = 3


def answer_unknown(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """Answers as someone would who does not know, and logs that the brief did not cover it."""
    progress, last = caller.progress, caller.last
    ask = questions.choice or turn.last("open")
    if ask and questions.lacking:
        caller.lack(ask.sentence, questions.lacking)
        return "answer"
    if not ask or turn.last("invitation"):
        return None
    if progress.refused:  # it is asked for terms that it does not want, and moves on
        caller.say("never_mind")
        return None
    if not progress.raised:
        return caller.raise_request()
    if progress.agreed and turn.states("reports") and not ask.polar:
        return None  # to put the request again could have it done twice
    if any(topic.id == "amount" for topic in topics_in(ask.text)) and cues.has(
        "in_full", " ".join(caller.request.say)
    ):
        caller.say("in_full")
        return "answer"
    if "vague" in last.tags:
        caller.tell([k for k in caller.memory.known if k.fact.vague and k.name in last.facts])
        return "answer"
    caller.doubt(ask.sentence)
    clear = makes_sense(turn, caller.brief, caller.request, caller.memory.today, identifying=False)
    if ask.polar and (cues.has("memory", ask.text) or not cues.has("wh", ask.text)):
        return _yes_or_no(caller, ask, clear=clear)
    return _open(caller, ask, understood=questions.open, clear=clear)


def _yes_or_no(caller: Dialogue, ask: Ask, *, clear: bool) -> Act:
    request = caller.request
    just_now = cues.has("past", ask.text) and not cues.has("distant_past", ask.text)
    if cues.has("at_hand", ask.text):
        gone = cues.has("missing", " ".join([*request.say, request.goal]).lower())
        caller.say("not_at_hand" if gone else "at_hand")
    elif just_now and lemmas(ask.text) & topic_words(request):
        return caller.raise_request()  # its own words may answer it, where a no could be false
    elif (
        cues.has("circumstances", ask.text)
        or (clear and not cues.has("asks_a_favour", ask.text))
        or caller.progress.pardons
    ):
        caller.say("dont_think_so")
    else:
        return caller.ask_again()
    caller.press_on(ask)
    return "answer"


def _open(caller: Dialogue, ask: Ask, *, understood: bool, clear: bool) -> Act:
    topics = {topic.id for topic in topics_in(ask.text)}
    guesses = [] if understood and not caller.unanswered else _guesses(caller)
    if ask.sure and "your" in words_of(ask.text) and not understood:
        caller.say("lacking")
    elif not (
        understood or caller.progress.pardons or len(guesses) == 1 or (clear and not guesses)
    ):
        return caller.ask_again()
    elif guesses:
        caller.tell(guesses)
    elif "reason" in topics:
        if len(sentences(first_words(caller.request))) > 1:
            return caller.raise_request()  # such a request mostly gives its reason
        caller.say("no_reason")
    elif cues.has("wish", ask.text) and understood and "$" not in ask.sentence:
        caller.say("no_preference")
    elif understood:
        caller.say("unsure")
    else:
        return caller.raise_request()
    caller.press_on(ask)
    return "answer"


def ask_to_repeat(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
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


def _guesses(caller: Dialogue) -> list[Known]:
    """Facts that an unclear question may have wanted: untold wishes, or else who is calling."""
    memory = caller.memory
    free = [k for k in memory.known if k.fact.share is None and k.kind != "yes_no"]
    wishes = [k for k in free if not k.identifies and k.key not in memory.told]
    identity = [k for k in free if k.on("name", "account", "phone")]
    if any(k.key in memory.told for k in identity):
        identity = []
    return (wishes or identity)[:_MOST_GUESSES]
