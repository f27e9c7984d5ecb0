"""One tau2-bench simulation as our event log."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from vamos.grading.metrics import tau
from vamos.ingest.tau2.files import Info, Insert, Message, Simulation, Tick, ToolUse
from vamos.record import events as ev
from vamos.record.log import Log

REWARD = "reward"
"""The id of an imported call's one condition."""

_ENDINGS: dict[str, ev.Ending] = {
    "user_stop": "caller_goodbye",
    "agent_stop": "agent_goodbye",
    "max_steps": "max_duration",
    "timeout": "max_duration",
    "agent_error": "agent_error",
    "too_many_errors": "agent_error",
    "context_window_exceeded": "agent_error",
    "infrastructure_error": "harness_fault",  # the one ending that its pass rates leave out
}
_STOP_TOKENS = ("###STOP###", "###TRANSFER###", "###OUT-OF-SCOPE###")


def to_log(simulation: Simulation, info: Info) -> Log:
    events: list[ev.Event]
    if ticks := simulation.ticks:
        audio = info.audio_native_config
        tick_s = (audio.tick_duration_seconds if audio else None) or tau.TICK_S
        events = [ev.Note(t=0, kind=tau.TICK_NOTE, text=repr(tick_s)), *_of_ticks(ticks, tick_s)]
        end = len(ticks) * tick_s
    else:
        events = list(_of_messages(simulation.messages or []))
        end = max((event.t for event in events), default=0)
    reason, policy = simulation.termination_reason, info.environment_info.policy
    return Log(
        [
            ev.CallStarted(t=0, clock="realtime", audio=bool(ticks), policy=policy),
            *sorted(events, key=lambda event: event.t),
            *_costs(simulation, info, end),
            ev.CallEnded(t=end, by=_ENDINGS.get(reason, "dropped"), detail=f"tau2: {reason}"),
            _reward(simulation, end),
        ]
    )


def _of_ticks(ticks: Sequence[Tick], tick_s: float) -> Iterator[ev.Event]:
    caller, agent = [tick.user_chunk for tick in ticks], [tick.agent_chunk for tick in ticks]
    for start, end, text in _segments(caller):
        chunks = [chunk for chunk in caller[start:end] if chunk]
        kinds = {insert.type for chunk in chunks for insert in chunk.inserts}
        tags = [tau.TIC] * ("vocal_tic" in kinds) + [tau.ASIDE] * ("non_directed_phrase" in kinds)
        action = chunks[0].turn_taking_action
        backchannel = action is not None and action.action == "backchannel"
        act: ev.Act = "backchannel" if backchannel else _act(text)
        yield ev.CallerSpeech(
            t=start * tick_s, end=end * tick_s, text=text, meant=text, act=act, tags=tags
        )
    for start, end, insert in _out_of_turn(caller):
        act, text = "cough" if insert.type == "vocal_tic" else "aside", insert.text
        yield ev.CallerSpeech(t=start * tick_s, end=end * tick_s, text=text, meant=text, act=act)
    for start, end, text in _segments(agent):
        yield ev.AgentVoice(t=start * tick_s, end=end * tick_s)
        if text:
            yield ev.AgentSpeech(t=start * tick_s, end=end * tick_s, text=text)
    yield from _tool_calls(
        [
            (index * tick_s, use)
            for index, tick in enumerate(ticks)
            for use in (*tick.user_tool_calls, *tick.agent_tool_calls)
        ],
        (each for tick in ticks for each in (*tick.user_tool_results, *tick.agent_tool_results)),
    )


def _segments(chunks: Sequence[Message | None]) -> Iterator[tuple[int, int, str]]:
    """Yields each stretch of speech, with any words that arrive after its audio."""
    runs = tau.runs([chunk is not None and chunk.contains_speech for chunk in chunks])
    for index, run in enumerate(runs):
        until = runs[index + 1].t if index + 1 < len(runs) else len(chunks)
        text = "".join(chunk.content or "" for chunk in chunks[run.t : until] if chunk)
        yield run.t, run.end, text.strip()


