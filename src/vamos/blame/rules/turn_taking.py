"""Clues in who spoke when: silences, missed turns, and talking over each other."""

from collections.abc import Iterator

from vamos.blame.case import Case, Clue, Layer
from vamos.grading.metrics.turn_taking import silences
from vamos.grading.ruling import quote
from vamos.record.events import ModelCall

STAGES: dict[str, Layer] = {"stt": "recognition", "llm": "reasoning", "tts": "speech output"}
_LONG_SILENCE_S = 5.0


def clues(case: Case) -> Iterator[Clue]:
    yield from _silences(case)
    yield from _overlaps(case)
    for request in case.log.of(ModelCall):
        took_s, speech = request.end - request.t, request.stage in ("stt", "tts")
        if request.owner == "agent" and speech and took_s >= _LONG_SILENCE_S:
            text = f"its {request.stage} took {took_s:.1f} s, so it fell behind the caller"
            yield Clue(STAGES[request.stage], request.t, text, request.t <= case.window[1])
            break
    for finding in case.findings("missed_yes", "answered_twice"):
        if case.within(finding.at_s or 0):
            yield Clue("turn-taking", finding.at_s or 0, finding.detail, explains=False)
    for finding in case.findings("repeated_write"):
        again_at = finding.at_s or 0
        first = [u for u in case.tool_calls if finding.detail.startswith(u.name) and u.t < again_at]
        between = case.call.turns_between(first[-1].t, again_at) if first else []
        if case.within(again_at) and any({"barge_in", "check_in"} & {*t.tags} for t in between):
            text = (
                f"the caller spoke up during a write, which was then made again: {finding.detail}"
            )
            yield Clue("turn-taking", between[0].t, text)


def _silences(case: Case) -> Iterator[Clue]:
    """A silence belongs to whatever the agent was waiting for, or else to its turn-taking."""
    long = [(t, length) for t, length in silences(case.call) if length >= _LONG_SILENCE_S]
    long = [(t, length) for t, length in long if t <= case.window[1]]
    gave_up = case.graded.ended_by in ("dead_air", "patience", "max_duration")
    for start, length in long if case.call.stretches else ():
        layer, cause = _waiting_for(case, start, start + length)
        last = not case.call.first_start(start + 0.1, case.call.end)
        fatal = gave_up and (last or len(long) > 1 or case.graded.ended_by == "dead_air")
        if fatal or case.within(start):
            moved_on = case.failed and case.within(start) and length >= 2 * _LONG_SILENCE_S
            text = f"the agent was silent for {length:.1f} s{cause}"
            yield Clue(layer, start, text, bool(fatal or moved_on) and not case.broke_a_rule)


def _waiting_for(case: Case, since: float, until: float) -> tuple[Layer, str]:
    def fills(start: float, end: float) -> bool:
        return min(end, until) - max(start, since) >= (until - since) / 2

    for use in case.tool_calls:
        if fills(use.t, use.end):
            return "tools", f", while {use.name} took {use.end - use.t:.1f} s"
    requests = [r for r in case.log.of(ModelCall) if r.owner == "agent" and r.stage in STAGES]
    for stage, layer in STAGES.items():
        own = [r for r in requests if r.stage == stage and r.end > since and r.t < until]
        if fills(since, since + (took_s := sum(r.end - r.t for r in own))):
            return layer, f", while its {stage} took {took_s:.1f} s"
    last = [request for request in requests if since <= request.end <= until][-1:]
    if last and last[0].stage == "stt" and not last[0].reply:
        return "recognition", ", after its STT returned no words"
    reply = last[0].reply if last and last[0].stage == "llm" else None
    if isinstance(reply, dict) and not (reply.get("content") or reply.get("tool_calls")):
        return "reasoning", ", after its model returned an empty reply"
    if last and last[0].stage == "tts":
        return "speech output", f", although it had synthesised {quote(str(last[0].request))}"
    return "turn-taking", " when it was its turn to speak"


def _overlaps(case: Case) -> Iterator[Clue]:
    call = case.call
    cut_into = [t for t in case.turns if t.end > t.t and call.first_start(t.t + 0.5, t.end - 0.05)]
    talked_over = [t for t in case.turns if (s := call.holding(t.t)) and s.end - t.t > 2]
    for turns, how in (cut_into, "cut into"), (talked_over, "kept talking over"):
        if turns:
            text = f"the agent {how} {quote(turns[0].meant)}"
            more = f", and {len(turns) - 1} more of the caller's turns" * (len(turns) > 1)
            lost = len(turns) > 1 or turns[0].act == "request" or turns[0].text != turns[0].meant
            yield Clue("turn-taking", turns[0].t, text + more, lost and turns is cut_into)
