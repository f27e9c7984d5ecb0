"""Places a stored call again, and finds where the two first differ."""

from dataclasses import dataclass, replace
from itertools import count, zip_longest
from pathlib import Path

from vamos.errors import InputError
from vamos.record.events import (
    AgentHeard,
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    Event,
    RowChange,
    ToolCall,
)
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.runner.executors.pool import LocalPool
from vamos.runner.run import carry_out, claim
from vamos.runner.standard import ONE_CALL
from vamos.runner.stored import stored_call, stored_plan
from vamos.runner.trust import Approve, reach_of

_TIMES = {"t", "end", "composing_s", "lateness_ms", "late_frames", "answered_at"}
_DIALOGUE = (CallerSpeech, AgentHeard, AgentSpeech, ToolCall, RowChange, CallEnded)


@dataclass(frozen=True)
class Difference:
    before: Event | None
    after: Event | None
    in_dialogue: bool
    """False if the dialogue and tool calls were the same, and only timing or noise differs."""


def place_again(folder: CallFolder, out: Path | None, approve: Approve) -> CallFolder:
    """Places the call in a run of its own, by default the next free `reruns/N`."""
    paths = (folder.run.path / "reruns" / str(number) for number in count(1))
    whole = stored_plan(folder.run)
    call = stored_call(whole, folder)
    if not approve(folder.run, reach_of(folder.run, [call])):
        raise InputError("the call was not placed again; --trust places it without asking")
    plan = replace(
        whole,
        config=whole.config.model_copy(update={"budget_usd": None, "gate": None}),
        scenarios=[call.scenario],
        shard=None,
        only=[call.id],
        custom=[*whole.custom, ONE_CALL],
    )
    pool = LocalPool(workers=1)
    with claim(plan, out or next(path for path in paths if not path.exists()), pool) as run:
        carry_out(plan, run, pool)
    return run.call(call.id)


def first_difference(before: Log, after: Log) -> Difference | None:
    dialogues = ([e for e in log if isinstance(e, _DIALOGUE)] for log in (before, after))
    for old, new in zip_longest(*dialogues):
        if not (old and new) or old.model_dump(exclude=_TIMES) != new.model_dump(exclude=_TIMES):
            return Difference(old, new, in_dialogue=True)
    for old, new in zip_longest(before, after):
        if old != new:
            return Difference(old, new, in_dialogue=False)
    return None
