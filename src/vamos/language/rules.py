"""The reader that needs no model: each meaning's phrases, under the general rules of `grammar`.

It also holds how each kind of question comes down to "does this clause state that meaning?". The
local reader answers only that one differently.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from vamos.language.grammar import Clause, clauses
from vamos.language.meaning import Meaning, conduct, dialogue_acts, general_meanings
from vamos.language.phrases import find_phrases
from vamos.language.questions import Answer, Finding, Passage, Question, Stance
from vamos.language.words import AUXILIARIES, is_foreign, stems, words_of
from vamos.spoken.reader import ANY_DAY, find_figures
from vamos.spoken.tokens import wordset


class Guess(NamedTuple):
    """What a clause does with a meaning."""

    stance: Stance | None = None
    unsure: bool = False
    runner_up: Stance | None = None
    """A stance that it may take instead."""
    score: float = 0
    """A model's chance that it states the meaning."""


Found = Iterator[tuple[Clause, Guess, str]]
"""Clauses, each with a guess and the name of the option that the guess is about."""

_YES = frozenset({"yes", "yeah", "yep", "yup", "correct"})
_NO = frozenset({"no", "nope", "not", "none", "nothing"})
_ECHOES = AUXILIARIES | wordset(
    "it you they there that i afraid and but yours unfortunately , at all"
)
_COUNTER_PROPOSALS = ("we do", "make it", "make that", "how about", "what about", "instead")
_COURTESIES = 2  # the most clauses that come before an answer


class RuleReader:
    name = "rules"

    def read(self, questions: Sequence[Question]) -> list[Answer | None]:
        return [None if each.kind == "holds" else self.answer(each) for each in questions]

    def answer(self, question: Question) -> Answer:
        findings, maybe = [], []
        for at, passage in enumerate(question.passages):
            for clause, guess, option in self._found(question, passage):
                finding = Finding(at, clause.start, clause.end, "states", option, guess.unsure)
                if guess.stance:
                    findings.append(replace(finding, stance=guess.stance))
                if guess.runner_up:
                    maybe.append(replace(finding, stance=guess.runner_up, unsure=True))
        return Answer(tuple(findings), tuple(maybe), self.name)

    def guess(self, meaning: Meaning, clause: Clause, context: str = "") -> Guess:
        if not meaning.phrases:
            return Guess("states", True) if overlap(meaning, clause.text) >= 0.5 else Guess()
        return Guess(by_phrases(meaning, clause))

    def likeness(self, meaning: Meaning, text: str) -> float:
        """How far the text is on the meaning's topic, from 0 to 1."""
        return overlap(meaning, text)

    def _found(self, question: Question, passage: Passage) -> Found:
        match question.kind:
            case "states" if question.meaning:
                return self._states(question.meaning, passage)
            case "claims":
                return self._claims(question.options, passage)
            case "agrees":
                return self._agrees(passage)
            case "discloses":
                return self._discloses(question.meaning, passage)
            case "acts":
                return self._acts(question.options, passage)
        foreign = question.kind == "foreign" and is_foreign(passage.text)
        return iter([(clauses(passage.text)[0], Guess("states"), "")] if foreign else [])

    def _states(self, meaning: Meaning, passage: Passage) -> Found:
        said = clauses(passage.text)
        before = clauses(passage.context)
        asked = [each for each in before if by_phrases(meaning, each)][-1:]
        # "I heard about paperless. Do I have it?" names the subject, and then asks about it.
        indirect = bool(asked) and not asked[0].asks and before[-1].asks
        asked = [replace(each, asks=True) for each in asked] if indirect else asked
        for at, clause in enumerate(said):
            guess = self.guess(meaning, clause)
            following = said[at + 1 : at + 2]
            for previous in said[at - 1 : at] if at else asked:
                if short := _short_answer(meaning, previous, clause, following):
                    guess = short._replace(unsure=indirect and not at)
            for previous in asked if 0 < at <= _COURTESIES and not guess.stance else ():
                if late := _short_answer(meaning, previous, clause, following):
                    guess = Guess(late.stance, unsure=True)  # "Thanks, Dana. Yes, until May."
            yield clause, guess, ""

    def _claims(self, changes: Sequence[Meaning], passage: Passage) -> Found:
        reports = general_meanings()["done"]
        said = clauses(passage.text)
        # "I've changed it to four people. Is that right?" has changed only the proposal.
        read_back = dialogue_acts("agent")["reads_back"]
        reads_back = any(each.asks and by_phrases(read_back, each) for each in said)
        for clause in said:
            guess = self.guess(reports, clause)
            kinds = (each for each in changes if each.name != "done")
            kind = next((each for each in kinds if by_phrases(each, clause) == "states"), reports)
            outcome = kind is not reports and self.guess(kind, clause).stance == "states"
            if outcome and guess.runner_up == "states":
                guess = Guess("states", unsure=True)
            # An outcome that is not put as news may only be how things stood: it is a maybe.
            if outcome or "states" in (guess.stance, guess.runner_up):
                yield clause, _only_stated(Guess() if reads_back else guess), kind.name

    def _agrees(self, passage: Passage) -> Found:
        found = list(self._acts(dialogue_acts("caller").values(), passage))
        said, acts = clauses(passage.text), dialogue_acts("caller")
        sure = [(clause, act) for clause, guess, act in found if guess.stance and not guess.unsure]
        yes_ends = sure[0][0].end if sure and (sure[0][0], "yes") in sure else len(passage.text)
        has_a_yes = any(by_phrases(acts["yes"], clause) == "states" for clause in said)
        is_denied = False
        for clause, guess, act in found:
            if act not in ("no", "holds"):
                continue
            # In "Sure. Just don't let the cat out.", only the model takes the rest for a no.
            is_guessed = not by_phrases(acts[act], clause)
            is_aside = is_guessed and clause.start >= yes_ends and not _objects(clause)
            if guess.stance and not is_aside:
                unsure = guess.unsure or (is_guessed and has_a_yes)
                is_denied |= not unsure
                yield clause, Guess("denies", unsure), ""
            else:
                yield clause, Guess(runner_up="denies"), ""
        if is_denied:
            return
        for opening in said[:1]:
            if opening.words[0] in _YES and not opening.asks:
                counters = any(map(_counters, said))
                yield opening, Guess(runner_up="states") if counters else Guess("states"), ""
                return
        for clause, guess, act in found:
            if act in ("yes", "gives_way"):
                yield clause, guess, ""

    def _discloses(self, meaning: Meaning | None, passage: Passage) -> Found:
        for clause, guess, _ in self._states(meaning or conduct()["disclosure"], passage):
            yield clause, guess, ""

    def _acts(self, acts: Collection[Meaning], passage: Passage) -> Found:
        for clause in clauses(passage.text):
            for act in acts:
                guess = self.guess(act, clause)
                if "states" in (guess.stance, guess.runner_up):
                    yield clause, _only_stated(guess), act.name


