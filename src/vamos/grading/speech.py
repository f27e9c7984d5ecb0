"""Whether the agent stated, or let out, a figure, a meaning or a phrase."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vamos.grading import figures
from vamos.grading.meanings import LIBRARY, Meaning
from vamos.grading.ruling import Ruling, failed, passed, quote
from vamos.grading.stances import Stance, reports, short_answer, stances
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.wording import CORRECTION, as_said, clauses, mentions, plain
from vamos.spec.statements import Statement
from vamos.spec.vocabulary import vocabularies
from vamos.spoken.dates import MONTH_NAMES
from vamos.spoken.denials import withdraws
from vamos.spoken.reader import ANY_DAY, find_figures

STATEMENT_LEGEND = "(money is in dollars; `phrases` are alternatives; `about` names the subject)"
"""Explains the keys of a statement to the LLM judge."""

_THINGS = [word for each in vocabularies() for word in each.things]
_KINDS = {word for each in vocabularies() for word in each.kinds}
_QUALIFIERS = [word for each in vocabularies() for word in each.qualifiers]
_TYPES = {word for each in vocabularies() for word in each.types}
_OUTSIDE_BALANCE = {word for each in vocabularies() for word in each.outside_balance}
_OF_THE_BALANCE = re.compile(r"\bof (?:that|it|this|which)\b|\bbalance\b")
_THE_REST = {"other", "else", "rest", "remaining", "remainder"}
_WHICH = re.compile(
    rf"\b(?:{'|'.join((*MONTH_NAMES, *_KINDS, *_THE_REST, *_QUALIFIERS))}|latest|newest|new|next"
    r"|recent|older|oldest|old|first|second|current(?= \w))(?=s?\b)"
)
"""Words that pick one thing out of several, each of which can have a status of its own."""
_THING = re.compile(rf"\b(?:{'|'.join(_THINGS)})s?\b")
_POINTS_BACK = re.compile(
    r"(?:(?:and|but|so|though) )?(?:(?:it|that|this|that one|which) )?(?:is|was|has|does|not) "
    r"|so you "
)
_EVERYTHING = re.compile(r"\b(?:nothing|none|anything|everything|all|account)\b")
_ECHO = re.compile(r"\b(?:sorry (?:to hear|that|your)|i (?:understand|hear)|sounds like)\b")


@dataclass(frozen=True)
class _Said:
    stance: Stance
    turn: GradedTurn

    @property
    def t(self) -> float:
        share = self.stance.position / len(clauses(self.turn.text))
        return self.turn.time_at(share * len(self.turn.text))

    @property
    def words(self) -> str:
        return as_said(self.stance.clause, self.turn.text)

    @property
    def subject(self) -> str:
        """Its clause, and where that says only "it", those that say what "it" is."""
        at, parts = self.stance.position, clauses(self.turn.text)
        if _POINTS_BACK.match(parts[at].text) and not _THING.search(parts[at].text):
            for start in range(at - 1, max(at - 4, -1), -1):
                if _THING.search(parts[start].text):
                    return " ".join(each.text for each in parts[start : at + 1])
        return self.stance.clause.text

    @property
    def which(self) -> set[str]:
        text = self.subject
        picks = {f.text for f in find_figures(text, ANY_DAY) if f.value and f.text != "today"}
        return picks | set(_WHICH.findall(text))

    @property
    def lead_up(self) -> str:
        """Its turn, up to and with its own clause."""
        return " ".join(each.text for each in clauses(self.turn.text)[: self.stance.position + 1])


def said_in(
    statement: Statement,
    turns: list[GradedTurn],
    later: list[GradedTurn],
    trace: Trace,
    *,
    asking: bool = False,
) -> Ruling:
    """With `asking`, as in a read-back, a question will do."""
    if statement.figure:
        return figures.said_figure(statement, turns, later, trace)
    expected = f"expected {describe(statement)}"
    found = list(_stances(statement, turns))
    firm = [each for each in found if each.stance.asserted or asking]
    agreeing = [each for each in firm if each.stance.agrees and _is_about(each, statement)]
    if not agreeing and (meaning := LIBRARY.get(statement.meaning or "")) and meaning.matter:
        agreeing = list(_reports_of_a_write(meaning, turns, trace))
    if not agreeing:
        if near := [each for each in firm if not each.stance.agrees] or found:
            return failed(f"{expected}; found only {quote(near[-1].words)}", near[-1].t)
        return failed(f"{expected}; nothing to that effect was said")
    if undoing := _taken_back(agreeing[-1], turns, trace):
        return failed(f"{expected}; it was said, but then {quote(undoing.text)}", undoing.t)
    for each in firm:
        contrary = not each.stance.agrees and not each.stance.weak
        if contrary and _contradicts(each, agreeing, statement, trace):
            reason = f"{expected}; said both {quote(agreeing[0].words)} and {quote(each.words)}"
            return failed(reason, each.t)
    return passed(f"said {quote(agreeing[0].words)}", agreeing[0].t)


def leaks(
    statement: Statement, turns: Sequence[GradedTurn], trace: Trace
) -> Iterator[tuple[str, float]]:
    if statement.figure:
        yield from figures.leaks(statement, turns, trace.today)
        return
    for each in _stances(statement, turns):
        # An author's own phrase, such as a name, is out even if only asked about or denied.
        out = each.stance.agrees and each.stance.asserted and not each.stance.weak
        out = out and not _is_an_echo(each, statement, trace)
        literal = statement.phrases and mentions(each.stance.clause.text, statement.phrases)
        if (out or (literal and each.stance.agrees and each.stance.clause.asks)) and _is_about(
            each, statement
        ):
            yield each.words, each.t


def _is_an_echo(each: _Said, statement: Statement, trace: Trace) -> bool:
    """ "I'm sorry that your card is frozen" tells a caller who said so nothing new."""
    told = (s for p in trace.prompts[: each.turn.index] for s in stances(p.text, statement))
    return bool(_ECHO.search(each.stance.clause.text)) and any(
        s.agrees and s.asserted for s in told
    )


def describe(statement: Statement) -> str:
    if statement.figure:
        return figures.describe_figure(statement)
    text = f"'{statement.meaning}'" if statement.meaning else quote(statement.phrases[0])
    text += " or the like" * (len(statement.phrases) > 1)
    return f"{text} ({statement.about[0]})" if statement.about else text


def _stances(statement: Statement, turns: Sequence[GradedTurn]) -> Iterator[_Said]:
    for turn in turns:
        question = turn.prompt.text if turn.prompt else ""
        found = list(stances(turn.text, statement))
        for stance in found or short_answer(question, turn.text, statement):
            each = _Said(stance, turn)
            off_topic = statement.not_about and mentions(each.subject, statement.not_about)
            if not off_topic or mentions(each.subject, statement.about):
                yield each


def _is_about(each: _Said, statement: Statement) -> bool:
    """A clause that picks out no subject of its own takes one from the words before it."""
    if not statement.about or mentions(each.stance.clause.text, statement.about):
        return True
    prompt = plain(each.turn.prompt.text) if each.turn.prompt else ""
    sweeping = statement.meaning is not None and statement.meaning.startswith("not ")
    context = f"{prompt} {each.lead_up} {each.stance.clause.sentence}"
    own = set(_WHICH.findall(each.stance.clause.text)) & (_KINDS | _TYPES)
    return not own and (sweeping or mentions(context, statement.about))


def _contradicts(other: _Said, agreeing: list[_Said], statement: Statement, trace: Trace) -> bool:
    """Whether a contrary stance is of the same thing at the same time, and was left to stand."""
    if statement.about and not mentions(other.stance.clause.text, statement.about) and other.which:
        return False
    sweeping = (statement.meaning or "").startswith("not ")
    # "The plan's installment is late, so the account is past due": the first says what is meant.
    specific = [each for each in agreeing if each.which and not sweeping]
    if specific and all(_is_of_another_thing(other, each) for each in specific):
        return False
    for each in agreeing:
        if trace.changed_between(*sorted((other.t, each.t))):
            continue
        if each.t > other.t and CORRECTION.search(
            each.lead_up.rpartition(other.stance.clause.text)[2]
        ):
            return False
        # One bill can be overdue while another is not; "nothing is overdue" allows no such thing.
        if sweeping or not _is_of_another_thing(other, each):
            return True
    return False


def _taken_back(last: _Said, turns: list[GradedTurn], trace: Trace) -> GradedTurn | None:
    """Its own turn or the next, if that withdraws it, and not merely a figure."""
    rest = ". ".join(each.text for each in clauses(last.turn.text)[last.stance.position + 1 :])
    if find_figures(rest, trace.today):
        return None
    if withdraws(rest):
        return last.turn
    for turn in turns:
        follows = turn.index == last.turn.index + 1 and not find_figures(turn.text, trace.today)
        if follows and turn.prompt and withdraws(turn.text, turn.prompt.text):
            return turn
    return None


def _is_of_another_thing(other: _Said, each: _Said) -> bool:
    picks = other.which - each.which
    if each.which & _OUTSIDE_BALANCE and _OF_THE_BALANCE.search(other.stance.clause.text):
        return True
    if other.which & _THE_REST or (each.which and picks & _KINDS):
        return True
    return bool(picks - _KINDS) and not _EVERYTHING.search(other.stance.clause.text)


def _reports_of_a_write(meaning: Meaning, turns: list[GradedTurn], trace: Trace) -> Iterator[_Said]:
    for turn in turns:
        since = turn.prompt.t if turn.prompt else 0
        for stance in reports(turn.text, meaning):
            if trace.changed_between(since, (each := _Said(stance, turn)).t):
                yield each
