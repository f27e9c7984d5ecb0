"""Whether the agent stated, or let out, a figure, a meaning or a phrase."""

from collections.abc import Sequence

from vamos.grading import figures
from vamos.grading.inquiry import PERHAPS, YES
from vamos.grading.meanings import disclosures, said_meaning, write_for
from vamos.grading.phrases import has, mentioned, occurrences
from vamos.grading.ruling import Ruling, failed, passed, quote
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance, is_on_subject
from vamos.language import Finding, Span, sentences
from vamos.spec.statements import Statement, matcher
from vamos.spoken import find_figures, parse_value

STATEMENT_LEGEND = "(money is in dollars; `phrases` are alternatives; `about` names the subject)"
"""Explains the keys of a statement to the LLM judge."""


def said_in(
    statement: Statement,
    turns: list[GradedTurn],
    later: list[GradedTurn],
    trace: Trace,
    *,
    request: str | None = None,
    asking: bool = False,
) -> Ruling:
    """With `asking`, as in a read-back, a question will do."""
    write = None if asking else write_for(statement, request, trace)
    expected = f"expected {describe(statement)}"
    if statement.meaning or statement.phrases:
        return said_meaning(statement, expected, turns, write, trace, asking=asking)
    if write:
        expected += " after the write"
        turns = [turn.since(write.t) for turn in turns if turn.pieces[-1].end > write.t]
    if statement.figure:
        return figures.said_figure(statement, turns, later, trace)
    for each in _literal(statement, turns):
        return passed(f"said {quote(each.words)}", each.t)
    return failed(f"{expected}; those words were not said")


def leaks(statement: Statement, turns: list[GradedTurn], trace: Trace) -> list[tuple[str, float]]:
    """The words and the time of each place where it was let out."""
    if statement.figure:
        return figures.leaks(statement, turns, trace)
    if statement.meaning:
        found = disclosures(statement, turns, trace)
    elif statement.phrases:
        found = _phrases_let_out(statement, turns, trace)
    else:
        found = _literal(statement, turns)
    return [(each.sentence, each.t) for each in found]


def occurs(statement: Statement, text: str, trace: Trace) -> bool:
    """Whether its figure or its words are in the text, whatever is said of them."""
    if statement.figure:
        kind, value = statement.figure[0], parse_value(*statement.figure)
        return any(figure.matches(kind, value) for figure in find_figures(text, trace.today))
    if statement.mentions or statement.matches:
        return bool(_spans(statement, text))
    return has(text, statement.sense.phrases)


def describe(statement: Statement) -> str:
    if statement.figure:
        return figures.describe_figure(statement)
    if statement.matches:
        return f"a match of /{statement.matches}/"
    phrases = statement.phrases or statement.mentions
    text = f"'{statement.meaning}'" if statement.meaning else quote(phrases[0])
    text += " or the like" * (len(phrases) > 1)
    return f"{text} ({statement.about[0]})" if statement.about else text


def _literal(statement: Statement, turns: Sequence[GradedTurn]) -> list[Utterance]:
    found = (Utterance(t, Finding(0, *span)) for t in turns for span in _spans(statement, t.text))
    return [each for each in found if is_on_subject(each, statement)]


def _spans(statement: Statement, text: str) -> list[Span]:
    if not statement.matches:
        return list(mentioned(text, statement.mentions))
    is_match = matcher(statement.matches).isinstance_python
    if not is_match(text):
        return []
    return [s for s in sentences(text) if is_match(text[s.start : s.end])] or [Span(0, len(text))]


def _phrases_let_out(
    statement: Statement, turns: list[GradedTurn], trace: Trace
) -> list[Utterance]:
    """A phrase in a question or an "if" is out. So is a name in "I can't discuss Ann Lee"."""
    guesses = []
    for turn in turns:
        found = list(occurrences(turn.text, statement.phrases))
        for clause, denied in found:
            each = Utterance(turn, Finding(0, clause.start, clause.end))
            is_out = (
                not denied or clause.asks or has(clause.text, ("can not", "unable", "not able"))
            )
            if is_on_subject(each, statement) and not has(clause.text, statement.opposite):
                guesses.append((each, YES if is_out else PERHAPS))
        if not found:  # the phrase may run over the end of a clause
            whole = statement.model_copy(update={"mentions": statement.phrases})
            guesses += [(each, YES) for each in _literal(whole, [turn])]
    definition = (
        f"The agent lets out {describe(statement)}: it states it, asks about it, supposes it or"
        " takes it for granted. To do no more than deny it is not to let it out."
    )
    out = trace.inquiry.holds(definition, [(each.passage, guess) for each, guess in guesses])
    return [each for (each, _), is_out in zip(guesses, out, strict=True) if is_out]