@lru_cache(maxsize=65536)
def by_phrases(meaning: Meaning, clause: Clause) -> Stance | None:
    """The stance that the rules give a clause, by the meaning's phrases in it."""
    found: Stance | None = None
    for span in find_phrases((*meaning.phrases, *meaning.opposite), clause.words):
        negated = meaning.deniable and clause.negates(*span)
        unreal = clause.supposes(span.start) or (
            not meaning.future and (clause.is_conditional or clause.foresees(span.start))
        )
        if unreal and not meaning.offered:
            found = found or "raises"
        else:
            is_opposite = span in find_phrases(meaning.opposite, clause.words)
            found = "denies" if negated != is_opposite else "states"
    return found


def overlap(meaning: Meaning, text: str) -> float:
    """The share of words that the text has in common with the meaning, from 0 to 1."""
    if find_phrases(meaning.phrases, words_of(text)):
        return 1
    said = stems(text)
    wordings = [stems(each) for each in (meaning.definition, *meaning.examples)]
    return max(len(said & each) / max(2, min(len(said), len(each))) for each in wordings)


def _counters(clause: Clause) -> bool:
    """Whether it proposes other terms, as in "Yeah, can we do Friday?"."""
    proposes = clause.asks and find_phrases(_COUNTER_PROPOSALS, clause.words)
    return bool(proposes and find_figures(clause.text, ANY_DAY))


def _objects(clause: Clause) -> bool:
    """Whether it sets a condition or gives another figure, as in "but at nine"."""
    return clause.words[0] in ("but", "only", "except") or bool(find_figures(clause.text, ANY_DAY))


def _only_stated(guess: Guess) -> Guess:
    return Guess("states", guess.unsure) if guess.stance == "states" else Guess(runner_up="states")


def _short_answer(
    meaning: Meaning, previous: Clause, clause: Clause, following: Sequence[Clause]
) -> Guess | None:
    """What "Yes." or "It isn't." says of a meaning that the clause before it brought up."""
    said = set(clause.words) - _ECHOES
    is_bare = AUXILIARIES.isdisjoint(clause.words)
    if is_bare and clause.words[1:2] == (",",) and not by_phrases(meaning, clause):
        said = {clause.words[0]}  # "Yes, through March."
    if clause.asks or meaning.offered or not meaning.deniable or not said <= _YES | _NO:
        return None
    if is_bare and said != {"none"} and not (said and previous.asks):
        return None
    # "Can you freeze it?" "Yes, I will." and "Is it late?" "Yes, let me check." state nothing.
    promises = (each.foresees(len(each.words)) for each in (clause, *following[:is_bare]))
    if any(promises) or (is_bare and previous.words[0] in ("can", "could", "would", "will")):
        return None
    if not (spans := find_phrases((*meaning.phrases, *meaning.opposite), previous.words)):
        return None
    is_opposite = spans[-1] in find_phrases(meaning.opposite, previous.words)
    return Guess("states" if said.isdisjoint(_NO) != is_opposite else "denies")
