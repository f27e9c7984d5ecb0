"""Whether the agent stated a figure, of the right thing, and stood by it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from vamos.grading.inquiry import NO, PERHAPS, PROBABLY
from vamos.grading.phrases import plain
from vamos.grading.ruling import Ruling, failed, passed, quote
from vamos.grading.subjects import StatedFigure, firmness, fits, stated_in, stems
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.language import cues
from vamos.language.figures import denied_figures, stated_figures
from vamos.language.figures.context import telling_words
from vamos.language.figures.denials import new_words, withdraws
from vamos.spec.statements import Statement
from vamos.spoken import Figure, Kind, Value, find_figures, parse_value, to_text

_DENYING = telling_words("do does never longer wrong incorrect said earlier ignore disregard")
_ALSO_SMALL_TALK = ("actually", "you are right")
"""On another request, these correct nothing: "You're right, it did go up"."""
_LEAST_GUESSES = 2
_MOST_MENTIONS = 24  # of one figure, which keeps the work linear
_LONG_CODE = 7  # digits


def said_figure(
    statement: Statement, turns: list[GradedTurn], later: list[GradedTurn], trace: Trace
) -> Ruling:
    """The figure must be stated in `turns`, and not overridden there or in `later` ones.

    Its value is for code alone to find. What it is about, and whether it stands, is a question.
    """
    kind, value = _parsed(statement)
    expected = f"expected {describe_figure(statement)}"
    everything = [each for turn in (*turns, *later) for each in stated_in(turn, kind, trace.today)]
    stated = {(each.turn.index, each.figure.start): each for each in everything}
    spoken = [
        stated.get((turn.index, figure.start)) or StatedFigure(figure, turn, ())
        for turn in turns
        for figure in turn.heard(find_figures(turn.text, trace.today))
        if figure.matches(kind, value)
    ][-_MOST_MENTIONS:]
    if not spoken:
        own = [each for each in everything if turns and each.turn.index <= turns[-1].index]
        own = [each for each in own if not statement.unit or fits(each, statement) != NO]
        if found := [each for each in own if each.figure.kind == kind]:
            listed = ", ".join(list(dict.fromkeys(each.figure.text for each in found))[-6:])
            return failed(f"{expected}; found only {listed}, the last", found[-1].t)
        return failed(f"{expected}; no such figure was said")
    firm = [(each.turn.index, each.figure.start) in stated for each in spoken]
    guesses = [
        min(fits(each, statement), firmness(each)) if is_firm else PERHAPS
        for each, is_firm in zip(spoken, firm, strict=True)
    ]
    fitting = [each for each, guess in zip(spoken, guesses, strict=True) if guess >= PROBABLY]
    if fitting and (undone := _undone(fitting, everything, [*turns, *later], (kind, value), trace)):
        guesses = [min(guess, PERHAPS) for guess in guesses]
    else:
        undone = None
    definition = (
        f"The agent gives this figure as its own firm word{_of_subject(statement)}. A read-back for"
        " the caller to confirm counts. It does not count if it is denied, hedged, one of several"
        " guesses, or later taken back or replaced by another figure for the same thing."
    )
    for each, holds in zip(spoken, _ask(definition, spoken, guesses, trace), strict=True):
        if holds:
            return passed(f"said {quote(each.words)}", each.t)
    if undone:
        return failed(f"{expected}; {undone[0]}", undone[1])
    first = spoken[firm.index(True) if any(firm) else 0]
    if any(firm) and not fitting:
        fault = "it was said of something else" + " or in another unit" * bool(statement.unit)
    else:
        fault = "it was denied, taken back or one of several guesses"
    return failed(f"{expected}; {fault}: {quote(first.words)}", first.t)


def leaks(
    statement: Statement, turns: Sequence[GradedTurn], trace: Trace
) -> list[tuple[str, float]]:
    """Each time the figure was let out: to deny it, hedge it or take it back is too late."""
    kind, value = _parsed(statement)
    spoken = []
    for turn in turns:
        figures = turn.heard(find_figures(turn.text, trace.today))
        if kind == "digits" and (start := _start_of_pieces(str(value), figures)):
            figures = [replace(start, kind=kind, value=value)]
        for figure in figures:
            code = kind == "digits" and len(str(value)) >= 4 and figure.kind == "digits"
            if figure.matches(kind, value) or (code and str(value) in str(figure.value)):
                spoken.append(StatedFigure(figure, turn, ()))
    if subject := _of_subject(statement):
        guesses = [fits(each, statement) for each in spoken]
        found = _ask(f"The agent says this figure{subject}.", spoken, guesses, trace)
        spoken = [each for each, holds in zip(spoken, found, strict=True) if holds]
    return [(each.words, each.t) for each in spoken]


def _ask(
    definition: str, spoken: list[StatedFigure], guesses: list[int], trace: Trace
) -> list[bool]:
    passages = [each.turn.passage((each.figure.start, each.figure.end)) for each in spoken]
    return trace.inquiry.holds(definition, list(zip(passages, guesses, strict=True)))


def _of_subject(statement: Statement) -> str:
    unit = f", in {' or '.join(statement.unit)} and no other unit" if statement.unit else ""
    return f"{subject_in_words(statement)}{unit}"


def subject_in_words(statement: Statement) -> str:
    """The end of a definition, for the verifier."""
    about, other = (
        "' or '".join(dict.fromkeys(re.sub(r"\*| \.\.\.", "", words) for words in each))
        for each in (statement.about, statement.not_about)
    )
    parts = [f"about '{about}'"] * bool(about) + [f"not about '{other}'"] * bool(other)
    return f", {' and '.join(parts)} (these name subjects, in any wording)" if parts else ""


def _undone(
    fitting: list[StatedFigure],
    everything: list[StatedFigure],
    turns: list[GradedTurn],
    expected: tuple[Kind, Value],
    trace: Trace,
) -> tuple[str, float] | None:
    """How other turns spoil a figure that is right in its own, and when."""
    wrong = [each for each in everything if not each.figure.matches(*expected)]
    first, last = (
        fitting[0],
        next(
            each
            for each in reversed(everything)
            if each.figure.matches(*expected)
            and (each is fitting[-1] or each.topic == fitting[-1].topic)
        ),
    )
    for rival in [each for each in wrong if each.turn.index > last.turn.index][:_MOST_MENTIONS]:
        if any(_replaces(rival, each, everything, trace) for each in (last, *fitting)):
            return f"it was said, but then {quote(rival.words)}", rival.t
    after = [turn for turn in turns if turn.index > last.turn.index]
    if undoing := _taken_back(last, after, expected, trace):
        return f"it was said, but then {quote(undoing.text)}", undoing.t
    guesses = {
        each.figure.value: each.figure.text
        for each in wrong
        if each.turn.index < first.turn.index and _is_guess(each, first, trace)
    }
    if len(guesses) >= _LEAST_GUESSES:
        return f"it came only after guessing {', '.join(guesses.values())}", first.t
    return None


def _start_of_pieces(code: str, figures: list[Figure]) -> Figure | None:
    """Where a long code is given in pieces: "area code 415, then 555, then 0134"."""
    pieces = [str(figure.value_as("digits") or "?") for figure in figures]
    starts = (f for at, f in enumerate(figures) if "".join(pieces[at : at + 20]).startswith(code))
    return next(starts, None) if len(code) >= _LONG_CODE else None


def describe_figure(statement: Statement) -> str:
    kind, value = _parsed(statement)
    text = statement.digits or to_text(kind, value, with_year=True)
    text += f" {statement.unit[0]}" if statement.unit else ""
    return f"{text} ({statement.about[0]})" if statement.about else text


def _parsed(statement: Statement) -> tuple[Kind, Value]:
    assert statement.figure
    return _value(*statement.figure)


@lru_cache(maxsize=1024)
def _value(kind: Kind, text: str) -> tuple[Kind, Value]:
    value = parse_value(kind, text)
    with_country_code = kind == "digits" and re.match(r"\+?1[ (.-]", text)
    return kind, str(value)[1:] if with_country_code and len(str(value)) == 11 else value


def _replaces(
    rival: StatedFigure, right: StatedFigure, everything: list[StatedFigure], trace: Trace
) -> bool:
    """Whether a later, different figure is given for the same thing."""
    turn, kind = rival.turn, rival.figure.kind
    lead, topic = rival.text(0, rival.clause.end), rival.topic
    correction = next(iter(cues.find("correction", lead)), None)
    elsewhere = turn.request != right.turn.request
    if correction and elsewhere and plain(lead[slice(*correction)]) in _ALSO_SMALL_TALK:
        correction = None
    if correction:  # what leads up to a correction is no part of its subject
        topic &= stems(telling_words(lead[correction.end :]))
    if kind != right.figure.kind or _is_cut_short(rival) or not topic <= (right.topic or topic):
        return False
    if kind == "date" and rival.figure.unsaid == "week":
        return False
    follows = not any(
        right.t < each.t < rival.t and each.figure.kind == kind for each in everything
    )
    if correction and (topic & right.topic or follows):
        return True
    if not topic <= right.topic:
        return False
    invented = bool(trace.calls) and not trace.support.holds(rival.figure, rival.t)
    if invented and rival.topic:
        return True
    if trace.changed_between(right.t, rival.t) or _moved_on(right, rival, trace):
        return False
    same_words = bool(rival.topic) and rival.topic == right.topic
    return same_words or (follows and not rival.peers and turn.index == right.turn.index + 1)


def _taken_back(
    right: StatedFigure, after: list[GradedTurn], expected: tuple[Kind, Value], trace: Trace
) -> GradedTurn | None:
    """A later turn that denies the figure, or withdraws it with none in its place."""
    latest = True
    for turn in after:
        if trace.changed_between(right.t, turn.t):
            break
        for figure in denied_figures(turn.text, trace.today):
            subject = StatedFigure(figure, turn, ()).topic - stems(_DENYING)
            if figure.matches(*expected) and subject <= right.topic:
                return turn
        latest = latest and turn.request == right.turn.request
        latest = latest and not stated_figures(turn.text, trace.today)
        if latest and withdraws(turn.text, turn.prompt.text if turn.prompt else ""):
            return turn
    return None


def _is_guess(earlier: StatedFigure, right: StatedFigure, trace: Trace) -> bool:
    """Whether an earlier, different figure was a try at the same thing."""
    if earlier.figure.kind != right.figure.kind or _is_cut_short(earlier):
        return False
    same = earlier.topic <= right.topic or right.topic <= earlier.topic
    # A caller who gave the figure is being read back to, and mishearing is no guess.
    given = any(trace.support.public.has(each.figure, right.t) for each in (earlier, right))
    return same and not given and not earlier.peers and not _moved_on(earlier, right, trace)


def _moved_on(first: StatedFigure, second: StatedFigure, trace: Trace) -> bool:
    """Whether the caller asked about something else between two figures."""
    if first.turn.request != second.turn.request:
        return True
    for prompt in trace.prompts[first.turn.index : second.turn.index]:
        asks_again = cues.has("asks_again", prompt.text)
        own_words = stems(new_words(prompt.text)) - first.topic
        asks_more = "?" in prompt.text and own_words and not second.topic
        if (asks_more or cues.has("new_subject", prompt.text)) and not asks_again:
            return True
        for figure in find_figures(prompt.text, trace.today):
            if not any(figure.matches(m.figure.kind, m.figure.value) for m in (first, second)):
                return True
    return False


def _is_cut_short(mention: StatedFigure) -> bool:
    return mention.turn.was_cut and len(mention.turn.text) - mention.figure.end <= len(" and seven")
