"""Places one call: builds its parts, runs it, grades it and writes its folder."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path

from vamos.audio.chatter import LINES
from vamos.audio.files import Recorder
from vamos.audio.frames import Samples
from vamos.audio.uplink import Uplink
from vamos.call.clock import Clock, new_clock
from vamos.call.hold_music import MusicDetector
from vamos.call.loop import Parts, run_call
from vamos.call.protocols import Agent, Caller
from vamos.call.shared_clock import SharedRealtimeClock
from vamos.callers.build import new_caller
from vamos.domains.registry import load_domain, open_world
from vamos.domains.tau2 import is_bridged
from vamos.errors import CannotRun, HarnessFault
from vamos.evidence.audio.agreement import check_agreement
from vamos.evidence.gather import gather
from vamos.grading import grade
from vamos.grading.verdicts import verdicts
from vamos.models.call_id import for_call
from vamos.models.keys import key_in
from vamos.models.load import load_recognizer, load_synthesizer, new_voice_detector
from vamos.models.piper import PiperSettings
from vamos.models.protocols import Recognizer
from vamos.models.speech import as_terms
from vamos.models.whisper.scorer import Scorer
from vamos.record.events import CallEnded, CallStarted, Ending, ModelCall, Note
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.record.result import Grade, Result
from vamos.runner.agents import new_agent
from vamos.runner.executors.offload import run_in_subprocess
from vamos.runner.plan import Call, scenario_hash
from vamos.runner.prepare import CHATTER_TTS, CHATTER_VOICE
from vamos.world.backend import BackendWorld
from vamos.world.protocol import World


def place(call: Call, folder: CallFolder, new_log: Callable[[], Log] = Log) -> Result:
    """Places `call` until it gives a verdict or runs out of attempts, keeping each one."""
    shutil.rmtree(folder.path, ignore_errors=True)  # what an interrupted run left unfinished
    attempt, spent_usd = 1, 0.0
    while True:
        folder.path.mkdir(parents=True, exist_ok=True)
        log = run_call_once(call, folder=folder, log=new_log())
        live = call.clock == "realtime" and call.agent.on_socket
        known = add_evidence(call, log, folder.audio_file, measure=not live)
        if not call.config.record_audio:
            folder.audio_file.unlink(missing_ok=True)
        spent_usd += sum(request.cost_usd or 0 for request in log.of(ModelCall))
        graded = (
            run_in_subprocess(grade_call, call, log, attempt)
            if live
            else grade_call(call, log, attempt, known)
        )
        result = graded.model_copy(update={"spent_usd": spent_usd})
        if result.outcome != "spoiled" or attempt > call.config.spoiled_retries:
            result = folder.finish(log, result)
            if call.config.budget_usd:
                _refuse_unknown_costs(log)
            return result
        _set_aside(folder, attempt).finish(log, result)
        attempt += 1


def run_call_once(
    call: Call,
    agent: Agent | None = None,
    *,
    folder: CallFolder | None = None,
    log: Log | None = None,
    caller: Caller | None = None,
) -> Log:
    """Runs `call` once and returns its log. `agent` and `caller` replace the config's."""
    log = Log() if log is None else log
    config, scenario, channel, seeds = call.config, call.scenario, call.channel, call.seeds
    with for_call(call.id), ExitStack() as stack:
        try:
            world = stack.enter_context(closing(_open_world(call)))
            uplink = recorder = None
            by_local_ears = call.hearing == "audio" and config.ears.is_local
            if channel.audio:
                uplink = Uplink(channel, seeds, _chatter() if channel.needs_chatter else ())
            if channel.audio and folder and (config.record_audio or call.hearing == "audio"):
                recorder = stack.enter_context(closing(Recorder(folder.audio_file)))
            parts = Parts(
                agent=agent or new_agent(call, folder.path if folder else None),
                caller=caller
                or new_caller(
                    config.caller,
                    scenario.caller,
                    call.persona,
                    channel,
                    scenario.today,
                    seeds,
                    scenario.answered_by,
                ),
                world=world,
                clock=_new_clock(call),
                seeds=seeds,
                limits=call.limits,
                today=scenario.today,
                uplink=uplink,
                recorder=recorder,
                recognizer=_ears(call) if call.hearing == "audio" else None,
                music=MusicDetector(new_voice_detector()) if by_local_ears else None,
                tool_faults=scenario.tool_faults,
                asr_error_rate=call.asr_error_rate,
                ending_tools=config,
                tools_unseen=config.observe == "state" or not call.agent.shows_tool_calls,
            )
        except HarnessFault as error:
            return empty_log(call, "harness_fault", str(error))
        run_call(parts, log)
        _note_latency(call, parts.clock, log)
        is_probe = call.agent.probe and not agent
        if not (caller or is_probe) and (doubt := config.caller.cannot_play(scenario.caller)):
            log.add(Note(t=0, kind="unsure", text=doubt))
    log.settle()
    return log


