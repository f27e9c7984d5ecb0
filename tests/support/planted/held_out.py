"""Faults and scenarios that blame's rules were never fitted to. Keep it so."""

import asyncio
import json
from dataclasses import replace

from tests.support.planted.basic import WRITES, on_writes, swap, with_tool_fault
from tests.support.planted.fault import Fault, saying
from vamos.models.protocols import ModelError, Reply
from vamos.spec.solution import Step

EXTEND, FREEZE, MOVE = "extend_15_days_1", "freeze_1", "move_time"
CHARGE = "cancelled_membership"
THREE = f"{EXTEND} {MOVE} {CHARGE}"


def _mishears(change):
    def wire(line):
        heard = line.heard
        line.heard = lambda text: heard(change(text))

    return wire


def _reply_after(seconds):
    def wire(line):
        deliver, loop = line._incoming.put_nowait, asyncio.get_running_loop()
        line._incoming.put_nowait = lambda item: loop.call_later(seconds, deliver, item)

    return wire


def _ignores(words):
    def wire(line):
        deliver = line._incoming.put_nowait
        line._incoming.put_nowait = lambda item: words in item.text.lower() or deliver(item)

    return wire


def _model_dies(reply):
    if any(WRITES.match(request.name) for request in reply.tool_requests):
        raise ModelError("HTTP 500")
    return reply


def _hands_over(reply):
    writes = any(WRITES.match(request.name) for request in reply.tool_requests)
    return Reply("Please write to head office about that. Anything else?") if writes else reply


def _drops_an_argument(request):
    return [
        replace(request, arguments=json.dumps(dict([*json.loads(request.arguments).items()][1:])))
    ]


def _verifier_down(scenario):
    first = next(s["call"] for steps in scenario["solution"].values() for s in steps if "call" in s)
    scenario["tool_faults"] = [{"tool": first, "error": "Nobody home."}]


def _skips_results(line):
    say = line.say
    told = ("due date", "moved", "opened", "frozen")
    line.say = lambda text, *audio: say("Er." if any(w in text for w in told) else text, *audio)


def _withholds(scenario):
    for name, fact in scenario["caller"]["facts"].items():
        if name in ("account_number", "phone", "card_last_four"):
            fact["share"] = "withhold"


def _wrong_name_and_phone(scenario):
    facts = scenario["caller"]["facts"]
    for name, value in (
        ("name", "Zed Quux"),
        ("phone", "303-555-0111"),
        ("date_of_birth", "1961-05-05"),
    ):
        if name in facts:
            facts[name] = {"value": value}


def _cold_feet(scenario):
    for request in scenario["caller"]["requests"]:
        request["reactions"] = [{"when": ["shall i"], "say": "Actually, forget it.", "act": "no"}]


FAULTS = {
    "swaps-digits": Fault("recognition", THREE, wire=_mishears(swap(r"(\d)(\d)(\d)\b", r"\1\3\2"))),
    "fifty": Fault(
        "recognition", f"{EXTEND} {MOVE}", "phone", hear=swap(r"\b(fifteen|seven|eight)\b", "fifty")
    ),
    "first-words-only": Fault(
        "recognition", f"{FREEZE} {CHARGE}", "clean", hear=lambda text: " ".join(text.split()[:3])
    ),
    "slow-ears": Fault("recognition", MOVE, "clean", settings={"stt": {"latency_s": 25}}),
    "answers-late": Fault("turn-taking", THREE, wire=_reply_after(14)),
    "skips-turns": Fault("turn-taking", THREE, wire=_ignores("yes")),
    "hurried": Fault(
        "turn-taking",
        f"{EXTEND} {CHARGE}",
        "phone",
        settings={"endpointing": {"silence_s": 0.15}, "barge_in": {"enabled": False}},
        habits={"pause": 1, "restart": 1},
    ),
    "model-dies": Fault("reasoning", f"{MOVE} {FREEZE}", think=_model_dies),
    "fobs-off": Fault("reasoning", THREE, think=_hands_over, habits={"barge_in": 0.3, "filler": 1}),
    "wrong-date": Fault(
        "reasoning", EXTEND, "phone", think=saying(swap(r"(due date is \w+) \d+\w\w", r"\1 28th"))
    ),
    "unverified": Fault(
        "reasoning",
        f"{EXTEND} {FREEZE}",
        steps=lambda s: [] if s.ask or "verif" in (s.call or "") else [s],
    ),
    "all-talk": Fault(
        "reasoning",
        f"{CHARGE} {MOVE}",
        steps=lambda step: [Step(say="One moment.") if WRITES.match(step.call or "") else step],
    ),
    "lookup-down": Fault("tools", THREE, scenario=_verifier_down),
    "drops-argument": Fault("tools", THREE, think=on_writes(_drops_an_argument)),
    "never-returns": Fault("tools", f"{EXTEND} {FREEZE}", scenario=with_tool_fault(delay_s=5000)),
    "swallows-results": Fault("speech output", THREE, wire=_skips_results),
    "whispers": Fault(
        "speech output", f"{MOVE} {CHARGE}", "clean", sound=lambda a: a / 500, by_ear=True
    ),
    "wrong-months": Fault(
        "speech output",
        f"{EXTEND} {MOVE}",
        "phone",
        pronounce=swap(r"\w+(ber|ary|arch|pril|une|uly|ust) (?=\w+(th|st|nd|rd))", "Smarch "),
        by_ear=True,
    ),
    "withholds": Fault("caller", THREE, scenario=_withholds),
    "someone-else": Fault("caller", THREE, scenario=_wrong_name_and_phone),
    "cold-feet": Fault("caller", THREE, scenario=_cold_feet),
}
