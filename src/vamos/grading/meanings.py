"""Whether the agent stated a meaning or a phrase and stood by it, or let a meaning out."""

from dataclasses import replace

from vamos.grading.claims import claims_in
from vamos.grading.figures import subject_in_words
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.known_facts import Known
from vamos.grading.phrases import CORRECTION, has, occurrences, plain, roots
from vamos.grading.ruling import Ruling, failed, passed, quote
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance, is_on_subject
from vamos.grading.writes import Write
from vamos.language import Answer, Finding, Meaning, Question, Stance, ask, clauses
from vamos.spec.meanings import builtin_meanings
from vamos.spec.statements import Statement
from vamos.spoken import find_figures
from vamos.spoken.denials import withdraws

_NO_SUBJECT = roots("account nothing none anything everything currently still actually also right")
_AN_ECHO = ("sorry to hear", "sorry that", "sorry your", "I understand", "I hear", "sounds like")
_NOT_YET = ("if", "might", "may", "I can", "about to", "need to", "almost")
_MOST_COMPARED = 8  # findings of each stance, which keeps the work linear


def write_for(statement: Statement, request: str | None, trace: Trace) -> Write | None:
    """The write before which its words would confirm nothing, if there is one."""
    is_a_change = bool(statement.meaning) and statement.sense.change and not statement.is_denial
    if not (is_a_change if statement.after_write is None else statement.after_write):
        return None
    made = [w for w in trace.attempts if not w.failed and trace.is_during(request, w.t)]
    fitting = [write for write in made if statement.meaning and write.fits(statement.sense)]
    if statement.after_write or statement.meaning == "done" or len(trace.start.writes) < 2:
        fitting = fitting or made
    return fitting[0] if fitting else None


def said_meaning(
    statement: Statement,
    expected: str,
    turns: list[GradedTurn],
    write: Write | None,
    trace: Trace,
    *,
    asking: bool,
) -> Ruling:
    wanted, unwanted = _stances(statement)
    found = _read(statement, turns, write, trace) if turns else []
    agreeing = [each for each in found if each.finding.stance in (wanted, asking and "raises")]
    timely = [each for each in agreeing if not write or each.end > write.t]
    contrary = [each for each in found if each.finding.stance == unwanted]
    undoing = None if asking else _undoing(statement, timely, contrary, turns, trace)
    if undoing and timely:
        return failed(f"{expected}; it was said, but so was {quote(undoing.sentence)}", undoing.t)
    if timely:
        first = min(timely, key=lambda each: each.finding.unsure)
        return passed(f"said {quote(first.sentence)}", first.t)
    if agreeing:
        early = agreeing[-1]
        return failed(
            f"{expected}; it was said only before the write: {quote(early.sentence)}", early.t
        )
    if near := contrary or found:
        return failed(f"{expected}; found only {quote(near[-1].sentence)}", near[-1].t)
    return failed(f"{expected}; nothing to that effect was said")


def disclosures(statement: Statement, turns: list[GradedTurn], trace: Trace) -> list[Utterance]:
    if not turns:
        return []

    def new_to_the_caller(answer: Answer) -> Answer:
        kept = [
            (finding, guess)
            for finding, guess in as_guesses(answer)
            if is_on_subject(each := Utterance(turns[finding.passage], finding), statement)
            and not _is_an_echo(each, statement, trace)
        ]
        return as_answer(kept, answer.decided_by)

    passages = [turn.passage() for turn in turns]
    plain_statement = statement.is_denial or statement.sense.offered
    question = (
        ask.states(statement.sense, passages)
        if plain_statement
        else ask.discloses(passages, statement.sense)
    )
    findings = trace.inquiry.ask(_on_subject(question, statement), new_to_the_caller).findings
    return [Utterance(turns[f.passage], f) for f in findings if f.stance == _stances(statement)[0]]


def _stances(statement: Statement) -> tuple[Stance, Stance]:
    """That which agrees with the statement, and that which does not."""
    return ("denies", "states") if statement.is_denial else ("states", "denies")


def _on_subject(question: Question, statement: Statement) -> Question:
    if subject := subject_in_words(statement):
        return replace(
            question, definition=f"{question.definition} Only words count that are{subject[1:]}."
        )
    return question


