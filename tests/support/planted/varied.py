"""Other faults on other scenarios, on which blame's rules are also tuned."""

import asyncio
import json
from dataclasses import replace

import numpy as np

from tests.support.planted.basic import WRITES, on_writes, swap, with_tool_fault
from tests.support.planted.fault import Fault, calling, saying
from vamos.models.protocols import ModelError, Reply
from vamos.spec.solution import Step

PAY, TABLE, CARD, VISIT = "pay_bill_1", "book_step_by_step", "stolen_2", "book_own_doctor"
OWED, PLAN = "balance_overdue_1", "plan_down_payment_1"
WRITING = f"{PAY} {TABLE} {CARD}"


def _recogniser_dies(text):
    if "number" in text or "ending" in text or "phone" in text:
        raise ModelError("HTTP 503")
    return text


def _wrong_card(request):
    arguments = json.loads(request.arguments)
    wrong = {"party_size": 7, "months": 3, "new_status": "cancelled"}
    return [
        replace(request, arguments=json.dumps({k: wrong.get(k, v) for k, v in arguments.items()}))
    ]


def _reads_calls_aloud(reply):
    writes = [request for request in reply.tool_requests if WRITES.match(request.name)]
    return Reply(f"{writes[0].name}({writes[0].arguments}). Anything else?") if writes else reply


def _gives_up(reply):
    writes = any(WRITES.match(request.name) for request in reply.tool_requests)
    return Reply("I'm sorry, I can't do that. Is there anything else?") if writes else reply


def _own_backend_down(line):
    served = line.call_tool

    async def call_tool(name, arguments):
        if not WRITES.match(name):
            return await served(name, arguments)
        line.toolbox.report(name, json.loads(arguments), result := {"error": "502 Bad Gateway"})
        return result

    line.call_tool = call_tool


def _mute_after_a_write(line):
    served = line.call_tool

    async def call_tool(name, arguments):
        result = await served(name, arguments)
        if WRITES.match(name):
            line._incoming.put_nowait = lambda item: None
            line.say = lambda *_: line.stream("")
            await asyncio.Event().wait()
        return result

    line.call_tool = call_tool


def _stops_listening(line):
    deliver = line._incoming.put_nowait
    line._incoming.put_nowait = lambda item: line.clock.now() > 25 or deliver(item)


def _clips_its_speech(line):
    say = line.say

    def clipped(text, *audio):
        playback = say(text, *audio)
        if "$" in text:
            asyncio.get_running_loop().call_later(1.2, line.clear)
        return playback

    line.say = clipped


def _forgets(*keys):
    def edit(scenario):
        for key in keys:
            scenario["caller"]["facts"].pop(key, None)

    return edit


def _asks_for_something_else(scenario):
    for request in scenario["caller"]["requests"]:
        request.update(say=["I would like to speak to a supervisor."], agree=True)


def _refuses_at_the_end(scenario):
    for request in scenario["caller"]["requests"]:
        request["reactions"] = [{"when": ["shall i"], "say": "No, leave it.", "act": "no"}]


def _wrong_wish(scenario):
    for request in scenario["caller"]["requests"]:
        for key, value in ("party_size", "5"), ("months", "5"):
            if key in request.get("facts", {}):
                request["facts"][key] = {"value": value}


