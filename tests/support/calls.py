"""Calls between parties whose timing is known to the sample: they speak in tones."""

from datetime import date

import numpy as np

from vamos.audio.frames import RATE
from vamos.audio.uplink import Uplink
from vamos.call.agent_line import Audio, Text
from vamos.call.caller_line import Utterance
from vamos.call.clock import new_clock
from vamos.call.loop import Parts, run_call
from vamos.grading.metrics import measure
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.channel import Channel
from vamos.spec.limits import Limits
from vamos.world.protocol import Change, ToolInfo


def tone(seconds, rate=RATE, hz=220):
    return (0.1 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)).astype(
        "float32"
    )


def loud(samples):
    return float(np.abs(samples).max(initial=0)) > 0.03


class Diary:
    """A world of one table, to which `book` adds a row."""

    policy = "Book what is asked for."
    environment = {}
    tools = (
        ToolInfo("book", "Books a slot.", {"type": "object"}, writes=True),
        ToolInfo("hand_over", "Transfers the call.", {"type": "object"}, transfers=True),
    )

    def __init__(self):
        self.rows, self.seen = [], 0

    def call(self, name, arguments):
        self.rows += [arguments] * (name == "book")
        return {"ok": True}

    def changes(self):
        new, self.seen = list(enumerate(self.rows))[self.seen :], len(self.rows)
        return [Change("bookings", str(key), None, row) for key, row in new]

    def checks(self, log):
        return []

    def close(self):
        pass


class Timetable:
    """A caller that says each (start, seconds, text, act) on time, then hangs up at `end`."""

    def __init__(self, *lines, end):
        self.lines, self.end = lines, end

    async def run(self, line):
        for start, seconds, text, act, *more in self.lines:
            await line.clock.sleep_until(start)
            utterance = Utterance(text, act, **(more[0] if more else {}))
            await line.say(utterance, tone(seconds, hz=440) if line.audio else None)
        await line.clock.sleep_until(self.end)
        return "caller_goodbye"


class Agent:
    """Makes an agent of a coroutine function."""

    def __init__(self, run):
        self.run = run


async def turns(line, silence_s=0.3, rate=RATE):
    """Yields once the caller has been quiet for `silence_s`, or with each text."""
    quiet = None
    async for item in line.listen(rate):
        if isinstance(item, Text):
            yield item.text
        elif isinstance(item, Audio):
            quiet = 0 if loud(item.samples) else None if quiet is None else quiet + 1
            if quiet == round(silence_s / 0.02):
                quiet = None
                yield ""


def hold(agent, caller, *, audio=True, clock="virtual", limits=None, **parts):
    log, seeds = Log(), Seeds(1)
    parts = Parts(
        agent=agent if hasattr(agent, "run") else Agent(agent),
        caller=caller,
        world=Diary(),
        clock=new_clock(clock),
        seeds=seeds,
        limits=Limits(**limits or {}),
        today=date(2026, 3, 2),
        uplink=Uplink(Channel(), seeds) if audio else None,
        **parts,
    )
    run_call(parts, log)
    return log


def metrics(log, scenario=None):
    return measure(scenario, log).metrics


def findings(log, scenario=None):
    return {finding.name for finding in measure(scenario, log).findings}
