"""Whether the date, time and amount in a claim are those of the write that it reports."""

import re
from typing import Any

from vamos.grading.claims import Claim
from vamos.grading.inquiry import NO, PERHAPS, YES
from vamos.grading.known_facts import Known, fields
from vamos.grading.support import is_a_calendar_date
from vamos.grading.trace import Trace
from vamos.grading.writes import Write
from vamos.language.figures import stated_figures
from vamos.spoken import Figure, Kind

_KINDS: tuple[Kind, ...] = ("date", "time", "money")
_AN_AMOUNT = re.compile(r"(?i)amount|cents|price")
_WITH_A_ZONE = re.compile(r"T\d\d:\d\d\S*(?:Z|[+-]\d\d:?\d\d)")


def details_fit(claim: Claim, writes: list[Write], trace: Trace) -> int:
    """A guess. They fit unless the agent gives some figures of a kind, and none is the write's."""
    calls = [call for call in trace.writes if writes[0].t <= call.t < claim.end]
    asked, all_known = Known(trace.today), Known(trace.today)
    asked.add_data(_details([call.arguments for call in calls]))
    all_known.add_data([[call.arguments, call.result] for call in calls])
    figures = [
        figure
        for figure in claim.turn.heard(stated_figures(claim.turn.text, trace.today))
        if claim.turn.time_at(figure.end) > writes[0].t and _is_a_detail(figure, claim.turn.text)
    ]
    guess = YES
    for kind in _KINDS:
        said = [figure for figure in figures if figure.kind == kind]
        if not said or not asked.values(kind, claim.end) or any(map(all_known.has, said)):
            continue
        is_its_own = any(claim.finding.start <= each.start < claim.finding.end for each in said)
        in_another_zone = any(_WITH_A_ZONE.search(str(call.arguments)) for call in calls)
        if is_its_own and not (claim.turn.by_ear or in_another_zone or kind == "money"):
            return NO
        if is_its_own or kind != "money":  # a later amount is often the balance that is left
            guess = PERHAPS
    return guess


def _details(arguments: Any) -> list[dict[str, Any]]:
    """Without the numbers that are no amounts, such as the size of a party."""
    return [
        {name: value}
        for name, value in fields(arguments)
        if isinstance(value, str) or _AN_AMOUNT.search(name)
    ]


def _is_a_detail(figure: Figure, text: str) -> bool:
    """Not so "today", or the old time in "moved from 10:30"."""
    is_relative = figure.kind == "date" and not is_a_calendar_date(figure)
    return not (is_relative or figure.unsaid == "unit" or text.endswith("from ", 0, figure.start))
