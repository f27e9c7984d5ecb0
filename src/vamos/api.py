"""The Python API: the same runs as the command's, for use inside a test."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from vamos.agents.python import PythonAgent, tool_source_of
from vamos.call.protocols import Agent
from vamos.errors import InputError
from vamos.record.folder import CallFolder, RunFolder
from vamos.record.log import Log
from vamos.record.result import Result
from vamos.runner import place
from vamos.runner.executors.pool import LocalPool, cores
from vamos.runner.resolve import load_plan, resolve
from vamos.runner.run import carry_out, claim, default_folder, prepare
from vamos.runner.tool_visibility import check_tools_are_visible
from vamos.spec.reader import Document


@dataclass(frozen=True)
class FinishedCall:
    result: Result
    log: Log

    @property
    def passed(self) -> bool:
        return self.result.outcome == "pass"

    def explain(self) -> str:
        """The transcript and verdicts, as `vamos show` prints them."""
        from rich.console import Console

        from vamos.report.transcript import render_call

        console = Console(width=100, color_system=None)
        with console.capture() as captured:
            console.print(render_call(self.result, self.log))
        return captured.get()


def run_scenario(
    scenario: str | Path,
    agent: Agent | Mapping[str, Any] | str = "reference",
    *,
    channel: str = "text",
    **config: Any,
) -> FinishedCall:
    """Places one call in this process, and keeps no files.

    `agent` is your own object, an agent's settings as in a config, or the name of a type.
    Any other keyword is a config key, such as `seed` or `user_persona`.
    """
    own = None if isinstance(agent, str | Mapping) else agent
    settings = agent if isinstance(agent, Mapping) else {"type": "silent" if own else agent}
    data = {"scenarios": str(scenario), "channels": channel, "agents": {"agent": settings}} | config
    plan = resolve(Document(Path("vamos.yaml"), data))
    first, *others = plan.calls()
    if others:
        raise InputError(f"'{scenario}' makes {len(others) + 1} calls; use `run` for more than one")
    prepare(plan, LocalPool(workers=1))
    if own:
        check_tools_are_visible(plan, {"agent": lambda: tool_source_of(type(own))})
    # A call has an event loop of its own, and so may the test that asks for it.
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as thread:
        folder = CallFolder(Path(scratch))
        charged = PythonAgent(lambda: own) if own else None
        log = thread.submit(place.run_call_once, first, charged, folder=folder).result()
        place.add_evidence(first, log, folder.audio_file)
    result = place.grade_call(first, log)
    if own:
        result = result.model_copy(update={"agent_type": "python", "probe": False})
    return FinishedCall(result, log)


def run(
    config: str | Path | Mapping[str, Any],
    *,
    out: str | Path | None = None,
    workers: int | None = None,
) -> RunFolder:
    """Does what `vamos run` does, silently. `config` is a file, a built-in name, or its keys."""
    if isinstance(config, Mapping):
        plan = resolve(Document(Path("run.yaml"), dict(config)))
    else:
        plan = load_plan(config)
    pool = LocalPool(workers or cores())
    with claim(plan, Path(out) if out else default_folder(plan, resume=False), pool) as folder:
        carry_out(plan, folder, pool)
    return folder
