import numpy as np
import pytest

from tests.support.calls import Agent, Diary, Timetable, findings, tone
from tests.support.signals import db, hiss, line
from vamos.audio.frames import FRAME, RATE
from vamos.audio.uplink import Uplink
from vamos.call.clock import new_clock
from vamos.call.loop import Parts, run_call
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.catalog import SUITES, find_channel
from vamos.spec.limits import Limits


def test_the_agents_voice_returns_as_late_and_as_quiet_as_the_channel_says():
    uplink, played, heard = line(agent_echo={"loss_db": 20, "delay_s": 0.13}), hiss(1), []
    for frame in np.pad(played, (0, RATE)).reshape(-1, FRAME):
        heard.append(uplink.next_frame())
        uplink.agent_played(frame)
    echo = np.concatenate(heard)[round(0.13 * RATE) :][:RATE]
    assert db(echo) == pytest.approx(db(played) - 20, abs=0.1)
    assert np.corrcoef(echo, played)[0, 1] > 0.99
    assert [(each.kind, each.start_s, each.end_s) for each in uplink.effects()] == [
        ("echo", 0.13, 1.13)
    ]


@pytest.mark.parametrize(
    ("channel", "caller_s", "caught"),
    [("speakerphone_echo", 9, True), ("speakerphone", 9, False), ("speakerphone_echo", 0.1, False)],
)
def test_an_agent_that_yields_to_its_own_echo_is_caught(channel, caller_s, caught):
    async def stops_at_any_sound(line):
        line.say("Hello, this is a long greeting.", 3 * tone(4, hz=800))
        async for heard in line.listen():
            if heard.samples.std() > 0.02:
                line.clear()

    caller, log, seeds = Timetable((caller_s, 1, "Hello?", "request"), end=11), Log(), Seeds(1)
    parts = (Agent(stops_at_any_sound), caller, Diary(), new_clock("virtual"), seeds, Limits())
    run_call(Parts(*parts, uplink=Uplink(find_channel(channel, SUITES), seeds)), log)
    assert ("interrupted_itself" in findings(log)) == caught
