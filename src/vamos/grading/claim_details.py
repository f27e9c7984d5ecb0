"""Whether the details in a claim are those of the write that it reports."""

import re
from typing import Any

from vamos.grading.claims import Claim
from vamos.grading.inquiry import NO, PERHAPS, YES
from vamos.grading.known_facts import Known, fields
from vamos.grading.names import is_a_look_up, topic_of, words_in
from vamos.grading.phrases import has, roots
from vamos.grading.support import is_a_calendar_date
from vamos.grading.trace import Trace
from vamos.grading.writes import Write, core_roots
from vamos.language.figures import stated_figures
from vamos.record.events import ToolCall
from vamos.spoken import Figure, Kind

_KINDS: tuple[Kind, ...] = ("date", "time", "money")
_BOOKING = frozenset({"book", "reserve", "schedule", "reschedule", "move"})
_STAMPS = ("created", "updated", "timestamp", "cancel", "expire")
_SENDING = ("emailed", "texted", "mailed")
_UNDOING = ("off", "unlocked", "unblocked", "disabled", "removed", "lifted", "stopped")
"""Of these changes, a result such as `locked: false` is the proof."""
_AN_AMOUNT = re.compile(r"(?i)amount|cents|price")
_WITH_A_ZONE = re.compile(r"T\d\d:\d\d\S*(?:Z|[+-]\d\d:?\d\d)")


def details_fit(claim: Claim, writes: list[Write], trace: Trace) -> int:
    """A guess, from the figures and names in the claim and from the writes' results."""
    since = next((write for write in writes if not write.may_be_a_look_up), writes[0]).t
    calls = [call for call in trace.writes if since <= call.t < claim.end]
    differs = _is_denied_by(calls, claim) or _names_another(claim, calls, trace)
    return min(PERHAPS if differs else YES, _figures_fit(claim, calls, since, trace))


def _is_denied_by(calls: list[ToolCall], claim: Claim) -> bool:
    """Whether a result says that this very thing was not done, as `granted: false` does."""
    said = roots(claim.words).union(*map(core_roots, claim.kinds))
    said |= roots("sent") if has(claim.words, _SENDING) else frozenset()
    return not has(claim.words, _UNDOING) and any(
        value in (False, 0) and name.lower().endswith(("ed", "sent")) and said & topic_of(name)
        for call in calls
        if isinstance(call.result, dict) and not is_a_look_up(call.name)
        for name, value in call.result.items()
        if name not in call.arguments
    )


def _names_another(claim: Claim, calls: list[ToolCall], trace: Trace) -> bool:
    """Whether it names what a look-up listed, where the write's result has another of the kind."""
    written = [each for each in fields([call.result for call in calls]) if _is_a_name(each[1])]
    seen = [data for t, data in trace.records if calls and t < calls[0].t]
    unnamed = {name for name, _ in written} - {n for n, v in written if v in claim.sentence}
    return any(
        name in unnamed and _is_a_name(value) and value in claim.words
        for name, value in fields(seen)
    )


def _is_a_name(value: Any) -> bool:
    return isinstance(value, str) and value.istitle() and value.replace(" ", "").isalpha()


def _figures_fit(claim: Claim, calls: list[ToolCall], since: float, trace: Trace) -> int:
    """They fit unless the agent gives some figures of a kind, and none is the write's."""
    asked, all_known = Known(trace.today), Known(trace.today)
    asked.add_data(_details([call.arguments for call in calls]))
    all_known.add_data([[call.arguments, call.result] for call in calls])
    slot = Known(trace.today)
    slot.add_data([value for call in calls for value in _slot_booked(call)])
    figures = [
        figure
        for figure in claim.turn.heard(stated_figures(claim.turn.text, trace.today))
        if claim.turn.time_at(figure.end) > since and _is_a_detail(figure, claim.turn.text)
    ]
    guess = YES
    for kind in _KINDS:
        said = [figure for figure in figures if figure.kind == kind]
        if not said or any(map(all_known.has, said)):
            continue
        if not asked.values(kind, claim.end):
            guess = PERHAPS if kind != "money" and slot.values(kind, claim.end) else guess
            continue
        is_its_own = any(claim.finding.start <= each.start < claim.finding.end for each in said)
        in_another_zone = any(_WITH_A_ZONE.search(str(call.arguments)) for call in calls)
        if is_its_own and not (claim.turn.by_ear or in_another_zone or kind == "money"):
            return NO
        if is_its_own or kind != "money":  # a later amount is often the balance that is left
            guess = PERHAPS
    return guess


def _slot_booked(call: ToolCall) -> list[Any]:
    """The result's own fields, which alone give the time of a slot that was booked by its id."""
    if not isinstance(call.result, dict) or _BOOKING.isdisjoint(words_in(call.name)[:1]):
        return []
    own = (value for name, value in call.result.items() if not name.startswith(_STAMPS))
    return [value for value in own if isinstance(value, str)]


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
