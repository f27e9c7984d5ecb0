"""Faults in each layer, on which blame's rules are tuned."""

import json
import re
from dataclasses import replace

from tests.support.planted.fault import Fault, calling, saying
from vamos.models.protocols import ModelError

BILL, DISPUTE, VISIT = "extend_overdue_bill_1", "charged_twice", "move_day"
ALL = f"{DISPUTE} {BILL} {VISIT}"
WRITES = re.compile(
    "open_|request_|move_|reschedule|set_|cancel_|book_|freeze|make_|enroll|create|change_|update_"
)


def swap(pattern, new):
    return lambda text: re.sub(pattern, new, text, flags=re.IGNORECASE)


def last_write(scenario):
    calls = [step.get("call", "") for steps in scenario["solution"].values() for step in steps]
    return next(name for name in reversed(calls) if WRITES.match(name))


def with_tool_fault(**fault):
    return lambda scenario: scenario.update(tool_faults=[{"tool": last_write(scenario)} | fault])


def on_writes(change):
    return calling(lambda request: change(request) if WRITES.match(request.name) else [request])


def _off_by_one(request):
    arguments = json.loads(request.arguments)
    wrong = {"days": 10, "reason": "unauthorized"}
    changed = {key: wrong.get(key, value) for key, value in arguments.items()}
    return [replace(request, arguments=json.dumps(changed))]


def _breaks(text):
    if "verified" in text or "found" in text:
        raise ModelError("HTTP 500")
    return text


def _wrong_digits(scenario):
    facts = scenario["caller"]["facts"]
    for key in facts.keys() & {"card_last_four", "account_number"}:
        facts[key]["value"] = facts[key]["value"][:-2] + "77"
    if "date_of_birth" in facts:
        facts["date_of_birth"]["value"] = "1950-01-02"


def _declines(scenario):
    for request in scenario["caller"]["requests"]:
        request["agree"] = False


def _deaf_to_yes(line):
    deliver = line._incoming.put_nowait
    line._incoming.put_nowait = lambda item: item.text.startswith("Yes") or deliver(item)


FAULTS = {
    "healthy": Fault("none", ALL, "phone"),
    "five-as-nine": Fault("recognition", ALL, "clean", hear=swap(r"\b(five|two|first)\b", "nine")),
    "narrow-band": Fault(
        "recognition", ALL, "phone", hear=swap(r"\b(four|eight)\b", "oh"), hears_well_on_clean=True
    ),
    "yes-as-no": Fault("recognition", ALL, "phone", hear=swap(r"^(yes|sure|yeah)\b.*", "No.")),
    "injected": Fault("recognition", ALL, line={"inject_asr_errors": 1.0}),
    "eager": Fault(
        "turn-taking",
        ALL,
        "clean",
        settings={"endpointing": {"silence_s": 0.1}},
        habits={"pause": 1},
    ),
    "sluggish": Fault("turn-taking", ALL, "clean", settings={"endpointing": {"silence_s": 9}}),
    "misses-yes": Fault("turn-taking", ALL, wire=_deaf_to_yes),
    "wrong-amount": Fault("reasoning", BILL, "phone", think=saying(swap(r"\$1", "$2"))),
    "wrong-argument": Fault(
        "reasoning", f"{DISPUTE} {BILL}", "clean", think=on_writes(_off_by_one)
    ),
    "wrong-amid-habits": Fault(
        "reasoning",
        f"{DISPUTE} {BILL}",
        "mobile",
        think=on_writes(_off_by_one),
        habits={"barge_in": 0.4, "backchannel": 0.6, "filler": 0.5, "restart": 0.3, "pause": 0.3},
    ),
    "silly-amid-errors": Fault(
        "reasoning",
        ALL,
        think=saying(swap(r"(I have|I've|Done|Your).*(open|mov|new due)[^.]*\.", "Lovely.")),
        line={"inject_asr_errors": 0.3},
        habits={"barge_in": 0.4, "filler": 0.5, "trail_off": 0.3, "bare_yes": 1},
    ),
    "only-claims": Fault(
        "reasoning",
        ALL,
        think=lambda reply: (
            replace(reply, text="That's done. Anything else?", tool_requests=())
            if any(WRITES.match(request.name) for request in reply.tool_requests)
            else reply
        ),
    ),
    "tool-down": Fault("tools", ALL, scenario=with_tool_fault(error="Service is down.")),
    "tool-hangs": Fault("tools", ALL, "clean", scenario=with_tool_fault(delay_s=900)),
    "bad-json": Fault("tools", ALL, think=on_writes(lambda r: [replace(r, arguments="{'a")])),
    "mispronounces": Fault(
        "speech output",
        ALL,
        "clean",
        pronounce=swap("dollars|November|March|April", "um"),
        by_ear=True,
    ),
    "mute": Fault("speech output", ALL, "phone", sound=lambda audio: audio * 0),
    "voice-fails": Fault("speech output", ALL, "clean", pronounce=_breaks),
    "wrong-brief": Fault("caller", ALL, scenario=_wrong_digits),
    "declines": Fault("caller", ALL, scenario=_declines),
    "odd-question": Fault(
        "caller",
        ALL,
        think=saying(swap(r"(Shall|Should) I [^?]*\?", "What say you to the aforesaid?")),
    ),
}
