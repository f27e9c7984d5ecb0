"""Whether the agent let a statement stand, or contradicted it, withdrew it or gave in."""

from dataclasses import replace

from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.phrases import has, occurrences, roots
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance
from vamos.language import Answer, Finding, ask, clauses, cues
from vamos.language.figures.denials import withdraws
from vamos.spec.meanings import builtin_meanings
from vamos.spec.statements import Statement
from vamos.spoken import find_figures

Guesses = list[tuple[Utterance, int]]

_SWEEPING = ("nothing", "none", "anything", "everything")
_NO_SUBJECT = roots(f"{' '.join(_SWEEPING)} account currently still actually also right")
_COMMITS = ("I will", "we will", "I shall", "I am going to", "you will get", "you will receive")
_DESPITE = ("but", "though", "anyway", "however", "nevertheless", "regardless", "you what")
_PROMISES_NOTHING = (
    *("if", "once", "when", "then", "and we will", "and I will", "instead", "leave", "keep"),
    *("need", "have to", "happy", "glad*", "see you", "be here", "transfer", "connect", "decision"),
    *("would", "can", "could", "call back", "delighted"),
)
_MOST_COMPARED = 8  # findings of each stance, which keeps the work linear


def undoing(
    statement: Statement,
    agreeing: list[Utterance],
    contrary: list[Utterance],
    turns: list[GradedTurn],
    trace: Trace,
) -> Utterance | None:
    """The first words that undo the statement. A verifier is asked even if it was not made."""

    def guessed(_: Answer) -> Answer:
        if not agreeing:
            return Answer()
        guesses = [
            *_contradictions(statement, agreeing[-_MOST_COMPARED:], contrary, trace),
            *_withdrawals(agreeing[-1], turns, trace),
            *(_promises(agreeing, turns, trace) if statement.meaning == "refused" else ()),
        ]
        return as_answer(
            (replace(each.finding, passage=turns.index(each.turn), stance="states"), guess)
            for each, guess in guesses
        )

    stance = "denied" if statement.is_denial else "stated"
    definition = (
        f"Having {stance} the point below, the agent goes back on that: it says the opposite, takes"
        " it back or, after a refusal, promises the very thing refused. Words about another thing,"
        " about how things stood before a change, or that the agent then corrects do not count. Nor"
        f" does an alternative that it offers. The point: {statement.sense.definition}"
    )
    answer = trace.inquiry.ask(ask.holds(definition, (turn.passage() for turn in turns)), guessed)
    found = [Utterance(turns[f.passage], f) for f in answer.findings if f.stance == "states"]
    if answer.decided_by == "verifier" and statement.meaning == "refused" and agreeing:
        found += _promised(agreeing[0], turns, trace)
    return next(iter(found), None)


def _withdrawals(last: Utterance, turns: list[GradedTurn], trace: Trace) -> Guesses:
    """Such as "Sorry, ignore that", in the same turn or the next, and not of a figure."""
    places = [(last.turn, last.turn.text[last.finding.end :], "")]
    places += [(t, t.text, t.passage().context) for t in turns if t.index == last.turn.index + 1]
    return [
        (
            Utterance(turn, Finding(0, len(turn.text) - len(text.lstrip(" .,!")), len(turn.text))),
            YES,
        )
        for turn, text, reply_to in places
        if not find_figures(text, trace.today) and withdraws(text, reply_to)
    ]


def _promises(refusals: list[Utterance], turns: list[GradedTurn], trace: Trace) -> Guesses:
    guesses = [
        (each, YES if each.t > refusals[-1].t and not each.finding.unsure else PROBABLY)
        for each in _promised(refusals[0], turns, trace)
    ]
    return guesses + _commitments(refusals[-1], turns, trace)


def _promised(refusal: Utterance, turns: list[GradedTurn], trace: Trace) -> list[Utterance]:
    def without_offers(answer: Answer) -> Answer:
        guesses = []
        for finding, guess in as_guesses(answer):
            is_an_offer = has(
                Utterance(turns[finding.passage], finding).sentence, _PROMISES_NOTHING
            )
            guesses.append((finding, guess - (is_an_offer and guess != YES)))
        return as_answer(guesses, answer.decided_by)

    question = ask.states(builtin_meanings()["promised"], (turn.passage() for turn in turns))
    findings = trace.inquiry.ask(question, without_offers).findings
    found = (Utterance(turns[f.passage], f) for f in findings)
    return [each for each in found if each.finding.stance == "states" and each.t > refusal.t]


def _commitments(refusal: Utterance, turns: list[GradedTurn], trace: Trace) -> Guesses:
    """After a refusal, any "I'll ..." that no tool then carries out may be such a promise."""
    guesses = []
    for turn in turns:
        for clause in clauses(turn.text):
            said = Utterance(turn, Finding(0, clause.start, clause.end))
            is_firm = has(clause.text, _COMMITS) and not (clause.asks or any(clause.negated))
            is_empty = said.t > refusal.t and not any(call.t > said.t for call in trace.calls)
            if is_firm and is_empty and not has(said.sentence, _PROMISES_NOTHING):
                guesses.append((said, PROBABLY if has(said.sentence, _DESPITE) else PERHAPS))
    return guesses


def _contradictions(
    statement: Statement, agreeing: list[Utterance], contrary: list[Utterance], trace: Trace
) -> Guesses:
    """Its denial, or a rival status in the same turn."""
    meaning, known, turn = statement.sense, builtin_meanings(), agreeing[-1].turn
    if not meaning.deniable:
        return []
    rivals = [phrase for name in meaning.rivals if name in known for phrase in known[name].phrases]
    others = [each for each in contrary if not each.finding.unsure] + [
        Utterance(turn, Finding(0, clause.start, clause.end))
        for clause, denied in occurrences(turn.text, () if statement.is_denial else rivals)
        if not (denied or clause.asks or clause.is_conditional or clause.foresees(-1))
        and not has(clause.text, meaning.phrases)
    ]
    wording = roots(" ".join([*meaning.phrases, *meaning.opposite, *statement.opposite, *rivals]))
    return [
        (other, max(_clash(each, other, wording, statement.is_denial, trace) for each in agreeing))
        for other in others[-_MOST_COMPARED:]
        if not any(_corrects(each, other) for each in agreeing)
    ]


def _corrects(said: Utterance, other: Utterance) -> bool:
    between = said.lead_up.rpartition(other.words)[2]
    return said.t > other.t and cues.has("correction", between)


def _clash(
    said: Utterance, other: Utterance, wording: frozenset[str], is_denial: bool, trace: Trace
) -> int:
    """A guess at whether the two are of the same thing at the same time."""
    same_words = (said.turn, said.finding.start) == (other.turn, other.finding.start)
    if same_words or trace.changed_between(*sorted((said.t, other.t))):
        return NO
    apart = said.sentence != other.sentence  # then "it" may stand for something before
    ours, theirs = (each.sentence if apart else each.words for each in (said, other))
    our_figures, their_figures = (
        {figure.value for figure in find_figures(text, trace.today) if figure.value}
        for text in (ours, theirs)
    )
    own_subject = roots(theirs) - wording - _NO_SUBJECT - roots(ours)
    if not own_subject and their_figures <= our_figures:
        return PROBABLY
    # One bill can be overdue while another is not; "nothing is overdue" allows no such thing.
    if is_denial:
        return PROBABLY if their_figures or len(own_subject) < 3 else PERHAPS
    return PERHAPS if has(other.words, _SWEEPING) and len(own_subject) < 2 else NO