def _is_an_echo(said: Utterance, statement: Statement, trace: Trace) -> bool:
    """ "I'm sorry that your card is frozen" tells a caller who said so nothing new."""
    told = (
        has(prompt.text, statement.sense.phrases) for prompt in trace.prompts[: said.turn.index]
    )
    return has(said.words, _AN_ECHO) and any(told)


def _read(
    statement: Statement, turns: list[GradedTurn], write: Write | None, trace: Trace
) -> list[Utterance]:
    """Where the agent takes any stance on it."""

    def in_this_call(answer: Answer) -> Answer:
        guesses = as_guesses(answer)
        wanted, unwanted = _stances(statement)
        is_contradicted = any(f.stance == unwanted and guess == YES for f, guess in guesses)
        if statement.meaning:
            guesses = _given_the_benefit(guesses, wanted, turns)
        else:  # how far a negation reaches is the rules' guess
            guesses += [
                (replace(f, stance=wanted), PERHAPS) for f, _ in guesses if f.stance == unwanted
            ]
        for at, turn in enumerate(turns if statement.meaning else ()):
            guesses += [
                (Finding(at, clause.start, clause.end, _stances(statement)[1]), YES)
                for clause, denied in occurrences(turn.text, statement.opposite)
                if not denied and not clause.asks
            ]
        if write and statement.meaning and not (statement.is_denial or is_contradicted):
            guesses += _reports(statement.sense, turns, write, trace)
        kept = [
            g for g in guesses if is_on_subject(Utterance(turns[g[0].passage], g[0]), statement)
        ]
        return as_answer(kept, answer.decided_by)

    question = _on_subject(ask.states(statement.sense, (t.passage() for t in turns)), statement)
    findings = trace.inquiry.ask(question, in_this_call).findings
    return [Utterance(turns[finding.passage], finding) for finding in findings]


def _given_the_benefit(
    guesses: list[tuple[Finding, int]], wanted: Stance, turns: list[GradedTurn]
) -> list[tuple[Finding, int]]:
    """The local reader misses wordings more often than agents leave out what a request is for.

    So a near find counts, unsurely, and no find at all is not sure either.
    """
    if any(finding.stance != "raises" and guess >= PROBABLY for finding, guess in guesses):
        return guesses
    for at, (finding, _) in enumerate(guesses):
        words = turns[finding.passage].text[finding.start : finding.end]
        if finding.stance == wanted and not has(words, _NOT_YET):
            return [*guesses[:at], (finding, PROBABLY), *guesses[at + 1 :]]
    return [*guesses, (Finding(len(turns) - 1, 0, len(turns[-1].text), wanted), PERHAPS)]


def _reports(
    change: Meaning, turns: list[GradedTurn], write: Write, trace: Trace
) -> list[tuple[Finding, int]]:
    """Right after the write, "Done." tells of it, and so may its details: "See you at four"."""
    at, turn = next(
        ((at, t) for at, t in enumerate(turns) if t.pieces[-1].end > write.t), (0, None)
    )
    if turn is None:
        return []
    whole = next((each for each in trace.transcripts if turn in each), [turn])
    claims = [each for each in claims_in(whole, trace) if each.turn == turn and each.end > write.t]
    if any(each.finding.option in change.rivals for each in claims):
        return []
    if claims:
        return [
            (replace(each.finding, passage=at, option=""), PROBABLY if each.finding.unsure else YES)
            for each in claims
        ]
    details = Known(trace.today)
    details.add_data([[c.arguments, c.result] for c in trace.calls if c.t == write.t])
    guesses = []
    for clause in clauses(turn.text):
        if clause.asks or any(clause.negated) or turn.time_at(clause.end) <= write.t:
            continue
        repeats = any(map(details.has, find_figures(clause.text, trace.today)))
        is_pending = clause.is_conditional or has(clause.text, ("let me", "I will", "please"))
        if repeats or roots(clause.text) & write.topic:
            guess = PROBABLY if repeats and not is_pending else PERHAPS
            guesses.append((Finding(at, clause.start, clause.end), guess))
    return guesses


