"""Whether the agent stated a meaning or a phrase and stood by it, or let a meaning out."""

from dataclasses import replace

from vamos.grading.claims import claims_in
from vamos.grading.contradictions import undoing
from vamos.grading.figures import subject_in_words
from vamos.grading.inquiry import PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.known_facts import Known
from vamos.grading.phrases import has, occurrences, roots
from vamos.grading.ruling import Ruling, failed, passed, quote
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance, is_on_subject
from vamos.grading.writes import Write
from vamos.language import Answer, Finding, Meaning, Question, Stance, ask, clauses
from vamos.spec.statements import Statement
from vamos.spoken import find_figures

_AN_ECHO = ("sorry to hear", "sorry that", "sorry your", "I understand", "I hear", "sounds like")
_WITHHOLDING = ("can not", "can only", "unable", "not able", "no", "nobody", "if")
_NOT_YET = ("if", "might", "may", "I can", "please", "still", "about to", "need to", "almost")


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
    undone = undoing(statement, timely, contrary, turns, trace) if turns and not asking else None
    if undone and timely:
        return failed(f"{expected}; it was said, but so was {quote(undone.sentence)}", undone.t)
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
        kept = []
        for finding, guess in as_guesses(answer):
            said = Utterance(turns[finding.passage], finding)
            if finding.stance == "raises" and statement.sense.change and _is_a_promise(said):
                is_named = has(said.words, statement.sense.phrases)
                kept.append((replace(finding, stance="states"), YES if is_named else PROBABLY))
            elif guess == PERHAPS and not statement.is_denial and has(said.words, _WITHHOLDING):
                continue
            elif is_on_subject(said, statement) and not _is_an_echo(said, statement, trace):
                kept.append((finding, guess))
        if not (statement.sense.phrases or statement.sense.examples):  # it may be in any words
            kept.append((Finding(0, 0, len(turns[0].text)), PERHAPS))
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


def _is_a_promise(said: Utterance) -> bool:
    """As in "The deposit will be refunded"."""
    hedged = has(said.sentence, ("if", "once", "when", "unless", "until", "after", "not", "no"))
    return has(said.words, ("will be", "will get")) and not hedged and "?" not in said.sentence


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

    wanted, unwanted = _stances(statement)

    def said(guess: tuple[Finding, int]) -> Utterance:
        return Utterance(turns[guess[0].passage], guess[0])

    def in_this_call(answer: Answer) -> Answer:
        guesses = [each for each in as_guesses(answer) if is_on_subject(said(each), statement)]
        if not statement.meaning:  # how far a negation reaches is only the rules' guess
            denied = [finding for finding, _ in guesses if finding.stance == unwanted]
            guesses += [(replace(finding, stance=wanted), PERHAPS) for finding in denied]
            return as_answer(guesses, answer.decided_by)
        guesses = [
            (replace(each[0], stance="states"), PROBABLY)
            if _runs_on(said(each), statement)
            else each
            for each in guesses
        ]
        guesses += [
            (Finding(at, clause.start, clause.end, unwanted), YES)
            for at, turn in enumerate(turns)
            for clause, is_denied in occurrences(turn.text, statement.opposite)
            if not is_denied and not clause.asks
        ]
        timely = [each for each in guesses if not write or said(each).end > write.t]
        is_contradicted = any(f.stance == unwanted and guess == YES for f, guess in timely)
        if write and statement.sense.change and not (statement.is_denial or is_contradicted):
            reports = _reports(statement.sense, turns, write, trace)
            guesses, timely = guesses + reports, timely + reports
        return as_answer(guesses + _benefit_of_the_doubt(timely, wanted, turns), answer.decided_by)

    question = _on_subject(ask.states(statement.sense, (t.passage() for t in turns)), statement)
    findings = trace.inquiry.ask(question, in_this_call).findings
    return [Utterance(turns[finding.passage], finding) for finding in findings]


def _runs_on(said: Utterance, statement: Statement) -> bool:
    """STT can join two sentences, as in "I can't do that and transfer you now"."""
    _, joined, rest = said.words.rpartition(" and ")
    is_stated = any(not denied for _, denied in occurrences(rest, statement.sense.phrases))
    return said.turn.by_ear and said.finding.stance == "denies" and bool(joined) and is_stated


def _benefit_of_the_doubt(
    guesses: list[tuple[Finding, int]], wanted: Stance, turns: list[GradedTurn]
) -> list[tuple[Finding, int]]:
    """The local reader misses a wording more often than an agent leaves out its answer.

    So where it finds nothing, a near find counts, unsurely, and no find at all is unsure too.
    """
    if any(finding.stance != "raises" and guess >= PROBABLY for finding, guess in guesses):
        return []
    for finding, _ in guesses:
        words = Utterance(turns[finding.passage], finding).words
        if finding.stance == wanted and not has(words.replace("I can't", ""), _NOT_YET):
            return [(finding, PROBABLY)]
    return [(Finding(len(turns) - 1, 0, len(turns[-1].text), wanted), PERHAPS)]


def _reports(
    change: Meaning, turns: list[GradedTurn], write: Write, trace: Trace
) -> list[tuple[Finding, int]]:
    """Right after the write, "Done." tells of it, and so may its details: "See you at four"."""
    if not (following := [at for at, each in enumerate(turns) if each.pieces[-1].end > write.t]):
        return []
    at, turn = following[0], turns[following[0]]
    whole = next((each for each in trace.transcripts if turn in each), [turn])
    claims = [each for each in claims_in(whole, trace) if each.turn == turn and each.end > write.t]
    if any(each.finding.option in change.rivals for each in claims):
        return []
    details = Known(trace.today)
    details.add_data([[c.arguments, c.result] for c in trace.calls if c.t == write.t])
    guesses = []
    for claim in claims:
        repeats = any(map(details.has, find_figures(claim.words, trace.today)))
        is_plain = repeats or claim.is_explicit or not claim.finding.unsure
        guesses.append(
            (replace(claim.finding, passage=at, option=""), YES if is_plain else PROBABLY)
        )
    if guesses:
        return guesses
    for clause in clauses(turn.text):
        if clause.asks or any(clause.negated) or turn.time_at(clause.end - 1) <= write.t:
            continue
        repeats = any(map(details.has, find_figures(clause.text, trace.today)))
        is_pending = clause.is_conditional or has(clause.text, ("let me", "I will", "please"))
        if not is_pending and (repeats or roots(clause.text) & write.topic):
            guess = PROBABLY if repeats else PERHAPS
            guesses.append((Finding(at, clause.start, clause.end), guess))
    return guesses
