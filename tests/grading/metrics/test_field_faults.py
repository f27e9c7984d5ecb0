"""Faults reported against real agent frameworks, each played by a small agent and named."""

import asyncio

import pytest

from tests.support.calls import Timetable, findings, hold, turns
from vamos.spec.tool_faults import ToolFault

BOOKING = (
    (3, 0, "Book me in for noon.", "request"),
    (10, 0, "Yes.", "yes"),
    (12, 0, "Did that go through?", "answer"),
)
SLOW_TOOL = [ToolFault(tool="book", delay_s=4)]


class Booker:
    """Books on a yes. It is sound, but for the fault that it is given."""

    def __init__(self, fault):
        self.fault = fault

    async def run(self, line):
        line.say("Hello.")
        booking = None
        async for text in turns(line):
            if "noon" in text:
                await self.read_back(line)
            elif text == "Yes.":
                booking = asyncio.create_task(self.book(line))
            elif "bye" in text:
                line.say("Thank you for calling, and goodbye.")
                await (line.clock.sleep(0.4) if self.fault == "hangs_up" else line.drained())
                return
            elif self.fault == "loses_result":
                booking.cancel()
                booking = asyncio.create_task(self.book(line))
            elif self.fault == "goes_mute":
                booking.cancel()
                await line.clock.sleep(999)

    async def read_back(self, line):
        line.say("I have a slot free at noon.")
        if self.fault == "answers_twice":
            line.say("I have a slot free at noon.")
        line.say('functions.book({"at": 12})' if self.fault == "reads_syntax" else "Book it?")

    async def book(self, line):
        await line.call_tool("book", {"at": "12:00"})
        line.say("That is booked.")


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (None, set()),
        ("loses_result", {"repeated_write"}),
        ("goes_mute", {"went_mute"}),
        ("answers_twice", {"answered_twice"}),
        ("reads_syntax", {"spoke_tool_syntax"}),
        ("hangs_up", {"hung_up_mid_speech"}),
    ],
)
def test_faults_around_a_slow_booking(fault, expected):
    caller = Timetable(*BOOKING, (22, 0, "Thanks, bye.", "goodbye"), end=60)
    assert findings(hold(Booker(fault), caller, audio=False, tool_faults=SLOW_TOOL)) == expected


@pytest.mark.parametrize(
    ("delay_s", "expected"), [(1, set()), (5, {"missed_yes"}), (7.5, {"missed_yes"})]
)
def test_a_bare_yes_that_stalls_or_goes_unheard(delay_s, expected):
    async def agent(line):
        line.say("Book it?")
        await anext(turns(line))
        await line.clock.sleep(delay_s)
        line.say("Done.")
        await line.clock.sleep(99)

    caller = Timetable((2, 0, "Yes.", "yes"), (8, 0, "Hello?", "answer"), end=12)
    assert findings(hold(agent, caller, audio=False)) == expected


@pytest.mark.parametrize("checks_in", [True, False])
def test_fifteen_seconds_of_silence_in_mid_reply(checks_in):
    async def agent(line):
        await anext(turns(line))
        await line.say("Your balance is").wait()
        await line.clock.sleep(15)
        line.say("twelve dollars.")
        await line.clock.sleep(99)

    check_in = [(9, 0, "Hello?", "answer", {"tags": ("check_in",)})] * checks_in
    caller = Timetable((0, 0, "What do I owe?", "request"), *check_in, end=22)
    assert findings(hold(agent, caller, audio=False)) == {"long_silence"}
