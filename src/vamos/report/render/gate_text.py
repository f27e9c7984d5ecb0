"""The text of a gate's result. Its heading is just "Gate met" only if nothing is in doubt."""

from vamos.report.gate import GateCheck, GateResult
from vamos.report.render.document import Line, Section, Tone
from vamos.report.words import counted


def headline(gate: GateResult) -> str:
    missed = [check for check in gate.checks if not check.met]
    if missed:
        unsure = ", on unsure verdicts" * all(check.unsure for check in missed)
        return f"Gate missed ({len(missed)} of {counted(len(gate.checks), 'check')}){unsure}"
    if drop := next((check for check in gate.checks if check.inconclusive), None):
        change = drop.detail.partition(" (")[0]
        return f"Inconclusive drop: the pass rate fell from {change}, and the gate lets it pass"
    if any(check.unsure for check in gate.checks):
        return "Gate met on best guesses: settling the unsure calls could change that"
    return "Gate met"


def tone(gate: GateResult) -> Tone:
    return "bad" if not gate.met else "warning" if any(map(_in_doubt, gate.checks)) else "good"


def section(gate: GateResult) -> Section:
    checks = sorted(gate.checks, key=lambda check: (not check.met, _in_doubt(check)))
    warnings = [Line(warning, "warning") for warning in gate.warnings]
    return Section(headline(gate), [*map(_line, checks), *warnings])


def _in_doubt(check: GateCheck) -> bool:
    return check.unsure or check.inconclusive


def _line(check: GateCheck) -> Line:
    about = f"{check.name}, {check.subject}: {check.detail}"
    if not check.met:
        return Line(f"MISSED: {about}", "bad")
    if _in_doubt(check):
        return Line(f"{'INCONCLUSIVE' if check.inconclusive else 'UNSURE'}: {about}", "warning")
    return Line(f"met: {about}", "good")
