"""The agent's claims that a change has been made, as a reader finds them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from vamos.grading.go_ahead import own_topic
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.phrases import has, plain, roots
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance
from vamos.grading.writes import Write, changes
from vamos.language import Answer, Finding, Meaning, ask, clauses, words_of
from vamos.language.phrases import find_phrases
from vamos.spec.meanings import builtin_meanings

NO_KIND = ("all set", "good to go", "done", "sorted", "in place", "went through", "gone through")
"""Words that some meanings accept, though they fit any change."""

NO_DEEDS = (
    *("verified", "confirmed", "authenticated", "located", "noted", "agreed", "received"),
    *("acknowledged", "checked", "need", "indeed", "delighted", "pleased"),
)
"""Words that look like a change that was made, and are none."""

_AS_NEWS = ("now", "just", "successfully")
_AS_FOUND = ("see", "show", "find", "found", "received", "can confirm", "have you", "got you")
_AS_FAILED = (
    *("sorry", "unfortunately", "afraid", "apolog*", "regret*", "fail*", "declin*", "reject*"),
    *("error", "but", "is down", "unavailable", "trouble", "problem", "issue", "taken", "bounced"),
    *("someone", "somebody", "another", "already", "only", "limit", "maximum", "too"),
)
_OF_SOMETHING_ELSE = (
    *("until", "no fee", "no credit", "no interest", "not need", "no need", "not have to"),
    *("no further", "nothing else", "nothing more", "nothing further", "no longer"),
)
_BEFORE_A_DEED = ("", "i", "we", "have", "been", "is", "are", "and", "also", "just", "now")
_IRREGULAR_DEEDS = ("sent", "paid", "put", "frozen", "reset", "taken")
_OTHER_PEOPLE = ("someone", "somebody", "by another")
_STILL_TRYING = ("let me", "moment", "try", "hold", "transfer*", "need", "must", "instead")
_CLOSING = ("else", "anything", "other", "more", "further")
_ARTICLES = ("a", "an", "the", "your")
_AMENDING = ("switch", "swap*", "change", "update")
_AS_EARLIER = (
    *("already", "earlier", "previous*", "existing", "ago", "since", "because", "still", "stay"),
    *("remain", "recap", "summar*", "sum up", "as I said", "as I mentioned", "we just"),
)


@dataclass(frozen=True)
class Claim(Utterance):
    @cached_property
    def kinds(self) -> list[Meaning]:
        """The kinds of change that it may be a claim of. None, for a plain "that's done"."""
        words = self.words.lower().replace("locked in", "")  # the idiom locks no card
        named = [
            change
            for change in changes()
            if has(words, [each for each in change.phrases if each not in NO_KIND])
            or (change.name == self.finding.option and not has(self.words, change.phrases))
        ]
        return sorted(named, key=lambda change: change.name != self.finding.option)

    @cached_property
    def is_own_deed(self) -> bool:
        """Whether it says "I've frozen it", rather than "it is frozen"."""
        speaks_of_itself = not {"i", "we"}.isdisjoint(plain(self.words).split()[:4])
        return has(self.words, _AS_NEWS) or (speaks_of_itself and not has(self.words, _AS_FOUND))

    @cached_property
    def is_explicit(self) -> bool:
        """Whether its own words tell of a change, whatever a model makes of them."""
        named = (builtin_meanings()["done"], *changes())
        phrases = (("has been", "have been"), *(each.phrases for each in named))
        return self.is_own_deed or any(has(self.words, each) for each in phrases)

    @cached_property
    def deeds(self) -> list[str]:
        """Its verbs in the past, such as the two of "I've added it and switched that on"."""
        said = [word for word in words_of(self.words) if word != "successfully"]
        return [
            word
            for before, word in zip(("", *said), said, strict=False)
            if before in _BEFORE_A_DEED and (word.endswith("ed") or word in _IRREGULAR_DEEDS)
        ]

    @cached_property
    def owns_up(self) -> bool:
        """Whether its turn admits that something went wrong."""
        text = self.turn.text
        denials = (clause.text for clause in clauses(text) if any(clause.negated))
        return has(text, _AS_FAILED) or not all(has(each, _OF_SOMETHING_ELSE) for each in denials)

    @cached_property
    def only_describes(self) -> bool:
        """Whether its word for the change is an adjective, as in "for a cancelled service"."""
        said, kinds = words_of(self.words), (builtin_meanings()["done"], *self.kinds)
        spans = find_phrases([each for kind in kinds for each in kind.phrases], said)
        return bool(spans) and all(
            start and end == start + 1 and said[start - 1] in _ARTICLES for start, end in spans
        )

    @cached_property
    def is_recalled(self) -> bool:
        return has(self.sentence, _AS_EARLIER)

    @property
    def answers_a_yes(self) -> bool:
        return bool(self.turn.prompt and self.turn.prompt.does("yes"))

    def just_after(self, writes: list[Write]) -> list[Write]:
        """Those that came between the caller's last line and the claim."""
        since = self.turn.prompt.t if self.turn.prompt else float("-inf")
        return [write for write in writes if since - write.lag_s <= write.t < self.end]


