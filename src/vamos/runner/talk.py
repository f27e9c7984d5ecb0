"""One call in which a person types the caller's lines."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vamos.callers.facts import known_in
from vamos.callers.tts import CallerTts
from vamos.callers.typed import TypedCaller
from vamos.errors import InputError
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.record.result import Result
from vamos.runner import place
from vamos.runner.executors.pool import LocalPool
from vamos.runner.plan import Call, Plan
from vamos.runner.run import prepare
from vamos.spec import catalog
from vamos.spec.caller import CallerSettings


def typed_call(plan: Plan) -> Call:
    """The plan's one call, on a clock that stands still while the person types."""
    for option, names in (
        ("--scenario", [scenario.name for scenario in plan.scenarios]),
        ("--agent", list(plan.config.agents)),
    ):
        if len(names) > 1:
            more = ", ..." if len(names) > 8 else ""
            raise InputError(f"choose one with {option}: {', '.join(names[:8])}{more}")
    [scenario], [agent] = plan.scenarios, plan.config.agents.values()
    # Nothing says which request a typed line raises, so each condition covers the whole call.
    conditions = [each.model_copy(update={"request": None}) for each in scenario.success_conditions]
    needs_audio = agent.on_socket or not agent.gives_text
    settings = {
        "caller": CallerSettings(tts=plan.config.caller.tts),
        "clock": "paced" if agent.on_socket or plan.config.clock == "realtime" else None,
        "max_turns": 1000,
    }
    plan = replace(
        plan,
        config=plan.config.model_copy(update=settings),
        scenarios=[scenario.model_copy(update={"success_conditions": conditions})],
        channels=plan.channels[:1]
        if needs_audio
        else [catalog.find_channel("text", catalog.SUITES)],
    )
    prepare(plan, LocalPool(workers=1))
    return next(plan.calls())


def talk(call: Call, read_line: Callable[[], str], log: Log) -> Result:
    """Runs the call, logging to `log`, and grades it. It saves no files."""
    brief, tts = call.scenario.caller, None
    known = [fact for request in brief.requests for fact in known_in(brief, request)]
    if call.channel.audio:
        tts = CallerTts(call.config.caller.tts, call.persona, call.seeds.random("caller", "sounds"))
    caller = TypedCaller(read_line, known, call.scenario.today, tts)
    with TemporaryDirectory() as scratch:
        folder = CallFolder(Path(scratch))
        log = place.run_call_once(call, folder=folder, log=log, caller=caller)
        place.add_evidence(call, log, folder.audio_file)
    return place.grade_call(call, log).model_copy(update={"caller": "typed"})
