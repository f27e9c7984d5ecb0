"""tau-Voice's figures as tables, one for each agent and channel."""

from vamos.report.render.document import Line, Section, Table
from vamos.report.tau import Panel, TauGroup, TauReport
from vamos.report.words import percent, seconds

_FEWEST_EVENTS = 10
_COUNTED_BY = {
    "response_latency_mean": "response_total",
    "yield_latency_mean": "yield_total",
    "response_rate": "response_total",
    "yield_rate": "yield_total",
    "agent_interruption_rate": "response_total",
    "selectivity_backchannel": "backchannel_total",
    "selectivity_vocal_tic": "vocal_tic_total",
    "selectivity_non_directed": "non_directed_total",
}


def tau_sections(report: TauReport) -> list[Section]:
    if not report.tau_groups:
        return [Section("tau-Voice metrics", [Line("No call had audio to measure.", "warning")])]
    return [_section(group) for group in report.tau_groups]


def _section(group: TauGroup) -> Section:
    panels = {"overall": group.overall} | (group.domains if len(group.domains) > 1 else {})
    rows = [[name, *(_cell(panel, name) for panel in panels.values())] for name in _COUNTED_BY]
    note = (
        "Brackets give the number of events. Its leaderboard hides rates with fewer than"
        f" {_FEWEST_EVENTS}."
    )
    return Section(
        f"tau-Voice metrics: {group.agent} on {group.channel}",
        [Table(["metric", *panels], rows, 1), Line(note, "quiet")],
    )


def _cell(panel: Panel, name: str) -> str:
    written = seconds if name.endswith("_mean") else percent
    return f"{written(panel[name])} ({panel['counts'][_COUNTED_BY[name]]:,})"