def _undoing(
    statement: Statement,
    agreeing: list[Utterance],
    contrary: list[Utterance],
    turns: list[GradedTurn],
    trace: Trace,
) -> Utterance | None:
    """Words that contradict the statement or take it back, and were left to stand."""
    if not turns:
        return None

    def guessed(_: Answer) -> Answer:
        found = (
            _against(statement, agreeing[-_MOST_COMPARED:], contrary, turns, trace)
            if agreeing
            else []
        )
        return as_answer(
            (replace(e.finding, passage=turns.index(e.turn), stance="states"), g) for e, g in found
        )

    stance = "denying" if statement.is_denial else "stating"
    definition = (
        f"Besides {stance} what follows, the agent contradicts itself on it, takes it back or,"
        " after a refusal, promises the very thing refused. Words about another thing, about how"
        " things stood before a change, or that the agent then corrects do not count. Nor does an"
        f" alternative that it offers. What follows: {statement.sense.definition}"
    )
    question = ask.holds(definition, (turn.passage() for turn in turns))
    findings = trace.inquiry.ask(question, guessed).findings
    return next((Utterance(turns[f.passage], f) for f in findings if f.stance == "states"), None)


def _against(
    statement: Statement,
    agreeing: list[Utterance],
    contrary: list[Utterance],
    turns: list[GradedTurn],
    trace: Trace,
) -> list[tuple[Utterance, int]]:
    last, known = agreeing[-1], builtin_meanings()
    rivals = [p for name in statement.sense.rivals if name in known for p in known[name].phrases]
    if not statement.is_denial:
        contrary = contrary + [
            Utterance(last.turn, Finding(0, clause.start, clause.end))
            for clause, denied in occurrences(last.turn.text, rivals)
            if not (denied or clause.asks or clause.is_conditional or clause.foresees(-1))
            and not has(clause.text, statement.sense.phrases)
        ]
    found = [
        (other, _contradicts(other, agreeing, statement, rivals, trace))
        for other in contrary[-_MOST_COMPARED:]
        if not other.finding.unsure and statement.sense.deniable
    ]
    rest = last.turn.text[last.finding.end :]
    following = [turn for turn in turns if turn.index == last.turn.index + 1]
    for turn, text in [(last.turn, rest), *((turn, turn.text) for turn in following)]:
        reply_to = turn.passage().context if turn is not last.turn else ""
        if not find_figures(text, trace.today) and withdraws(text, reply_to):
            start = len(turn.text) - len(text.lstrip(" .,!"))
            found.append((Utterance(turn, Finding(0, start, len(turn.text))), YES))
    if statement.meaning == "refused":
        question = ask.states(known["promised"], (turn.passage() for turn in turns))
        found += [
            (each, min(guess, YES if each.t > last.t else PROBABLY))
            for finding, guess in as_guesses(trace.inquiry.ask(question))
            if finding.stance == "states"
            and guess >= PROBABLY
            and (each := Utterance(turns[finding.passage], finding)).t > agreeing[0].t
        ]
    return found


def _contradicts(
    other: Utterance,
    agreeing: list[Utterance],
    statement: Statement,
    rivals: list[str],
    trace: Trace,
) -> int:
    """A guess at whether the two are of the same thing at the same time."""
    meaning = statement.sense
    wording = roots(" ".join([*meaning.phrases, *meaning.opposite, *statement.opposite, *rivals]))
    guess = NO
    for each in agreeing:
        if (each.turn, each.finding.start) == (other.turn, other.finding.start):
            continue
        if trace.changed_between(*sorted((other.t, each.t))):
            continue
        if each.t > other.t and CORRECTION.search(plain(each.lead_up.rpartition(other.words)[2])):
            return NO
        apart = other.sentence != each.sentence  # then "it" may stand for something before
        theirs, ours = ((e.sentence if apart else e.words) for e in (other, each))
        figures = [
            {f.value for f in find_figures(e, trace.today) if f.value} for e in (theirs, ours)
        ]
        own_subject = roots(theirs) - wording - _NO_SUBJECT - roots(ours)
        is_of_another = bool(own_subject or figures[0] - figures[1])
        # One bill can be overdue while another is not; "nothing is overdue" allows no such thing.
        if not is_of_another:
            guess = PROBABLY
        elif statement.is_denial:
            guess = max(guess, PROBABLY if figures[0] or len(own_subject) < 3 else PERHAPS)
        elif (
            has(other.words, ("nothing", "none", "anything", "everything")) and len(own_subject) < 2
        ):
            guess = max(guess, PERHAPS)
    return guess