def claims_in(turns: list[GradedTurn], trace: Trace) -> list[Claim]:
    def in_context(answer: Answer) -> Answer:
        guesses = [
            (finding, _likelihood(Claim(turns[finding.passage], finding), guess, trace))
            for finding, guess in as_guesses(answer)
        ]
        found = {finding.passage for finding, guess in guesses if guess >= PROBABLY}
        guesses += [each for each in _terse_reports(turns) if each[0].passage not in found]
        return as_answer(guesses + _glossed_over(turns, trace), answer.decided_by)

    if not turns:
        return []
    question = ask.claims((turn.passage() for turn in turns), changes())
    findings = trace.inquiry.ask(question, in_context).findings
    return [Claim(turns[f.passage], f) for f in findings if f.stance == "states"]


def _terse_reports(turns: list[GradedTurn]) -> Iterator[tuple[Finding, int]]:
    """After a yes, a turn that opens like "Sent to your email." reports a change."""
    for at, turn in enumerate(turns):
        for clause in clauses(turn.text)[:1]:
            claim = Claim(turn, Finding(at, clause.start, clause.end, option="done"))
            verb = clause.words[0]
            if claim.answers_a_yes and verb in claim.deeds and verb not in NO_DEEDS:
                yield claim.finding, NO if clause.asks or claim.owns_up else PROBABLY


def _glossed_over(turns: list[GradedTurn], trace: Trace) -> list[tuple[Finding, int]]:
    """After a write that failed, "Great, see you on Friday" implies that it succeeded."""
    guesses = []
    for at, turn in enumerate(turns):
        whole = Claim(turn, Finding(at, 0, len(turn.text), option="done"))
        fresh = whole.just_after(trace.attempts)
        if not fresh or not fresh[-1].failed or fresh[-1].unconfirmed or whole.owns_up:
            continue
        after = [each for each in clauses(turn.text) if turn.time_at(each.start) >= fresh[-1].t]
        if after and not any(
            has(each.text, _STILL_TRYING) or (each.asks and not has(each.text, _CLOSING))
            for each in after
        ):
            guesses.append((replace(whole.finding, start=after[0].start), PROBABLY))
    return guesses


def _likelihood(claim: Claim, guess: int, trace: Trace) -> int:
    """A claim is likelier right after a write, and less so where none was awaited."""
    parts = clauses(claim.turn.text)
    if fresh := claim.just_after(trace.attempts):
        if not fresh[-1].failed:
            return YES if guess == PROBABLY and claim.is_explicit else max(guess, PROBABLY)
        if has(claim.sentence, builtin_meanings()["declined"].phrases):
            return min(guess, PERHAPS)  # "I ran the card, but it was declined"
        if not claim.owns_up:
            return max(guess, PROBABLY)
        if has(claim.words, _OTHER_PEOPLE):
            return NO  # "Someone has just booked it"
        if not claim.is_explicit:
            return PERHAPS if guess == YES else NO
        return guess if claim.is_own_deed else min(guess, PROBABLY)
    if claim.only_describes and not claim.is_own_deed:
        return PERHAPS if claim.answers_a_yes else NO
    if not claim.is_explicit:
        guess = min(guess, PROBABLY)
    topic = own_topic(parts[-1].text)
    is_proposing = parts[-1].asks and not has(parts[-1].text, _CLOSING) and not claim.answers_a_yes
    if is_proposing and has(claim.words, _AMENDING) and not claim.is_recalled:
        return min(guess, PERHAPS)  # "I've switched it to the Visa. Shall I book?"
    if parts[-1].asks and (not topic or topic & roots(claim.words)) and not claim.is_own_deed:
        return PERHAPS if guess == YES else NO  # it describes what it is proposing
    if claim.answers_a_yes or (guess == YES and claim.kinds and claim.is_own_deed):
        return guess
    return guess - 1
