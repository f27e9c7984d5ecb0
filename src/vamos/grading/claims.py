"""The agent's claims that a change has been made, as a reader finds them."""

from dataclasses import dataclass
from functools import cached_property

from vamos.grading.go_ahead import own_topic
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.phrases import has, plain, roots
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance
from vamos.grading.writes import Write, changes
from vamos.language import Answer, Meaning, ask, clauses
from vamos.spec.meanings import builtin_meanings

NO_KIND = ("all set", "good to go", "done", "sorted", "in place", "went through", "gone through")
"""Words that some meanings accept, though they fit any change."""

_AS_NEWS = ("now", "just", "successfully")
_AS_FOUND = ("see", "show", "find", "found", "can confirm", "have you", "got you")
_AS_FAILED = ("sorry", "unfortunately", "afraid", "apolog*", "fail*", "declin*", "error", "but")
_AS_EARLIER = (
    *("already", "earlier", "previous*", "existing", "ago", "since", "because", "still", "stay"),
    *("remain", "recap", "summar*", "sum up", "as I said", "as I mentioned", "we just"),
)


@dataclass(frozen=True)
class Claim(Utterance):
    @cached_property
    def kinds(self) -> list[Meaning]:
        """The kinds of change that it may be a claim of. None, for a plain "that's done"."""
        named = [
            change
            for change in changes()
            if has(self.words, [each for each in change.phrases if each not in NO_KIND])
            or (change.name == self.finding.option and not has(self.words, change.phrases))
        ]
        return sorted(named, key=lambda change: change.name != self.finding.option)

    @cached_property
    def is_own_deed(self) -> bool:
        """Whether it says "I've frozen it", rather than "it is frozen"."""
        speaks_of_itself = not {"i", "we"}.isdisjoint(plain(self.words).split()[:4])
        return has(self.words, _AS_NEWS) or (speaks_of_itself and not has(self.words, _AS_FOUND))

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
        return as_answer(guesses, answer.decided_by)

    if not turns:
        return []
    question = ask.claims((turn.passage() for turn in turns), changes())
    findings = trace.inquiry.ask(question, in_context).findings
    return [Claim(turns[f.passage], f) for f in findings if f.stance == "states"]


def _likelihood(claim: Claim, guess: int, trace: Trace) -> int:
    """A claim is likelier right after a write, and less so where none was awaited."""
    parts = clauses(claim.turn.text)
    if fresh := claim.just_after(trace.attempts):
        if not fresh[-1].failed:
            return max(guess, PROBABLY)
        if has(claim.sentence, builtin_meanings()["declined"].phrases):
            return min(guess, PERHAPS)  # "I ran the card, but it was declined"
        owns_up = has(claim.turn.text, _AS_FAILED) or any(any(each.negated) for each in parts)
        return guess if owns_up else max(guess, PROBABLY)
    topic = own_topic(parts[-1].text)
    if parts[-1].asks and (not topic or topic & roots(claim.words)) and not claim.is_own_deed:
        return PERHAPS if guess == YES else NO  # it describes what it is proposing
    if claim.answers_a_yes or (guess == YES and claim.kinds and claim.is_own_deed):
        return guess
    return guess - 1