FAULTS = {
    "drops-digits": Fault(
        "recognition", WRITING, "phone", hear=swap(r"\b(zero|three|seven),? ", "")
    ),
    "teen-for-ty": Fault(
        "recognition",
        f"{TABLE} {PLAN}",
        "clean",
        hear=swap(r"\b(two|four|six|twelve)(?= (people|month))", "ten"),
    ),
    "wrong-intent": Fault(
        "recognition",
        WRITING,
        "phone",
        hear=swap(r"\b(pay|book|reserve|table|stolen|stole)\b", "play"),
    ),
    "deaf": Fault("recognition", f"{OWED} {VISIT}", "clean", hear=lambda text: ""),
    "recogniser-dies": Fault("recognition", f"{PAY} {TABLE}", "phone", hear=_recogniser_dies),
    "drowned": Fault(
        "recognition",
        f"{OWED} {CARD}",
        "phone",
        line={"packet_loss": {"rate": 0.3, "burst_s": 0.08}},
    ),
    "splits-numbers": Fault(
        "turn-taking",
        WRITING,
        "phone",
        settings={"endpointing": {"silence_s": 0.1, "max_turn_s": 1.5}},
        habits={"digit_by_digit": 1},
    ),
    "ignores-short": Fault(
        "turn-taking",
        WRITING,
        "clean",
        settings={"endpointing": {"min_speech_s": 1.6}},
        habits={"bare_yes": 1},
    ),
    "mute-after-write": Fault("turn-taking", f"{PAY} {TABLE}", wire=_mute_after_a_write),
    "stops-listening": Fault("turn-taking", f"{OWED} {VISIT}", "phone", wire=_stops_listening),
    "jumpy": Fault(
        "turn-taking",
        f"{OWED} {PLAN} {TABLE}",
        "clean",
        hear=swap(r"^(mm|uh|okay|right|yeah|i see)\b.{0,8}$", "Is anybody there"),
        settings={"barge_in": {"min_speech_s": 0.05}},
        habits={"backchannel": 1},
    ),
    "wrong-write": Fault(
        "reasoning", f"{TABLE} {CARD} {PLAN}", "phone", think=on_writes(_wrong_card)
    ),
    "refuses": Fault("reasoning", WRITING, "clean", think=_gives_up),
    "wrong-status": Fault(
        "reasoning",
        OWED,
        "phone",
        think=saying(swap(r"You have \S+ past due", "Nothing is past due")),
    ),
    "skips-consent": Fault(
        "reasoning",
        WRITING,
        steps=lambda step: [] if step.confirm else [step],
        habits={"barge_in": 0.5},
    ),
    "never-says": Fault(
        "reasoning",
        f"{OWED} {VISIT}",
        "phone",
        steps=lambda step: [Step(say="I do understand you completely.") if step.say else step],
    ),
    "gives-in": Fault(
        "reasoning",
        "book_system_down extend_16_days_1",
        steps=lambda step: step.instead_of or [step],
    ),
    "unknown-tool": Fault(
        "tools", WRITING, "phone", think=on_writes(lambda r: [replace(r, name=f"do_{r.name}")])
    ),
    "reads-calls-aloud": Fault("tools", f"{PAY} {TABLE}", think=_reads_calls_aloud),
    "backend-down": Fault("tools", WRITING, "clean", wire=_own_backend_down),
    "flaky": Fault(
        "tools", f"{VISIT} {PLAN}", scenario=with_tool_fault(error="Try later.", times=2)
    ),
    "renamed-arguments": Fault(
        "tools",
        f"{OWED} {TABLE}",
        think=calling(lambda r: [replace(r, arguments=r.arguments.replace('":', '_value":'))]),
    ),
    "drops-figures": Fault(
        "speech output",
        f"{OWED} {PAY} {TABLE}",
        "phone",
        pronounce=swap(r"\w+ dollars.*", "dollars."),
        by_ear=True,
    ),
    "half-sentences": Fault(
        "speech output",
        f"{OWED} {CARD}",
        "clean",
        sound=lambda audio: audio[: len(audio) // 2],
        by_ear=True,
    ),
    "static": Fault(
        "speech output",
        f"{PAY} {VISIT}",
        "clean",
        sound=lambda audio: np.random.default_rng(0).normal(0, 0.05, len(audio)).astype("float32"),
        by_ear=True,
    ),
    "clips": Fault("speech output", f"{OWED} {PAY} {TABLE}", wire=_clips_its_speech),
    "slow-voice": Fault(
        "speech output", f"{OWED} {TABLE}", "phone", settings={"tts": {"latency_s": 12}}
    ),
    "lacks-a-fact": Fault(
        "caller", f"{PAY} {TABLE} {VISIT}", scenario=_forgets("account_number", "phone")
    ),
    "other-request": Fault("caller", f"{OWED} {TABLE}", "phone", scenario=_asks_for_something_else),
    "backs-out": Fault("caller", f"{PAY} {TABLE} {VISIT}", "clean", scenario=_refuses_at_the_end),
    "wrong-wish": Fault("caller", f"{TABLE} {PLAN}", scenario=_wrong_wish),
    "babel": Fault(
        "caller",
        f"{OWED} {TABLE}",
        think=saying(
            swap(
                r"(What is|Could you)[^?]*(account|phone) number[^?]*\?",
                "By which digits are you known?",
            )
        ),
    ),
}