def add_evidence(call: Call, log: Log, audio_file: Path, *, measure: bool = False) -> Grade | None:
    """Adds the models' evidence to a finished call, such as a second transcript or judgements.

    The reader learns its questions from a grading. With `measure` that has the metrics too, and is
    returned if it is final.
    """
    conditions = [c for c in call.scenario.success_conditions if c.id in call.conditions]
    is_final = measure and not call.config.verifier
    graded = partial(grade if is_final else verdicts, call.scenario, only=call.conditions)
    config = call.config.model_copy(update={"vocabulary": _vocabulary(call)})
    # Audio that our own Piper made from the agent's text needs no check against that text.
    if config.audio_checks and not any(isinstance(m, PiperSettings) for m in call.agent_models):
        check_agreement(log, audio_file, Scorer(config.ears))
    with for_call(call.id):
        found = gather(log, conditions, config, audio_file, call.seeds.seed("verifier"), graded)
    return found if isinstance(found, Grade) else None


def grade_call(call: Call, log: Log, attempts: int = 1, graded: Grade | None = None) -> Result:
    log.settle()
    graded = graded or grade(call.scenario, log, only=call.conditions)
    hashes = {"scenario": scenario_hash(call.scenario)}
    return Result(**dict(call.label_after(log)), **dict(graded), attempts=attempts, hashes=hashes)


def empty_log(call: Call, ending: Ending, detail: str) -> Log:
    """Makes a log for a call that could not start, or whose worker died."""
    start = CallStarted(
        t=0,
        clock=call.clock,
        hearing=call.hearing,
        audio=call.channel.audio,
        today=call.scenario.today,
    )
    return Log([start, CallEnded(t=0, by=ending, detail=detail)])


def _note_latency(call: Call, clock: Clock, log: Log) -> None:
    """Logs whether a Python class's latency was stated, measured or neither."""
    if call.agent.type == "python" and call.clock == "virtual" and clock.agent_time != "stated":
        kind = "measured_latency" if clock.agent_time else "untimed"
        took = "its real time" if clock.agent_time else "no time"
        text = f"The agent's own work took {took} on the virtual clock."
        log.add(Note(t=ended.t if (ended := log.last(CallEnded)) else 0, kind=kind, text=text))


def _ears(call: Call) -> Recognizer:
    return load_recognizer(call.config.ears, terms=as_terms(_vocabulary(call)))


def _vocabulary(call: Call) -> list[str]:
    domain = call.scenario.domain
    if call.hearing == "text" or not domain or is_bridged(domain):
        return call.config.vocabulary
    return [*load_domain(domain).vocabulary, *call.config.vocabulary]


def _new_clock(call: Call) -> Clock:
    """Calls share an event loop only if they have no user code or remote world to block it."""
    local = not (call.scenario.backend or call.config.postgres)
    if call.clock == "realtime" and call.agent.shares_event_loop and local:
        return SharedRealtimeClock()
    return new_clock(call.clock)


def _open_world(call: Call) -> World:
    if use := call.scenario.backend:
        return BackendWorld(use, call.config.backends)
    postgres = call.config.postgres
    return open_world(call.scenario, call.seeds, key_in(postgres.dsn_env) if postgres else None)


def _refuse_unknown_costs(log: Log) -> None:
    for request in log.of(ModelCall):
        if request.cost_usd is None and any(request.usage.values()):
            used = ", ".join(request.usage)
            raise CannotRun(f"cannot keep to the budget: give {request.model} a price for {used}")


def _set_aside(folder: CallFolder, attempt: int) -> CallFolder:
    kept = folder.path / "attempts" / str(attempt)
    kept.mkdir(parents=True)
    for file in [path for path in folder.path.iterdir() if path.is_file()]:
        file.rename(kept / file.name)
    return CallFolder(kept)


@cache
def _chatter() -> list[Samples]:
    synthesizer = load_synthesizer(CHATTER_TTS)
    return [synthesizer.speak(line, CHATTER_VOICE) for line in LINES]
