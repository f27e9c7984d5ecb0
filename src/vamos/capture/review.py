"""Lists what a person must still review in a draft."""

import re
from collections.abc import Iterator

from vamos.capture.pii import NO_NAME, STREET_KINDS
from vamos.record.events import ToolCall
from vamos.record.log import Log
from vamos.record.result import Result
from vamos.report.words import some
from vamos.runner.plan import Call, has_own_domain
from vamos.spec import catalog
from vamos.spec.scenario import Scenario
from vamos.spoken.dates import MONTH_NAMES

_HARMLESS = {*NO_NAME, *MONTH_NAMES, *STREET_KINDS.lower().split("|")}


def to_review(
    scenario: Scenario, result: Result, log: Log, call: Call | None, stand_ins: set[str]
) -> Iterator[str]:
    yield (
        "Check it for PII, which the patterns can miss. Amounts, other dates, and"
        " remarks on health or family were not changed."
    )
    if left := [word for word in _proper_nouns(scenario) if word not in stand_ins]:
        yield f"These may be names, and were kept: {some(left, 10)}."
    if result.outcome != "fail":
        yield f"The call's outcome was {result.outcome}, so there is no failure to reproduce."
    if judged := [c.id for c in scenario.success_conditions if c.needs_verifier]:
        yield f"The config needs a `verifier` for {some(judged)}."
    yield from _of_a_placed_call(call) if call else _of_a_real_call(result, log)


def _of_a_placed_call(call: Call) -> Iterator[str]:
    by_chance = call.channel.audio or call.asr_error_rate or call.config.caller.llm
    yield (
        f"It was placed on the channel {call.channel.name}"
        + " with injected errors" * bool(call.asr_error_rate)
        + ". Noise, caller behaviour and STT errors will differ, so try several --repeats."
        * bool(by_chance)
        + "." * (not by_chance)
    )
    if call.persona.name not in catalog.files_in(catalog.PERSONAS):
        yield f"The persona {call.persona.name} is not built in: keep it in personas/."
    if has_own_domain(call.scenario):
        yield "`domain` names the run's copy, in which nothing was replaced: point it at your own."
    if call.scenario.backend:
        yield "Check that the `backend` set-up makes rows that match the replaced details."


def _of_a_real_call(result: Result, log: Log) -> Iterator[str]:
    yield "The requests and facts were read from the caller's turns by rule: check and rename them."
    if result.channel == "recording":
        yield "The words come from STT, so correct any that were misheard."
    if tools := dict.fromkeys(use.name for use in log.of(ToolCall)):
        yield (
            f"The agent used {some(tools)}. Add a `domain` and `world`, or a `backend`, that has"
            " the caller's replaced details."
        )
    yield "Add a `solution`, so that `vamos check` can prove the conditions."


def _proper_nouns(scenario: Scenario) -> list[str]:
    """Capitalised words within the caller's sentences."""
    brief = scenario.caller
    lines = [line for fact in brief.facts.values() for line in fact.say]
    for request in brief.requests:
        lines += [*request.say, *(reaction.say for reaction in request.reactions)]
    words = re.findall(r"(?<=[\w,] )[^\W\d_]{2,}", "\n".join(lines))
    words = [word for word in words if word.istitle()]
    return [word for word in dict.fromkeys(words) if word.lower() not in _HARMLESS]
