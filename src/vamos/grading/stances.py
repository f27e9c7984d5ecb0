"""Where a speaker stands on a meaning: each clause that states it, or states its opposite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from vamos.grading.meanings import LIBRARY, Meaning, compiled
from vamos.grading.wording import Clause, any_of, clauses
from vamos.spec.statements import Statement
from vamos.spoken.reader import ANY_DAY, find_figures

_AGAINST = compiled(
    "versus|vs|compared|instead of|rather than|against|(up|down) from|this (month|bill|period|time)"
)
_DONE, _DECLINED = Statement(meaning="done"), Statement(meaning="declined")
_NO_REPORT = compiled(
    r"""
    let (me|us)|(i|we) (will|can|am|are|would|need)|please|pending|being|still|until you
    can not|unable|may (be|have|not)|problem|wrong|error|issue
    """
)
_BARE_DENIAL = re.compile(
    r"(?:(?:and|but|so|unfortunately) )*(?:not now|"
    r"(?:there is|there are|you have) (?:none|not any)"
    r"|(?:it|you|yours|your account|this one) (?:is|are|do|does) not(?: one of (?:them|those))?"
    r"|(?:i|we|our records) (?:do|did) not (?:see|show|find) (?:that|any)(?: for you)?)"
)
_BUT_THIS_IS = re.compile(r"but (?:(?!not?\b)\S+ )+(?:is|are)")
_OLD = compiled("last (month|bill|period|time)|previously|before")
_NOT_NOW = compiled("after (that|then)|afterwards?|daily|per day")
_YES_OR_NO = re.compile(
    r"(?:unfortunately |i am afraid )?(?:(?P<yes>yes|yeah|yep|(?<=afraid )so)|no|nope|not)"
)
_POLAR = re.compile(r"(?:and |so )?(?:is|am|are|was|do|does|did|has|have) (?!.* or )")
_GOES_ON = re.compile(r"(?:it|you|your|the|not|nothing|none|some|part)\b|[$\d]")
"""After a yes or no that answers, unlike "Yes, let me check"."""
_ANYONE = compiled("households|customers|accounts")
_BY_YOUR_LEAVE = re.compile(r"if (?:it|that) is (?:okay|ok|all ?right|fine)")
_YOU = re.compile(r"\b(?:you|your|this account)\b")


@dataclass(frozen=True)
class Stance:
    agrees: bool
    """With the statement as its author put it, any `not` included."""
    clause: Clause
    position: int
    """Of the clause in its text."""
    asserted: bool
    """False in a question, an echo of the caller, or something that only might be."""
    weak: bool
    """Enough to state it, but not to contradict anything."""


def stances(text: str, statement: Statement) -> Iterator[Stance]:
    name = statement.meaning or ""
    meaning = LIBRARY[name.removeprefix("not ")] if name else Meaning("", factual=False)
    wanted = not name.startswith("not ")
    patterns = [
        (compiled(meaning.states), wanted),
        (compiled(meaning.contrary), not wanted),
        (any_of(*statement.phrases), True),
        (any_of(*statement.opposite), False),
        (hints := compiled(meaning.hints), wanted),
    ]
    parts = clauses(text)
    subjects = {c.text[: m.start()] for c in parts for m in patterns[0][0].finditer(c.text)}
    last: Stance | None = None
    was_denied = False
    for position, clause in enumerate(parts):
        after = last and all(each.text == "no" for each in parts[last.position + 1 : position])
        answers = last and not last.asserted and clause.text == "no"
        reverses = _BUT_THIS_IS if was_denied else _BARE_DENIAL
        if last and after and ((answers and not was_denied) or reverses.fullmatch(clause.text)):
            # "You asked whether it is overdue, and it is not." "The bill isn't, but the plan is."
            yield Stance(not last.agrees, clause, position, not clause.asks, weak=last.weak)
        rival = compiled(meaning.rivals).search(clause.text) if wanted else None
        if rival and clause.text[: rival.start()] in subjects and not clause.denies(*rival.span()):
            yield Stance(False, clause, position, _asserts(clause, rival.start(), meaning), False)
        if statement.phrases and any("," in phrase for phrase in statement.phrases):
            clause = replace(clause, text=clause.sentence)
        for quantity, sign in ((meaning.rise_of, 1), (meaning.fall_of, -1)):
            subject = compiled(quantity).search(clause.text)
            if subject and any(step * sign > 0 for step in _steps(clause.text)):
                asserted = _asserts(clause, subject.start(), meaning)
                yield Stance(wanted, clause, position, asserted, weak=True)
        for match, agrees in _longest(clause.text, patterns):
            start, end = match.span()
            denied = meaning.deniable and clause.denies(start, end)
            weak = match.re is hints or (meaning.personal and not _YOU.search(clause.text))
            # "Nothing has been unfrozen" does not say that anything is frozen.
            undone = bool(meaning.rivals) and denied and agrees != wanted
            weak = weak or undone or bool(_NOT_NOW.search(clause.text))
            either = clause.text[:start].endswith(" or ") or clause.text[end:].startswith(" or ")
            guessed = bool(meaning.rivals) and either and not denied
            asserted = _asserts(clause, start, meaning) and not guessed
            stance = Stance(agrees != denied, clause, position, asserted, weak)
            last, was_denied = stance if meaning.factual else None, denied
            yield stance


def reports(text: str, change: Meaning) -> Iterator[Stance]:
    """Clauses that would tell a listener of a change, had one just been made."""
    rivals = (Statement(meaning=name) for name in change.rivals.split("|") if name)
    if any(each.agrees and each.asserted for rival in rivals for each in stances(text, rival)):
        return
    yield from (each for each in stances(text, _DONE) if each.agrees and each.asserted)
    if any(each.agrees for each in stances(text, _DECLINED)):
        return
    for position, clause in enumerate(clauses(text)):
        match = compiled(change.matter).search(clause.text)
        if not match or clause.is_conditional or _NO_REPORT.search(clause.text):
            continue
        real = clause.asserts(match.start()) and not clause.is_unreal(
            match.start(), or_future=False
        )
        if real and not clause.denies(*match.span()):
            yield Stance(True, clause, position, asserted=True, weak=True)


def short_answer(question: str, text: str, statement: Statement) -> Iterator[Stance]:
    """The stance of a bare yes or no, where the caller has just asked whether it is so."""
    parts = clauses(text)
    word = _YES_OR_NO.fullmatch(parts[0].text) if parts and statement.meaning else None
    if not word or (parts[1:] and not _GOES_ON.match(parts[1].text)):
        return
    for stance in stances(question, statement):
        asked = stance.clause == clauses(question)[-1] and _POLAR.match(stance.clause.text)
        if asked and not stance.weak:
            yield Stance(stance.agrees == bool(word["yes"]), parts[0], 0, asserted=True, weak=True)


def _steps(text: str) -> Iterator[float]:
    """New less old, for each "from 560 to 700" and "700, compared with 560"."""
    figures = [f for f in find_figures(text, ANY_DAY) if f.kind in ("money", "number")]
    for first, second in pairwise(figures):
        between, (a, b) = text[first.end : second.start], (first.value, second.value)
        shares_unit = first.kind == "number" and second.text.endswith("cents")
        if shares_unit:  # "from 11.2 to 13.9 cents"
            b = second.value_as("number") or b
        alike = shares_unit or first.kind == second.kind
        if alike and isinstance(a, int | float) and isinstance(b, int | float):
            span = text[: first.start].rstrip().endswith("from") and " to " in between
            if span or (_OLD.search(between) and "this" in text[second.end :]):
                yield b - a
            elif _AGAINST.search(between):
                yield a - b


def _asserts(clause: Clause, start: int, meaning: Meaning) -> bool:
    if meaning.offered:
        if _BY_YOUR_LEAVE.match(clause.text):
            return not clause.is_impossible(start)
        return replace(clause, asks=False).asserts(start) and not clause.is_impossible(start)
    general = meaning.personal and _ANYONE.search(clause.text) and not _YOU.search(clause.text)
    if general or (meaning.personal and clause.is_conditional):
        return False
    unreal = meaning.factual and clause.is_unreal(start, or_future=not meaning.lasting)
    return clause.asserts(start) and not unreal


def _longest(
    text: str, patterns: list[tuple[re.Pattern[str], bool]]
) -> Iterator[tuple[re.Match[str], bool]]:
    """Matches in order; of two that overlap, the earlier and then the longer."""
    found = [(match, agrees) for pattern, agrees in patterns for match in pattern.finditer(text)]
    reached = 0
    for match, agrees in sorted(found, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= reached:
            reached = match.end()
            yield match, agrees
