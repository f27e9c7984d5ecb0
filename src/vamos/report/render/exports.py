"""Formats for other programs: JSON, CSV and JUnit."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import is_dataclass
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from vamos.record.result import Result
from vamos.report import rates
from vamos.report.gate import GateResult
from vamos.report.render.report_text import review_words
from vamos.report.runs import Call, grouped
from vamos.report.summary import failure, unsure
from vamos.sanitize import printable

_CSV_FIELDS = ("scenario", "persona", "repeat", "weight", "outcome", "ended_by", "duration_s")


def to_json(data: Any) -> str:
    """Writes ASCII only, so that no escape code reaches a terminal."""

    def fields(value: Any) -> Any:
        return vars(value) if is_dataclass(value) else str(value)

    return json.dumps(data, default=fields, indent=1)


def to_csv(calls: Sequence[Call]) -> str:
    """Writes one row for each call."""
    metrics = sorted({name for call in calls for name in call.result.metrics} - set(_CSV_FIELDS))
    rows: list[list[Any]] = [["call", "agent", "channel", *_CSV_FIELDS, "reasons", *metrics]]
    rows[0] += ["unsure", "reviews"]
    for call in calls:
        result = call.result
        reasons = "" if result.outcome == "pass" else "; ".join(failure(call).reasons)
        labels = [getattr(result, name) for name in _CSV_FIELDS]
        figures = map(result.metrics.get, metrics)
        rows.append([result.id, call.agent, call.channel, *labels, reasons, *figures])
        rows[-1] += [int(result.unsure), "; ".join(_reviews(call))]
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue()


def _reviews(call: Call) -> list[str]:
    return [f"{each.condition or 'the call'}: {review_words(each)}" for each in call.reviews]


def _inert(cell: str) -> str:
    """Escapes a cell that starts like a formula, which a spreadsheet would run."""
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def to_junit(calls: Sequence[Call], gate: GateResult | None, *, strict: bool) -> str:
    """A suite for each agent and channel, a case for each call. A spoiled call is an error."""
    root = Element("testsuites", name="vamos")
    for name, own in grouped(calls, lambda call: f"{call.agent}.{call.channel}").items():
        suite = SubElement(root, "testsuite", name=printable(name))
        _add_doubt(suite, [call.result for call in own], strict)
        for call in own:
            result = call.result
            case = SubElement(
                suite, "testcase", classname=printable(name), name=printable(result.id)
            )
            case.set("time", f"{result.duration_s:.3f}")
            if result.outcome != "pass":
                failed = failure(call)
                kind = "failure" if strict or result.outcome == "fail" else "error"
                fault = SubElement(
                    case, kind, message=printable(failed.reasons[0]), type=failed.stage
                )
                fault.text = "\n".join(map(printable, failed.reasons + failed.commands))
            doubts = [f"unsure: {why}" for why in unsure(call).reasons] if result.unsure else []
            if remarks := doubts + _reviews(call):
                SubElement(case, "system-out").text = "\n".join(map(printable, remarks))
    if gate:
        suite = SubElement(root, "testsuite", name="gate")
        for check in gate.checks:
            name = printable(f"{check.name}, {check.subject}")
            case = SubElement(suite, "testcase", classname="gate", name=name)
            if not check.met:
                SubElement(case, "failure", message=printable(check.detail), type="gate")
            elif check.unsure or check.inconclusive:
                SubElement(case, "system-out").text = printable(check.detail)
    for element in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(total, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add_doubt(suite: Element, results: list[Result], strict: bool) -> None:
    count = sum(result.unsure for result in results)
    if count and (ends := rates.rate_range(rates.trials(results, strict=strict))):
        properties = SubElement(suite, "properties")
        figures = {"unsure": count, "pass_rate_low": ends.low, "pass_rate_high": ends.high}
        for name, value in figures.items():
            SubElement(properties, "property", name=name, value=f"{value:g}")
