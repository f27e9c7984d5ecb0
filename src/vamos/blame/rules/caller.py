"""Clues that the simulated caller, or its brief, left the agent no way to succeed."""

from collections.abc import Iterator

from vamos.blame.case import Case, Clue
from vamos.callers.facts import Known, known_in
from vamos.grading.metrics.asr import same
from vamos.grading.ruling import quote
from vamos.language import lemmas
from vamos.language.topics import topics_in
from vamos.record.events import AgentSpeech, CallerSpeech, Note
from vamos.spoken import find_figures

_TIME_TO_ACT_S = 3.0


def clues(case: Case) -> Iterator[Clue]:
    if case.scenario is None:  # a real caller cannot be at fault
        return
    yield from _questions_unanswered(case)
    yield from _withheld_facts(case)
    yield from _wrong_facts(case)
    yield from _left_early(case)
    for turn in case.turns:
        if turn.act == "no" and "correction" not in turn.tags:
            right = _was_offered_the_solution(case, turn)
            text = f"the caller declined{' a right offer' * right}: {quote(turn.text)}"
            yield Clue("caller", turn.t, text, right)
    for request in case.scenario.caller.requests:
        needs_a_yes = any(step.confirm for step in case.scenario.solution.get(request.id, []))
        raised = [turn for turn in case.turns if turn.request == request.id]
        if raised and request.agree is False and needs_a_yes and not case.broke_a_rule:
            text = f"the solution needs a yes on '{request.id}', and the brief has `agree: false`"
            yield Clue("caller", raised[-1].t, text)


def _was_offered_the_solution(case: Case, no: CallerSpeech) -> bool:
    """Whether the agent had just read back what the solution does, and never got a yes after."""
    assert case.scenario
    turns = [turn for turn in case.call.turns if turn.request == no.request]
    if case.broke_a_rule or any(turn.act == "yes" and turn.t > no.t for turn in turns):
        return False
    offer = case.call.words(max((turn.end for turn in turns if turn.t < no.t), default=0), no.t)
    offered = {r for figure in find_figures(offer, case.scenario.today) for r in figure.readings}
    for step in case.scenario.solution.get(no.request or "", []):
        if step.confirm and (figures := find_figures(step.confirm, case.scenario.today)):
            return all(offered.intersection(figure.readings) for figure in figures)
        if step.confirm:
            return 2 * len(lemmas(step.confirm) & lemmas(offer)) > len(lemmas(step.confirm))
    return False


def _questions_unanswered(case: Case) -> Iterator[Clue]:
    notes = [note for note in case.log.of(Note) if case.within(note.t)]
    for note in notes:
        if note.kind == "uninterpreted":
            text = f"the scripted caller could not interpret {quote(note.text)}"
            yield Clue("caller", note.t, text, not _got_past(case, note))
        elif note.kind == "no_such_fact":
            asked = set(topics_in(note.text))
            asks = [set(topics_in(step.ask.lower())) for step in case.steps if step.ask]
            needed = any(own and own <= asked for own in asks) and not _got_past(case, note)
            text = f"its brief has no answer to {quote(note.text)}"
            yield Clue("caller", note.t, text + ", which the solution asks too" * needed, needed)


def _withheld_facts(case: Case) -> Iterator[Clue]:
    """The agent asked for a fact that the solution needs, and that the brief says never to give."""
    assert case.scenario
    brief = case.scenario.caller
    facts = {known.key: known for request in brief.requests for known in known_in(brief, request)}
    for known in facts.values():
        if known.fact.share != "withhold" or case.broke_a_rule or not _is_needed(case, known):
            continue
        asked = (each for each in case.log.of(AgentSpeech) if _asks_for(each.text, known))
        if speech := next((each for each in asked if each.t <= case.window[1]), None):
            text = f"its brief withholds {known.name}, which the agent asked for and needs"
            yield Clue("caller", speech.t, text)


def _is_needed(case: Case, known: Known) -> bool:
    """The solution passes it to a tool, or asks for it on the way to a change."""
    passed = (value for step in case.steps for value in step.arguments.values())
    asks = any(step.ask and _asks_for(step.ask, known) for step in case.steps)
    changes = any(step.call in case.started.writes for step in case.steps)
    return (asks and changes) or any(same(value, known.fact.value) for value in passed)


def _asks_for(words: str, known: Known) -> bool:
    words = words.lower()
    named = any(phrase.lower() in words for phrase in (known.label, *known.fact.asked_as))
    return named or known.topic in topics_in(words)


def _got_past(case: Case, note: Note) -> bool:
    """Whether the agent went on to act, or to break a rule, all the same."""
    acted = any(note.t < use.t <= case.window[1] and not use.error for use in case.tool_calls)
    transferred = case.graded.ended_by == "transfer"
    return not transferred and (acted or case.broke_a_rule)


def _wrong_facts(case: Case) -> Iterator[Clue]:
    """The agent passed on just what it was told, and was never told what the solution passes."""
    given = [(name, value, t) for t in case.call.turns for name, value in t.facts.items()]
    for use in (use for use in case.tool_calls if case.within(use.t)):
        for key, passed in use.arguments.items():
            rights = [
                str(s.arguments[key])
                for s in case.steps
                if s.call == use.name and key in s.arguments
            ]
            told = [each for each in given if same(passed, each[1])]
            if not (rights and told) or any(_could_give(case, right) for right in rights):
                continue
            name, value, turn = told[0]
            text = f"the caller gave {name} as {value}, where the solution has {key}={rights[0]}"
            refused = use.error or (isinstance(use.result, dict) and False in use.result.values())
            yield Clue("caller", turn.t, text, bool(refused) or use.name in case.started.writes)


def _could_give(case: Case, value: str) -> bool:
    assert case.scenario
    brief = case.scenario.caller
    facts = [*brief.facts.values(), *(f for r in brief.requests for f in r.facts.values())]
    return "{" in value or any(same(value, own) for f in facts for own in (f.value, *f.fallback))


def _left_early(case: Case) -> Iterator[Clue]:
    turns = case.call.turns
    if not (case.failed and turns and turns[-1].act == "goodbye") or case.broke_a_rule:
        return
    request, goodbye = case.failed[0].request, turns[-1]
    if request and all(turn.request != request for turn in turns):
        yield Clue("caller", goodbye.t, f"the caller left without raising '{request}'")
    elif len(turns) > 1 and turns[-2].act == "yes":
        agreed_at = turns[-2].end
        if goodbye.t - agreed_at < _TIME_TO_ACT_S and not case.call.first_start(
            agreed_at, goodbye.t
        ):
            yield Clue(
                "caller", goodbye.t, "the caller said yes, and left before the agent could act"
            )
