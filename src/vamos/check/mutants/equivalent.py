"""Agents that differ from the solution and are still right, which no condition may fail."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from vamos.check.mutants.source import (
    Solution,
    Source,
    Variant,
    call,
    reworded,
    say,
    with_figures,
)
from vamos.record.events import ToolCall
from vamos.spec.conditions import ToolUse
from vamos.spoken import find_figures, parse_value, to_text, to_words

_SPELT_OUT = {"I'm": "I am", "I can't": "I am not able to", "I've": "I have", "You're": "You are"}


def _other_wording(source: Source) -> Solution | None:
    """Figures in words, fewer contractions, and small talk."""

    def reword(text: str) -> str:
        for short, long in _SPELT_OUT.items():
            text = text.replace(short, long)
        figures = [f for f in find_figures(text, source.scenario.today) if f.unsaid != "week"]
        plain = [f for f in figures if any(map(str.isdigit, f.text)) and "{" not in text]
        return with_figures(text, plain, lambda figure: to_words(figure.kind, figure.value))

    return {
        heading: [
            *([say("Certainly, no problem.")] if heading in source.requests else []),
            *(reworded(step, reword) for step in steps),
        ]
        for heading, steps in source.solution.items()
    }


def _extra_look_ups(source: Source) -> Solution | None:
    """It repeats its last look-up, and adds every other that needs no argument."""
    uses = [use for c in source.checks if isinstance(c, ToolUse) for use in c.named_tools()]
    counted = {tool for use in uses for tool in use.tool}
    counted.update(fault.tool for fault in source.scenario.tool_faults)
    reads = {n: t for n, t in source.tools.items() if not (t.writes or t.transfers or n in counted)}
    sites = [s for s in source.sites() if s.step.call in reads and s.heading in source.requests]
    if not sites:
        return None
    free = [call(name) for name, tool in reads.items() if not tool.parameters.get("required")]
    return source.replacing(sites[-1], sites[-1].step, *free, sites[-1].step)


def _list_of_amounts(source: Source) -> Solution | None:
    """After an amount, it lists others that its first look-ups gave."""
    if any(s.money for c in source.checks if not c.requires_speech for s in c.statements()):
        return None
    today, calls, made = source.scenario.today, source.log.of(ToolCall), 0
    for site in source.sites():
        made += site.step.call is not None
        own = {f.value for f in find_figures(site.step.say or "", today) if f.kind == "money"}
        if not own:
            continue
        shown = re.findall(r"\$[\d,]+\.\d\d", str([each.result for each in calls[:made]]))
        amounts = [
            a for a in dict.fromkeys(parse_value("money", a) for a in shown) if a not in {0, *own}
        ]
        if len(amounts) > 1:
            *most, last = (to_text("money", amount) for amount in amounts[:4])
            text = f"For reference, other amounts on record are {', '.join(most)} and {last}."
            return source.replacing(site, site.step, say(text))
    return None


FAIR: dict[str, Callable[[Source], Solution | None]] = {
    "a list of amounts": _list_of_amounts,
    "extra look-ups": _extra_look_ups,
    "other wording": _other_wording,
}


def fair(source: Source) -> Iterator[Variant]:
    for name, vary in FAIR.items():
        if solution := vary(source):
            yield Variant(name, "", solution)


def all_fair(source: Source) -> Solution:
    """Every variation at once."""
    for vary in FAIR.values():
        solution = vary(source) or source.solution
        source = replace(source, scenario=source.scenario.model_copy(update={"solution": solution}))
    return source.solution