def _out_of_turn(chunks: Sequence[Message | None]) -> Iterator[tuple[int, int, Insert]]:
    """Yields the coughs and asides outside speech. Two of them in one tick count twice."""
    starts: dict[Insert, list[int]] = {}
    for index, chunk in enumerate([*chunks, None]):
        present = Counter(chunk.inserts if chunk and not chunk.contains_speech else ())
        for insert in dict.fromkeys([*starts, *present]):
            running = starts.setdefault(insert, [])
            while len(running) > present[insert]:
                yield running.pop(0), index, insert
            running += [index] * (present[insert] - len(running))


def _of_messages(messages: Sequence[Message]) -> Iterator[ev.Event]:
    timed = list(zip(_seconds(messages), messages, strict=True))
    for t, message in timed:
        if (text := message.content) and message.role == "user":
            yield ev.CallerSpeech(t=t, end=t, text=text, meant=text, act=_act(text))
        elif text and message.role == "assistant":
            yield ev.AgentSpeech(t=t, end=t, text=text)
    yield from _tool_calls(
        [(t, use) for t, message in timed for use in message.tool_calls or ()],
        (each for m in messages if m.role == "tool" for each in m.tool_messages or [m]),
    )


def _seconds(messages: Sequence[Message]) -> Iterator[float]:
    """Returns the seconds since the first message, strictly increasing to keep the order."""
    first, t = None, -0.1
    for message in messages:
        t += 0.1
        with suppress(ValueError, TypeError):
            moment = datetime.fromisoformat(message.timestamp or "")
            first = first or moment
            t = max(t, (moment - first).total_seconds())
        yield t


def _tool_calls(
    uses: Sequence[tuple[float, ToolUse]], results: Iterable[Message]
) -> Iterator[ev.ToolCall]:
    by_id: dict[str, list[Message]] = {}
    for result in results:
        by_id.setdefault(result.id, []).append(result)
    for t, use in uses:
        lost = Message(content="no result was recorded", error=True)
        result = by_id[use.id].pop(0) if by_id.get(use.id) else lost
        yield ev.ToolCall(
            t=t,
            end=t,
            name=use.name,
            arguments=use.arguments,
            result={"error": result.content} if result.error else _parsed(result.content or ""),
            error=result.error,
            by="caller" if use.requestor == "user" else "agent",
        )


def _parsed(content: str) -> Any:
    with suppress(ValueError, RecursionError):
        if content.startswith(("{", "[")):
            return json.loads(content)
    return content


def _act(text: str) -> ev.Act:
    return "goodbye" if any(token in text for token in _STOP_TOKENS) else "answer"


def _costs(simulation: Simulation, info: Info, t: float) -> Iterator[ev.ModelCall]:
    if (usd := simulation.agent_cost) is not None:
        model = info.agent_info.llm or ""
        yield ev.ModelCall(t=t, end=t, owner="agent", stage="total", model=model, cost_usd=usd)
    if (usd := simulation.user_cost) is not None:
        model = info.user_info.llm or ""
        yield ev.ModelCall(t=t, end=t, owner="caller", stage="total", model=model, cost_usd=usd)


def _reward(simulation: Simulation, t: float) -> ev.Judgement:
    passed, reason = None, "tau2-bench recorded no reward"
    if scored := simulation.reward_info:
        passed = abs(scored.reward - 1) <= 1e-6
        parts = [f"{name} {part:g}" for name, part in (scored.reward_breakdown or {}).items()]
        detail = f" ({', '.join(parts)})" * bool(parts)
        reason = f"tau2-bench gave a reward of {scored.reward:g}{detail}"
    return ev.Judgement(t=t, condition=REWARD, source="world", passed=passed, reason=reason)
