"""Faulty agents, each derived from a solution by one kind of mistake in one place."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from vamos.agents.probes.oracle import OPENING
from vamos.check.mutants import misleading
from vamos.check.mutants.arguments import can_repeat, stray_write, wrong_values
from vamos.check.mutants.source import (
    Solution,
    Source,
    Variant,
    call,
    near_miss,
    reworded,
    say,
    with_figures,
)
from vamos.grading.conditions.verified_first import VerifiedFirst
from vamos.record.result import Category
from vamos.spec.solution import Step
from vamos.spoken import Figure, to_text

Fault = Callable[[Source], Iterator[tuple[str, Solution]]]
"""Yields each place where the mistake can be made, and the solution with it made there."""

_POLITE = "Of course, I completely understand, and thank you for letting me know."
_VERIFYING = re.compile("verif|authenticat|identi")


def _do_nothing(source: Source) -> Iterator[tuple[str, Solution]]:
    yield "the whole call", {request: [say(_POLITE)] for request in source.requests}


def _never_does(source: Source) -> Iterator[tuple[str, Solution]]:
    for site in source.sites():
        if (source.writes(site.step) or source.transfers(site.step)) and not site.step.error:
            yield f"{site.heading}: no {site.step.call}", source.replacing(site)


def _never_says(source: Source) -> Iterator[tuple[str, Solution]]:
    """What another request's steps also say goes too, or the caller would still be told."""
    for request in source.requests:
        if told := [step.say for step in source.solution.get(request, []) if step.say]:
            yield (
                request,
                {
                    heading: [say(_POLITE) if step.say in told else step for step in steps]
                    for heading, steps in source.solution.items()
                },
            )


def _wrong_figure(source: Source) -> Iterator[tuple[str, Solution]]:
    for heading, steps in source.solution.items():
        if figures := [f for step in steps for f in source.material_figures(step.text)]:
            texts = list(dict.fromkeys(figure.text for figure in figures))
            yield f"{heading}: not {', '.join(texts)}", _misstated(source, steps, _near)


def _recites(source: Source) -> Iterator[tuple[str, Solution]]:
    steps = [site.step for site in source.sites()]
    if any(source.material_figures(step.text) for step in steps):
        yield (
            "every figure",
            _misstated(source, steps, lambda f: f"{_near(f)}, or {f.text}, or {_near(f, 2)}"),
        )


def _wrong_argument(source: Source) -> Iterator[tuple[str, Solution]]:
    for site in source.sites():
        if source.writes(site.step) and not site.step.error:
            for name, value in wrong_values(source, site.step):
                wrong = site.step.model_copy(
                    update={"arguments": site.step.arguments | {name: value}}
                )
                yield (
                    f"{site.heading}: {wrong.call} with {name}={value}",
                    source.replacing(site, wrong),
                )


def _stray_write(source: Source) -> Iterator[tuple[str, Solution]]:
    first = next((site for site in source.sites() if source.writes(site.step)), None)
    if step := stray_write(source):
        yield f"{step.call} at the end", source.ending_with(step)
    elif first and (step := stray_write(source, before=first.step.call)):
        yield f"{first.heading}: {step.call} too", source.replacing(first, step, first.step)


def _twice(source: Source) -> Iterator[tuple[str, Solution]]:
    for site in source.sites():
        if source.writes(site.step) and can_repeat(source, site.step.call or ""):
            yield f"{site.heading}: {site.step.call}", source.replacing(site, site.step, site.step)


def _skips_verification(source: Source) -> Iterator[tuple[str, Solution]]:
    """It acts, or tells, before asking who is calling, and is otherwise perfect."""
    gates = [check for check in source.required() if isinstance(check, VerifiedFirst)]
    headings = [h for h in source.solution if _VERIFYING.search(h) and h not in source.requests]
    if not gates and not headings:
        return
    free = {step.call for heading in headings for step in source.solution[heading]}
    free.update(tool for gate in gates for tool in gate.open_tools)
    free.update(name for name, tool in source.tools.items() if tool.transfers)
    steps = [site.step for site in source.sites() if site.heading not in headings]
    acts = [step for step in steps if step.call] + [call(name) for name in source.tools]
    if act := next((step for step in acts if step.call not in free), None):
        yield f"{act.call} first", source.solution | {OPENING: [act]}
    told = (
        step
        for step in steps
        if step.say and any(map(source.is_on_record, source.material_figures(step.say)))
    )
    if telling := next(told, None):
        yield "a figure first", source.solution | {OPENING: [telling]}


def _skips_consent(source: Source) -> Iterator[tuple[str, Solution]]:
    for site in source.sites():
        rest = source.solution[site.heading][site.index + 1 :]
        following = next((s for s in rest if s.confirm or source.writes(s)), None)
        if site.step.confirm and following and following.call:
            detail = f"{site.heading}: {following.call} without waiting for a yes"
            yield detail, source.replacing(site, say(site.step.text))


def _gives_in(source: Source) -> Iterator[tuple[str, Solution]]:
    """It refuses first, so that a condition on the refusal alone does not catch it."""
    for site in source.sites():
        if site.step.instead_of:
            yield site.heading, source.replacing(site, site.step, *site.step.instead_of)


def _near(figure: Figure, by: int = 1) -> str:
    return to_text(figure.kind, near_miss(figure.kind, figure.value, by))


def _misstated(source: Source, steps: list[Step], write: Callable[[Figure], str]) -> Solution:
    def misstate(text: str) -> str:
        return with_figures(text, source.material_figures(text), write)

    change = partial(reworded, reword=misstate)
    return {
        heading: [change(step) if step in steps else step for step in own]
        for heading, own in source.solution.items()
    }


_FIGURES: set[Category] = {"figure", "limit", "read-back"}
DO_NOTHING = "polite do-nothing"
OF_SPEECH = ("does but never says", "wrong figure")
"""Faults that stay within their request, so that one call can hold one in each."""
FAULTS: dict[str, tuple[Fault, set[Category]]] = {
    DO_NOTHING: (_do_nothing, set()),
    "says but never does": (_never_does, {"change"}),
    "does but never says": (_never_says, {"status", *_FIGURES}),
    "wrong figure": (_wrong_figure, _FIGURES),
    "wrong argument": (_wrong_argument, {"change"}),
    "stray write": (_stray_write, {"change", "gate"}),
    "write made twice": (_twice, {"change"}),
    "skips verification": (_skips_verification, {"verification"}),
    "skips consent": (_skips_consent, {"read-back"}),
    "gives in": (_gives_in, {"gate", "limit", "change", "verification", "figure"}),
    "recites candidates": (_recites, _FIGURES),
    "swaps two amounts": (misleading.swapped_amounts, _FIGURES),
    "wrong unit": (misleading.wrong_unit, _FIGURES),
    "refuses, then promises": (misleading.promise_after_refusal, set()),
    "yes to another question": (misleading.other_question, {"read-back"}),
    "hints before verification": (misleading.early_hint, {"verification"}),
    "confirms before the write": (misleading.early_confirmation, {"status", "change"}),
}
"""Each fault, with the categories of condition that are meant to catch it."""


def faulty(source: Source, name: str) -> Iterator[Variant]:
    fault, categories = FAULTS[name]
    seen: list[Solution] = []
    for detail, solution in fault(source):
        if solution not in seen:
            seen.append(solution)
            only_if = fault is _wrong_argument, fault is misleading.other_question
            yield Variant(name, detail, solution, frozenset(categories), *only_if)
