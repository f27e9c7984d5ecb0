"""How a rule gets its answers about language, and how doubt in them reaches its ruling."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from vamos.grading.ruling import Ruling
from vamos.language import Answer, Answers, Finding, Passage, Question, ask
from vamos.language.questions import Lean
from vamos.record.log import Log

_READERS = ("rules", "local", "verifier")
_LEANS: tuple[Lean, ...] = ("more", "less")
_MOST_DOUBTS = 6
"""That are tried one at a time, besides all together."""

YES, PROBABLY, PERHAPS, NO = range(3, -1, -1)
"""Code's guess at an answer that a verifier may overrule. The middle two are unsure."""


class Inquiry:
    def __init__(self, log: Log) -> None:
        self._answers = Answers(log)
        self._asked: dict[str, Answer] = {}
        self._leans: dict[str, Lean] = {}

    def ask(self, question: Question, refine: Callable[[Answer], Answer] | None = None) -> Answer:
        """`refine` adds what code knows of the call to an answer that is not the verifier's."""
        answer = self._answers.get(question, Answer() if question.kind == "holds" else None)
        if refine and answer.decided_by != "verifier":
            answer = refine(answer)
        self._asked[question.key] = answer
        lean = self._leans.get(question.key)
        return answer.leaning(lean) if lean else answer

    def holds(self, definition: str, guesses: Sequence[tuple[Passage, int]]) -> list[bool]:
        """Whether the definition is true of each passage's focus, by the verifier or by guess."""
        if not guesses:
            return []
        guessed = as_answer(
            (Finding(at, *(passage.focus or (0, 0))), guess)
            for at, (passage, guess) in enumerate(guesses)
        )
        answer = self.ask(ask.holds(definition, (each for each, _ in guesses)), lambda _: guessed)
        true = {finding.passage for finding in answer.findings if finding.stance == "states"}
        return [at in true for at in range(len(guesses))]

    def decide(self, rule: Callable[[], Ruling]) -> Ruling:
        """Applies a rule. It is unsure if the other reading of an unsure answer would flip it."""
        self._asked = {}
        ruling, asked = rule(), dict(self._asked)
        if not asked:
            return ruling
        doubts = [key for key, answer in asked.items() if answer.unsure]
        trials = [[key] for key in doubts[:_MOST_DOUBTS]] + [doubts] * (len(doubts) > 1)
        unsure = any(
            other.passed != ruling.passed
            for keys in trials
            for lean in _LEANS
            for other in self._rulings(rule, dict.fromkeys(keys, lean), doubts)
        )
        return ruling.read_by(_strongest(each.decided_by for each in asked.values()), unsure=unsure)

    def _rulings(
        self, rule: Callable[[], Ruling], leans: dict[str, Lean], doubts: list[str]
    ) -> Iterator[Ruling]:
        """Under one other reading, and under those of any further doubts that it brings up."""
        yield self._leaning(rule, leans)
        further = [key for key, each in self._asked.items() if each.unsure and key not in doubts]
        for lean in _LEANS if further else ():
            yield self._leaning(rule, leans | dict.fromkeys(further, lean))

    def _leaning(self, rule: Callable[[], Ruling], leans: dict[str, Lean]) -> Ruling:
        self._asked, self._leans = {}, leans
        try:
            return rule()
        finally:
            self._leans = {}


def as_answer(guesses: Iterable[tuple[Finding, int]], decided_by: str = "rules") -> Answer:
    marked = [
        (Finding(f.passage, f.start, f.end, f.stance, f.option, guess != YES), guess)
        for f, guess in sorted(guesses, key=lambda each: (each[0].passage, each[0].start))
    ]
    return Answer(
        tuple(finding for finding, guess in marked if guess >= PROBABLY),
        tuple(finding for finding, guess in marked if guess == PERHAPS),
        decided_by,
    )


def as_guesses(answer: Answer) -> list[tuple[Finding, int]]:
    found = [(finding, PROBABLY if finding.unsure else YES) for finding in answer.findings]
    return found + [(finding, PERHAPS) for finding in answer.maybe]


def resting_on(whole: Ruling, parts: Sequence[Ruling]) -> Ruling:
    """A ruling that needs each of these to be as it is."""
    reader = _strongest(part.decided_by for part in parts)
    return whole.read_by(reader, unsure=any(part.unsure for part in parts))


def _strongest(readers: Iterable[str]) -> str:
    return max(readers, key=lambda name: _READERS.index(name) if name in _READERS else -1)
