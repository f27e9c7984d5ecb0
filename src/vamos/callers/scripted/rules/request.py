"""When the agent asks nothing, the caller presses its current request or makes the next one."""

from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.request_state import (
    accepts,
    first_words,
    lemmas_of,
    only_asking,
    wants_a_deed,
)
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, has_numeral, lemmas
from vamos.language.agent_turn import AgentTurn
from vamos.language.cues import Cue
from vamos.language.words import has_figure
from vamos.record.events import Act
from vamos.spec.vocabulary import FollowUp, vocabularies

_MOST_RESTATEMENTS = 2
"""After these, an agent that keeps passing over a request is taken to have dropped it."""
_FOLLOW_UPS = (
    FollowUp(
        Cue("how much do/does/is/was/will, amount, what do i owe, my (*) balance"),
        Cue(
            "dollar*/cent/cents/zero/paid, no (*) balance"
            ", owe nothing/anything, nothing (is) owed/owing/due/to_pay/outstanding"
        ),
        "And how much is it?",
        ("money",),
    ),
    FollowUp(
        Cue("when, date"),
        Cue("day/days/week*/tomorrow/tonight/yet/first"),
        "And when is that?",
        ("date", "time"),
    ),
    *(follow_up for each in vocabularies() for follow_up in each.follow_ups),
)


def drop_chase(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act | None:
    """A chase is a second chance, so an agent that cannot follow it loses nothing."""
    lost = turn.asks_repeat or turn.last("open") or not turn.informs
    waiting = questions.asked or questions.checking or turn.last("offer")
    return caller.next_request() if "chase" in caller.last.tags and lost and not waiting else None


def carry_on(caller: Dialogue, turn: AgentTurn, questions: Questions) -> Act:
    progress, request, invitation = caller.progress, caller.request, turn.last("invitation")
    if not progress.raised:
        return caller.raise_request()
    turned_down = progress.refused or progress.declined
    was_clear = invitation is not None and cues.has("understanding", invitation.text)
    goes_on = was_clear or "$" in turn.text
    starting_over = invitation and not (goes_on or cues.has("more", invitation.text))
    # After verification, "You're all set. How can I help?" has settled nothing.
    on_topic = not lemmas(" ".join(turn.statements)).isdisjoint(lemmas_of(request))
    settled = turned_down or (turn.states("reports") and (on_topic or not starting_over))
    settled |= _sends_for_help(turn)
    pending = not (invitation or settled or progress.agreed or turn.farewell) and turn.informs
    awaited = (
        invitation and cues.has("before_acting", invitation.sentence) and turn.states("intends")
    )
    if awaited and not settled and accepts(turn, request, progress, caller.memory):
        return caller.agree("just_go_ahead")
    if pending and accepts(turn, request, progress, caller.memory):
        if turn.states("intends") and _is_about_the_request(caller, turn):
            return caller.agree("go_ahead")
        if not progress.chased and wants_a_deed(request):
            if not turn.answers:
                caller.doubt(turn.text)
            elif not all(told.sure for told in turn.told):
                caller.notes.append(("uninterpreted", turn.text))
            return _chase(caller, "Okay. So where do we stand on that?")
    answered = settled or progress.agreed
    answered |= (turn.informs or progress.discussed) and not starting_over
    if (progress.cut_off or not answered) and progress.restated < _MOST_RESTATEMENTS:
        progress.restated += 1
        return caller.raise_request(again=caller.last.act == "request")
    closed = progress.refused or progress.chased or cues.has("negative", progress.heard)
    if (
        answered
        and only_asking(request)
        and not (closed or cues.has("change", first_words(request)))
    ):
        for part in _FOLLOW_UPS:
            if part.is_left_out(first_words(request), progress.heard):
                return _chase(caller, part.question)
    if was_clear and not caller.words.sentences:
        caller.say("understood")
    return caller.next_request(_farewell(caller, turn))


def _sends_for_help(turn: AgentTurn) -> bool:
    return any(cues.has("emergency", each) and "if " not in each for each in turn.statements)


def _farewell(caller: Dialogue, turn: AgentTurn) -> str:
    if _sends_for_help(turn) and not turn.last("invitation"):
        return "goodbye_in_haste"
    failed = cues.has("failure", turn.text) and not only_asking(caller.request)
    unheeded = (
        "correction" in caller.last.tags
        and any(
            known.name in caller.last.facts and not caller.memory.is_in(known, turn.text)
            for known in caller.memory.known
        )
        and turn.informs
        and has_numeral(turn.text)
        and not turn.states("reports")
    )
    return "goodbye_let_down" if failed or unheeded else "goodbye"


def _is_about_the_request(caller: Dialogue, turn: AgentTurn) -> bool:
    told = any(caller.memory.is_in(known, turn.text) for known in caller.memory.known)
    echoes = not lemmas(turn.text).isdisjoint(lemmas_of(caller.request))
    return told or echoes or has_figure(turn.text)


def _chase(caller: Dialogue, line: str) -> Act:
    caller.progress.chased = caller.progress.discussed = True
    caller.words.sentences.append(line)
    caller.words.tags.append("chase")
    return "answer"
