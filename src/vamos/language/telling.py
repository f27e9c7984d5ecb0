"""What each clause of an agent's statement does, and whether it says anything of weight."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from vamos.language import cues
from vamos.language.agent_acts import OUTCOMES, TELLING, AgentAct, clause_of, guessed, ruled
from vamos.language.grammar import Clause, clauses
from vamos.language.meaning import dialogue_acts
from vamos.language.phrases import find_phrases
from vamos.language.rules import RuleReader
from vamos.language.words import AUXILIARIES, MARKS, has_figure, located, words_of

_SAYS_LITTLE: frozenset[AgentAct] = frozenset({"informs", "intends", "pleasantry"})
"""Acts whose phrases are so common that the clause may well do something else too."""
_NO_DEEDS = ("confirmed", "received", "completed")  # often said of a verification


@dataclass(frozen=True)
class Told:
    """One clause of a statement."""

    text: str
    acts: frozenset[AgentAct]
    sure: bool
    informs: bool
    """It says something beyond pleasantries."""
    guess: AgentAct | None = None
    """The act that the model added to those of its phrases."""

    @property
    def is_ongoing(self) -> bool:
        """As in "pushing that through" or "it is being submitted"."""
        _, *rest = cues.split("ongoing", self.text)
        return self.guess == "working" or bool(rest and not cues.has("main_verb", rest[-1]))


@lru_cache(maxsize=16384)
def told_in(reader: RuleReader, statement: str) -> tuple[Told, ...]:
    return tuple(_told(reader, clause) for clause in clauses_of(statement))


@lru_cache(maxsize=16384)
def clauses_of(statement: str) -> tuple[Clause, ...]:
    """A clause such as "while I look" stays with the one before it."""
    starts = [each.start for each in clauses(statement) if each.words[0] != "while"]
    starts = sorted({0, *starts[1:], _heading(statement)})
    texts = (statement[start:end] for start, end in pairwise([*starts, len(statement)]))
    return tuple(clause_of(text.rstrip(",;: "), asks=False) for text in texts if text)


def _heading(statement: str) -> int:
    """The length of the opening of "Booked: Friday at 9" or "Done, you owe nothing", if any."""
    for mark, (start, end) in list(located(statement[:60]))[1:3]:
        if mark in MARKS:
            return end + 1 if statement[start] in ":-" or cues.has("deed_done", statement) else 0
    return 0


def _told(reader: RuleReader, clause: Clause) -> Told:
    acts = by_rule = ruled(clause, TELLING) or _terse_report(clause)
    if "asks_repeat" in acts and cues.has("restored", clause.text):
        acts = by_rule = acts - {"asks_repeat"}
    sure = True
    said, figure = words_of_weight(clause), has_figure(clause.text)
    if said and acts <= _SAYS_LITTLE:
        act, sure = guessed(reader, clause, TELLING)
        is_an_offer = act == "transfers" and "intends" in acts and "will" not in clause.words
        repeats_itself = act == "asks_repeat" and (figure or clause.words == ("again",))
        if act and not (is_an_offer or repeats_itself) and (sure or acts <= {"intends", "informs"}):
            acts |= {act}
    if "working" in acts and acts.isdisjoint(OUTCOMES):
        informs = _goes_on_to_answer(clause)
    elif acts - _SAYS_LITTLE:
        informs = not acts <= {"goodbye", "asks_repeat", "transfers", "intends", "pleasantry"}
    else:
        is_plain = said == sum(word not in MARKS for word in clause.words)
        chatter = "pleasantry" in acts and sure and "informs" not in acts
        informs = "$" in clause.text or ((said >= 3 or is_plain) and (figure or not chatter))
    return Told(clause.text, acts, sure, informs, next(iter(acts - by_rule), None))


def _terse_report(clause: Clause) -> frozenset[AgentAct]:
    """ "Dispute opened for $40" is read as if it had its "has been"."""
    for at, word in enumerate(clause.words[:2]):
        is_a_deed = word.endswith("ed") and word not in _NO_DEEDS and not any(clause.negated)
        if is_a_deed and AUXILIARIES.isdisjoint(clause.words):
            return ruled(clause_of(f"been {' '.join(clause.words[at:])}", asks=False), ("reports",))
    return frozenset()


def words_of_weight(clause: Clause) -> int:
    """How many words are neither fillers nor in a pleasantry, which runs to the next comma."""
    words = list(clause.words)
    if ruled(clause, ("pleasantry",)):
        for start, end in find_phrases(dialogue_acts("agent")["pleasantry"].phrases, words):
            first = next((at for at in range(start, 0, -1) if words[at - 1] in (",", "and")), 0)
            last = next((at for at in range(end, len(words)) if words[at] == ","), len(words))
            words[first:last] = [","] * (last - first)
    return sum(word not in MARKS for word in words_of(cues.without("filler", " ".join(words))))


def _goes_on_to_answer(clause: Clause) -> bool:
    """As in "let me check, your balance is $5", and not "let me check what is due"."""
    spans = find_phrases(dialogue_acts("agent")["working"].phrases, clause.words)
    rest = " ".join(clause.words[spans[-1].end :]) if spans else ""
    looks_for = cues.has("looked_for", rest.partition(",")[0].partition(":")[0])
    return (":" in rest or cues.has("finding", rest)) and not looks_for
