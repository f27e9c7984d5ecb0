"""The report as one offline page. The browser parses a call's data only when it is opened."""

import json
import os
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from vamos.errors import InputError
from vamos.report import words
from vamos.report.breakdown import label, slices
from vamos.report.gate import GateResult
from vamos.report.render import gate_text, report_text, trend_text
from vamos.report.render.call_view import call_view
from vamos.report.runs import Call, Runs
from vamos.report.summary import Report
from vamos.report.trend import Trend
from vamos.sanitize import printable

_PAGE = Path(__file__).with_name("page")
_MOST_EMBEDDED_MB = 300
_MOST_LISTED = 10


def to_html(
    runs: Runs, report: Report, gate: GateResult | None, folder: Path, *, embed_audio: bool
) -> str:
    """`folder` is where the page will be saved, since its links to audio are relative."""
    order = {"fail": 0, "spoiled": 1, "pass": 2}
    calls = sorted(
        runs.calls, key=lambda call: (order[call.result.outcome], not call.result.unsure)
    )
    if embed_audio:
        _refuse_huge(calls)

    if any(call.result.tags for call in calls) and "tag" not in report.by:
        by_tag = slices(runs.calls, "tag", strict=report.strict)
        report = replace(report, by={"tag": by_tag} | report.by)
    described = cache(_description)

    def view(call: Call) -> Markup:
        audio = _audio(call.folder.audio_file, folder, embed_audio)
        description = described(call.run.scenario_file(call.result.scenario))
        return _data(call_view(call) | {"audio": audio, "description": description})

    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:  # decoding releases the GIL
        views = list(pool.map(view, calls))
    script = "".join((_PAGE / name).read_text("utf-8") for name in ("call.js", "list.js"))
    slowest = max((g.metrics["response_latency_p95_s"] or 0 for g in report.groups), default=0)
    return _render(
        "report.html",
        report=report,
        text=report_text,
        gate=gate,
        gate_text=gate_text,
        slowest_s=max(slowest * 1.1, 1),
        tables=[
            *report_text.standings(report),
            *report_text.doubts(report, _MOST_LISTED),
            *report_text.in_depth(report),
            *report_text.breakdowns(report, full=True),
        ],
        index=_data([_index_entry(call) for call in calls]),
        views=views,
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def trend_html(trend: Trend) -> str:
    return _render("trend.html", trend=trend, text=trend_text)


def _render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    style = Markup((_PAGE / "report.css").read_text("utf-8"))
    return environment.get_template(template).render(words=words, style=style, **values)


def _description(scenario_file: Path) -> str:
    """A baseline keeps no scenarios, and an imported call has no description."""
    try:
        return str(json.loads(scenario_file.read_bytes()).get("description", ""))
    except (OSError, ValueError, AttributeError):
        return ""


def _index_entry(call: Call) -> dict[str, Any]:
    result = call.result
    failed = [verdict.id for verdict in result.conditions if not verdict.passed]
    return {
        "id": result.id,
        "scenario": result.scenario,
        "agent": call.agent,
        "channel": call.channel,
        "persona": result.persona,
        "repeat": result.repeat,
        "outcome": result.outcome,
        "stage": label(result),
        "unsure": result.unsure,
        "tags": result.tags,
        "keywords": [*failed, *result.tags, *{f.name: 0 for f in result.findings}, result.ended_by],
    }


def _data(value: Any) -> Markup:
    """Returns JSON that cannot close the script element around it."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))


def _audio(file: Path, folder: Path, embed: bool) -> str | None:
    if not file.exists():
        return None
    if embed:
        return f"data:audio/flac;base64,{b64encode(file.read_bytes()).decode()}"
    return quote(os.fsencode(Path(os.path.relpath(file, folder)).as_posix()))


def _refuse_huge(calls: list[Call]) -> None:
    files = [call.folder.audio_file for call in calls]
    size_mb = sum(file.stat().st_size for file in files if file.exists()) / 1e6
    if size_mb > _MOST_EMBEDDED_MB:
        raise InputError(
            f"the audio is {size_mb:,.0f} MB, and a page can hold {_MOST_EMBEDDED_MB} MB; "
            "leave out --embed-audio, and the page links to it"
        )
