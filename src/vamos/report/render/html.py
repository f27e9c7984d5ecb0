"""The report as one offline page. The browser parses a call's data only when it is opened."""

import json
import os
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from vamos.errors import InputError
from vamos.report import words
from vamos.report.breakdown import stage
from vamos.report.gate import GateResult
from vamos.report.render import report_text
from vamos.report.render.call_view import call_view
from vamos.report.runs import Call, Runs
from vamos.report.summary import Report
from vamos.sanitize import printable

_PAGE = Path(__file__).with_name("page")
_MOST_EMBEDDED_MB = 300


def to_html(
    runs: Runs, report: Report, gate: GateResult | None, folder: Path, *, embed_audio: bool
) -> str:
    """`folder` is where the page will lie, since its links to audio are relative."""
    order = {"fail": 0, "spoiled": 1, "pass": 2}
    calls = sorted(runs.calls, key=lambda call: order[call.result.outcome])
    if embed_audio:
        _refuse_huge(calls)

    def view(call: Call) -> Markup:
        audio = _audio(call.folder.audio_file, folder, embed_audio)
        return _data(call_view(call) | {"audio": audio})

    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:  # decoding frees the lock
        views = list(pool.map(view, calls))
    script = "".join((_PAGE / name).read_text("utf-8") for name in ("call.js", "list.js"))
    environment = Environment(
        loader=FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    slowest = max((g.metrics["response_latency_p95_s"] or 0 for g in report.groups), default=0)
    return environment.get_template("report.html").render(
        report=report,
        text=report_text,
        words=words,
        gate=gate,
        slowest_s=max(slowest * 1.1, 1),
        tables=[
            *report_text.standings(report),
            *report_text.in_depth(report),
            *report_text.breakdowns(report, full=True),
        ],
        index=_data([_index_entry(call) for call in calls]),
        views=views,
        style=Markup((_PAGE / "report.css").read_text("utf-8")),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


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
        "stage": report_text.STAGE_NAMES[stage(result)],
        "keywords": [*failed, *result.tags, *{f.name: 0 for f in result.findings}, result.ended_by],
    }


def _data(value: Any) -> Markup:
    """JSON that cannot end the script element around it."""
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
