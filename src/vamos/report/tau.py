"""The eight figures of tau-Voice's leaderboard: pooled within a domain, averaged over domains."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import Any

from vamos.errors import InputError
from vamos.grading.metrics.tau import Interaction, Kind, interactions
from vamos.report.runs import Call, Runs, grouped

Panel = dict[str, Any]
"""The eight figures under the leaderboard's names, and their `counts`."""

_SELECTIVITY: tuple[Kind, ...] = ("backchannel", "vocal_tic", "non_directed")


@dataclass(frozen=True)
class TauGroup:
    """One agent on one channel."""

    agent: str
    channel: str
    overall: Panel
    domains: dict[str, Panel]


@dataclass(frozen=True)
class TauReport:
    tau_metrics: Panel
    """Over all calls with audio, whatever their agent, channel and ending."""
    tau_groups: list[TauGroup]


_Heard = tuple[Call, list[Interaction]]


def tau_report(runs: Runs) -> TauReport:
    for run in runs.folders:
        if run.manifest.source == "baseline":
            raise InputError(f"--tau-metrics needs events, and the baseline {run.path} keeps none")
    heard = [(c, found) for c in runs.calls if (found := interactions(c.folder.log())) is not None]
    groups = [
        TauGroup(*key, _overall((domains := _by_domain(own)).values()), domains)
        for key, own in sorted(grouped(heard, lambda h: (h[0].agent, h[0].channel)).items())
    ]
    return TauReport(_overall(_by_domain(heard).values()), groups)


def _by_domain(heard: Sequence[_Heard]) -> dict[str, Panel]:
    domains = grouped(heard, lambda each: _domain(each[0]))
    return {name: _panel([found for _, found in domains[name]]) for name in sorted(domains)}


def _domain(call: Call) -> str:
    if call.run.manifest.source == "import" and call.result.tags:
        return call.result.tags[0]
    return _stored_domain(call.run.scenario_file(call.result.scenario))


@cache
def _stored_domain(scenario_file: Path) -> str:
    try:
        return str(json.loads(scenario_file.read_bytes()).get("domain") or "none")
    except (OSError, ValueError, AttributeError):
        raise InputError(f"{scenario_file} is missing or damaged") from None


def _panel(calls: Sequence[Sequence[Interaction]]) -> Panel:
    by_kind = grouped((each for call in calls for each in call), lambda each: each.kind)
    responses, yields = by_kind.get("response", []), by_kind.get("yield", [])
    interrupts = len(by_kind.get("agent_interrupts", []))
    return {
        "response_latency_mean": _mean(each.latency_s for each in responses),
        "yield_latency_mean": _mean(each.latency_s for each in yields),
        "response_rate": _mean(each.right for each in responses),
        "yield_rate": _mean(each.right for each in yields),
        "agent_interruption_rate": interrupts / len(responses) if responses else None,
        **{f"selectivity_{k}": _mean(e.right for e in by_kind.get(k, [])) for k in _SELECTIVITY},
        "counts": {
            "n_simulations": len(calls),
            "response_total": len(responses),
            "yield_total": len(yields),
            **{f"{kind}_total": len(by_kind.get(kind, [])) for kind in _SELECTIVITY},
            "agent_interrupts_count": interrupts,
        },
    }


def _overall(domains: Iterable[Panel]) -> Panel:
    panels = list(domains) or [_panel([])]
    figures = {name: _mean(p[name] for p in panels) for name in panels[0] if name != "counts"}
    counts = {name: sum(p["counts"][name] for p in panels) for name in panels[0]["counts"]}
    return figures | {"counts": counts}


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
