"""How fast runs are. Give the names of the parts to measure, or none for all.

python benchmarks/speed.py [memory] [harness] [text] [help] [overlap]
python benchmarks/speed.py [cold] [by_ear] [warm] [realtime] [--baseline CHECKOUT] [--calls N]

The parts on the second line use local speech. With `--baseline`, each also measures that checkout
of vamos and prints the ratio.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))
WARM_COPIES = 5
LADDER = (2, 4, 6, 8, 11, 14, 18, 24)
"""Numbers of simultaneous calls to try, starting from 8."""
MOST_LATE_FRAMES, MOST_COMPOSING_S = 0.01, 2.0


class Usage(NamedTuple):
    wall_s: float
    cpu_s: float
    """Of the command and all its workers."""
    parent_mb: float
    worker_mb: float
    line_s: float = 0
    passed: int = 0

    @property
    def speed(self):
        """Times real time on one core."""
        return self.line_s / self.cpu_s


def vamos(*arguments, tree=ROOT, **environment):
    script = (
        "import atexit, resource as r, sys; from vamos.cli import main;"
        "atexit.register(lambda: print(*(f'{u.ru_utime + u.ru_stime} {u.ru_maxrss}' for u in"
        " map(r.getrusage, (r.RUSAGE_SELF, r.RUSAGE_CHILDREN))), file=sys.stderr)); main()"
    )
    paths = os.pathsep.join(filter(None, [str(tree / "src"), os.environ.get("PYTHONPATH")]))
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)],
        env=os.environ | environment | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
    )
    wall_s = time.perf_counter() - began
    if done.returncode > 1 and "stayed spoiled" not in done.stderr:  # 1 is a failed gate
        sys.exit(done.stdout + done.stderr)
    own_s, own_kb, workers_s, worker_kb = map(float, done.stderr.split()[-4:])
    return Usage(wall_s, own_s + workers_s, own_kb / 1024, worker_kb / 1024)


def run(scratch, name, config, *flags, **more):
    path = scratch / f"{name}.json"
    path.write_text(json.dumps(config))
    usage = vamos("run", path, "--out", scratch / name, *flags, **more)
    results = [json.loads(p.read_text()) for p in (scratch / name).glob("calls/*/result.json")]
    return usage._replace(
        line_s=sum(result["duration_s"] for result in results),
        passed=sum(result["outcome"] == "pass" for result in results),
    )


def harness(scratch):
    """The loop and the `realistic` channel, between parties whose speech costs nothing."""
    from tests.support.calls import Diary, tone
    from vamos.audio.uplink import Uplink
    from vamos.call.caller_line import Utterance
    from vamos.call.clock import VirtualClock
    from vamos.call.loop import Parts, run_call
    from vamos.record.log import Log
    from vamos.seeds import Seeds
    from vamos.spec.catalog import find_channel
    from vamos.spec.limits import Limits

    question, answer = tone(3, hz=440), tone(5)

    class Agent:
        async def run(self, line):
            frames = 0
            async for _ in line.listen():
                frames += 1
                if frames % 500 == 200:
                    line.say("Here is an answer of about five seconds.", answer)

    class Caller:
        def __init__(self, turns):
            self.turns = turns

        async def run(self, line):
            for turn in range(self.turns):
                await line.say(Utterance("A question?", "request"), question)
                await line.clock.sleep_until(10 * (turn + 1))
            return "caller_goodbye"

    channel, limits = find_channel("realistic", ROOT), Limits(max_turns=999, max_duration_s=7200)
    for warm, minutes in enumerate((1, 1, 5, 20)):
        began = time.process_time()
        for seed in range(calls := 20 // minutes if warm else 1):
            parties, seeds = (Agent(), Caller(6 * minutes), Diary(), VirtualClock()), Seeds(seed)
            run_call(Parts(*parties, seeds, limits, date.today(), Uplink(channel, seeds)), Log())
        if warm:
            cost = (time.process_time() - began) / calls / minutes
            print(f"harness alone, {minutes:2}-minute calls: {cost:.3f} CPU-s a minute")


def text(scratch):
    config = {"scenarios": "energy", "channels": "text", "repeats": 3}
    one, two = (run(scratch, f"text{n}", config, "--workers", n).wall_s for n in (1, 2))
    print(
        f"300 calls on text: {two:.1f} s with two workers, {one:.1f} s with one ({one / two:.2f}x)"
    )


def help_(scratch):
    print(f"--help: {min(vamos('--help').cpu_s for _ in range(5)):.2f} CPU-s")


class Speech:
    """Runs with local speech, in this checkout and then in any baseline."""

    def __init__(self, scratch, baseline, calls):
        self._scratch, self._calls = scratch, calls
        self._trees = {"now": ROOT} | ({"baseline": baseline} if baseline else {})
        self._prepare, self._cold = cache(self._download), cache(partial(self._uncached, "cold"))

    def cold(self):
        self._speeds(f"{self._calls} energy calls on phone, empty cache", self._cold("reference"))

    def by_ear(self):
        found = self._uncached("by_ear", "oracle", hearing="audio")
        self._speeds("the oracle with hearing: audio, empty cache", found)

    def warm(self):
        """Copies of an agent meet the same callers, so the cold run has cached all their speech."""
        self._cold("reference")
        config = self._config("reference", WARM_COPIES)
        one, two = (
            [self._run(tree, f"warm{n}", config, "cold", workers=n) for tree in self._trees]
            for n in (1, 2)
        )
        self._speeds(f"{WARM_COPIES * self._calls} calls, warm cache", one)
        gains = [alone.wall_s / both.wall_s for alone, both in zip(one, two, strict=True)]
        self._row("two workers against one", gains, [f"{u.wall_s:.0f} s with two" for u in two])

    def realtime(self):
        """Climbs or descends the ladder, to the most calls that are held in time."""
        import wire_agent

        self._prepare()
        found = []
        with wire_agent.agents(["voice_ws"], speech=True) as (agents, _):
            for tree in self._trees:
                at = LADDER.index(8)
                step = 1 if self._holds(tree, agents, LADDER[at]) else -1
                while 0 <= at + step < len(LADDER):
                    held = self._holds(tree, agents, LADDER[at + step])
                    at += step if held or step < 0 else 0
                    if held != (step > 0):
                        break
                found.append(LADDER[at])
        self._row("simultaneous real-time calls", found, [""] * len(found))

    def _holds(self, tree, agents, calls):
        uncached = {"latency_s": "measured"}
        config = {
            "scenarios": "energy",
            "limit": calls,
            "agents": agents,
            "ears": uncached,
            "caller": {"tts": uncached},
            "second_ears": False,
            "max_duration_s": 25,
            "spoiled_retries": 0,
        } | ({"audio_checks": False} if tree == "now" else {})
        self._run(tree, f"realtime{calls}", config, "realtime", workers=calls)
        files = (self._scratch / f"{tree}-realtime{calls}").glob("calls/*/events.jsonl")
        events = [json.loads(line) for file in files for line in file.read_text().splitlines()]
        ends = [event for event in events if event["type"] == "call_ended"]
        turns = [event for event in events if event["type"] == "caller_speech"]
        late = sum(end.get("late_frames", 0) for end in ends) / sum(end["t"] * 50 for end in ends)
        composing_s = statistics.median(turn.get("composing_s", 0) for turn in turns)
        print(f"  {tree}, {calls} calls: {late:.2%} of frames late, composing {composing_s:.1f} s")
        spoiled = any(end["by"] == "harness_fault" for end in ends)
        return not spoiled and late <= MOST_LATE_FRAMES and composing_s <= MOST_COMPOSING_S

    def _config(self, agent, copies=1, **more):
        agents = {f"copy{number}": {"type": agent} for number in range(copies)}
        return {"scenarios": "energy", "limit": self._calls, "agents": agents} | more

    def _download(self):
        """Downloads, conversions and fitting happen once on a machine, so they are not timed."""
        brief = self._config("oracle", hearing="audio", max_duration_s=0.1)
        typed = self._config("reference", channels="text")
        for number, tree in enumerate([*self._trees, "now"]):
            config = brief if number < len(self._trees) else typed
            run(self._scratch, f"prepare{number}", config, tree=self._trees[tree])

    def _uncached(self, name, agent, **more):
        """Side by side with one worker each, so that both meet the same load on the machine."""
        self._prepare()
        config = self._config(agent, **more)
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lambda tree: self._run(tree, name, config, name), self._trees))

    def _run(self, tree, name, config, cache_name, workers=1):
        cache_folder = str(self._scratch / f"{tree}-{cache_name}-cache")
        more = {"tree": self._trees[tree], "VAMOS_CACHE": cache_folder}
        return run(self._scratch, f"{tree}-{name}", config, "--workers", workers, **more)

    def _speeds(self, work, usages):
        notes = [f"{u.cpu_s:.0f} CPU-s, {u.worker_mb:.0f} MB, {u.passed} passed" for u in usages]
        self._row(f"{work}, times real time a core", [usage.speed for usage in usages], notes)

    def _row(self, work, values, notes):
        cells = [
            f"{tree} {value:.3g}" + f" ({note})" * bool(note)
            for tree, value, note in zip(self._trees, values, notes, strict=True)
        ]
        ratio = [f"ratio {values[0] / other:.2f}" for other in values[1:]]
        print(f"{work}: {'; '.join(cells + ratio)}", flush=True)


def overlap(scratch):
    """Fifty calls whose chat model, on loopback, takes a second for each reply."""
    from tests.support.chat_server import ChatServer
    from vamos.agents.reference.choose import reference_chat

    waiting = most = 0

    def reply(request):
        nonlocal waiting, most
        waiting += 1
        most = max(most, waiting)
        time.sleep(1)
        waiting -= 1
        return reference_chat("energy").complete(request["messages"], request["tools"])

    with ChatServer(reply) as server:
        agent = {
            "type": "cascade",
            "llm": {"base_url": server.base_url, "model": "m", "latency_s": 0.3},
        }
        config = {"scenarios": "energy", "limit": 50, "channels": "text", "agents": {"a": agent}}
        wall_s, *_ = run(scratch, "overlap", config, "--workers", 50)
    print(
        f"50 calls on a slow model: {wall_s:.0f} s for {len(server.requests)} s of waiting,"
        f" {most} requests at once"
    )


def memory(scratch):
    for repeats in (10, 100):
        config = {"scenarios": "energy", "limit": 20, "channels": "text", "repeats": repeats}
        used = run(scratch, f"memory{repeats}", config, "--agent", "silent")
        print(
            f"{20 * repeats} calls: parent {used.parent_mb:.0f} MB, worker {used.worker_mb:.0f} MB"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--baseline", type=Path, help="a checkout of another version")
    parser.add_argument("--calls", type=int, default=100, help="for the runs with an empty cache")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        speech = Speech(Path(folder), arguments.baseline, arguments.calls)
        # Memory comes first, as a child's peak starts from the size of this process.
        parts = {f.__name__.strip("_"): partial(f, Path(folder)) for f in (memory, text, help_)}
        parts |= {f.__name__: f for f in (speech.cold, speech.by_ear, speech.warm, speech.realtime)}
        parts |= {f.__name__: partial(f, Path(folder)) for f in (harness, overlap)}
        if unknown := set(arguments.parts) - set(parts):
            parser.error(f"no such part: {', '.join(unknown)}")
        for name in arguments.parts or parts:
            parts[name]()


if __name__ == "__main__":
    main()
