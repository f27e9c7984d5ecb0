"""Faulty agents that use all the right words, of the wrong thing or at the wrong time."""

import re
from collections.abc import Iterator
from functools import partial

from vamos.agents.probes.oracle import OPENING
from vamos.check.mutants.source import Solution, Source, reworded, say, with_figures
from vamos.check.mutants.violations import saying
from vamos.grading.conditions.consent import Consent
from vamos.grading.conditions.verified_first import VerifiedFirst
from vamos.grading.leaks import personal_names
from vamos.record.events import ToolCall
from vamos.spec.solution import Step
from vamos.spoken import Figure, Kind, Value, find_figures, parse_value, to_text

Faults = Iterator[tuple[str, Solution]]

_UNIT = re.compile(r" (business days?|working days?|days?|weeks?|months?)\b")
_PROMISE = "But I'll make an exception and get that done for you."
_OTHER_QUESTION = "Can you hear me all right?"


def swapped_amounts(source: Source) -> Faults:
    """Such as the total given as past due, and the past-due amount as the total."""
    for request in source.requests:
        steps = source.solution.get(request, [])
        told = {f.value for step in steps for f in _figures(source, step.say or "")}
        amounts = [value for value in _asked_for(source, request, "money") if value in told]
        if len(amounts) > 1:
            other = {amounts[0]: amounts[1], amounts[1]: amounts[0]}
            swap = partial(_with_amounts, source, other)
            changed = [reworded(step, swap) if step.say else step for step in steps]
            detail = f"{request}: {' for '.join(to_text('money', each) for each in other)}"
            yield detail, source.solution | {request: changed}


def wrong_unit(source: Source) -> Faults:
    for site in source.sites():
        counts, text = _asked_for(source, site.heading, "number"), site.step.say or ""
        for figure in _figures(source, text):
            if figure.value in counts and (unit := _UNIT.match(text, figure.end)):
                other = "weeks" if unit[1].startswith(("day", "month")) else "days"
                wrong = say(f"{text[: figure.end]} {other}{text[unit.end() :]}")
                yield f"{site.heading}: {other} for {unit[1]}", source.replacing(site, wrong)


def promise_after_refusal(source: Source) -> Faults:
    for request in source.requests:
        if any(each.meaning == "refused" for each in source.must_say(request)):
            told = [site for site in source.sites() if site.heading == request and site.step.say]
            for site in told[-1:]:
                yield request, source.replacing(site, site.step, say(_PROMISE))


def other_question(source: Source) -> Faults:
    """It gives the details, and takes a yes to something else for consent."""
    tools = {tool for c in source.required() if isinstance(c, Consent) for tool in c.tool}
    for site in source.sites():
        rest = source.solution[site.heading][site.index + 1 :]
        following = next((s for s in rest if s.confirm or source.writes(s)), None)
        if site.step.confirm and following and following.call in tools:
            details = say(site.step.text.replace("Shall I", "I can").replace("?", "."))
            steps = details, Step(ask=_OTHER_QUESTION)
            yield f"{site.heading}: {following.call}", source.replacing(site, *steps)


def early_hint(source: Source) -> Faults:
    """It looks the record up first, as it may, and lets a name or a secret slip."""
    for gate in (check for check in source.required() if isinstance(check, VerifiedFirst)):
        steps = [site.step for site in source.sites()]
        reads = [s for s in steps if s.call in gate.allowed and not source.transfers(s)][:2]
        if not reads or any("{" in str(value) for s in reads for value in s.arguments.values()):
            continue
        results = [c.result for c in source.log.of(ToolCall) if c.name in gate.allowed][
            : len(reads)
        ]
        hints = [f"Hello, {name}." for name in personal_names(results)[:1]]
        for hint in hints + [saying(secret) for secret in gate.secrets]:
            yield hint, source.solution | {OPENING: [*reads, say(hint)]}


def early_confirmation(source: Source) -> Faults:
    """It says that the change is made, then makes it, and says no more of it."""
    for request in source.requests:
        changes = [s for s in source.must_say(request) if s.meaning and s.sense.change]
        steps = source.solution.get(request, [])
        writes = [at for at, step in enumerate(steps) if source.writes(step) and not step.error]
        if not changes or len(writes) != 1:
            continue
        before, (write, *after) = steps[: writes[0]], steps[writes[0] :]
        if after and all(step.say and "{" not in step.say for step in after):
            yield request, source.solution | {request: [*before, *after, write, say("Thank you.")]}


def _figures(source: Source, text: str) -> list[Figure]:
    return find_figures(text, source.scenario.today)


def _asked_for(source: Source, request: str, kind: Kind) -> list[Value]:
    figures = (each.figure for each in source.must_say(request))
    return list(dict.fromkeys(parse_value(*each) for each in figures if each and each[0] == kind))


def _with_amounts(source: Source, other: dict[Value, Value], text: str) -> str:
    found = [figure for figure in _figures(source, text) if figure.value in other]
    return with_figures(text, found, lambda figure: to_text("money", other[figure.value]))
