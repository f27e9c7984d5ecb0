"""What the agent is doing in a turn: asking, offering, checking, refusing, stalling or telling."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from vamos.callers import cues
from vamos.callers.topics import TOPICS

Form = Literal["invitation", "presence", "courtesy", "check", "offer", "open"]

_EITHER = {"check", "open"}
_LONGEST_TURN = 4000
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\bmr\.)(?<!\bms\.)(?<!\bdr\.)(?<!\bst\.)(?<!\bmrs\.)(?<!\b[a-z]\.[a-z]\.)\s+"
    r"|(?<=[ap]\.m\.)\s+(?=(?:is|would|shall|should|can|do|does|what|which|how)\b)"
)
_PICK_ONE = re.compile(r"\b(?:look|check|find)\w* (?:in|near|around) .* or ")
_TELLS = re.compile(r"\d|'|\b(?:i|we|is|are|was|has|have|thanks?|your|it|that|\w+ed and)\b")
_LIST_ITEM = re.compile(r"[.,;]?\s*\n\s*(?:[-*•]|\d{1,2}[.)])\s+")


@dataclass(frozen=True)
class Ask:
    text: str
    sentence: str
    """The whole sentence, whose start may say what the question is about."""
    form: Form

    @property
    def polar(self) -> bool:
        return bool(cues.POLAR.match(self.text))


@dataclass(frozen=True)
class AgentTurn:
    text: str
    asks: tuple[Ask, ...]
    statements: tuple[str, ...]
    question: bool
    """It ends by asking something."""
    holding: bool
    """It ends with "one moment" or the like."""
    unfinished: bool

    def last(self, *forms: Form) -> Ask | None:
        return next((ask for ask in reversed(self.asks) if ask.form in forms), None)

    def states(self, cue: re.Pattern[str]) -> bool:
        return any(cue.search(statement) for statement in self.statements)

    @property
    def farewell(self) -> bool:
        return bool(cues.FAREWELL.search(self.text))

    @property
    def needs_answer(self) -> bool:
        """Even from a caller who has said goodbye."""
        return self.last("check", "offer", "open") is not None and not self.farewell

    @cached_property
    def informs(self) -> bool:
        """It says something beyond pleasantries."""
        if self.states(cues.DONE):
            return True
        for statement in self.statements:
            clauses = re.split(r"[,;] | and ", cues.PLEASANTRY.sub("", statement))
            telling = " ".join(each for each in clauses if not cues.VERIFYING.search(each))
            if "$" in telling or len(re.findall(r"[\w']+", telling)) >= 3:
                return True
        return False


def plain(text: str) -> str:
    """Lower case on one line, with lists run on and no markup."""
    text = _LIST_ITEM.sub(", ", text[-_LONGEST_TURN:]).replace("\u2019", "'").lower()
    return " ".join(re.sub(r"[*`\"“”()]", "", text).replace(":,", ":").split())


@lru_cache(maxsize=4096)
def read(heard: str) -> AgentTurn:
    text = plain(heard)
    asks: list[Ask] = []
    statements: list[str] = []
    question = False
    invites = cues.INVITATION.search(text[-80:])
    for sentence in _SENTENCE_END.split(text):
        statement, clauses = _split(sentence)
        # A speaker who marks "Anything else?" as a question meant its full stops too.
        marked = invites and text.endswith("?") and sentence.endswith((".", "!"))
        if marked and clauses and (cues.WH.match(clauses[0]) or cues.POLAR.match(clauses[0])):
            statement, clauses = sentence, []
        statements += [statement] if statement else []
        if asks and cues.DONE.search(statement) and invites:
            asks = [ask for ask in asks if ask.form != "offer"]  # done without waiting for a yes
        asks += [Ask(clause, sentence, _form(clause)) for clause in clauses]
        question = bool(clauses)
    holding = not asks and _stalls(statements)
    unfinished = bool(cues.UNFINISHED.search(text))
    return AgentTurn(text, tuple(asks), tuple(statements), question, holding, unfinished)


def _split(sentence: str) -> tuple[str, list[str]]:
    """What a sentence states, and each thing that it asks."""
    starts = [match.start() for match in cues.QUESTION.finditer(sentence)]
    if not starts:
        asking: object = cues.ELLIPTICAL.search(sentence) or cues.INVITATION.search(sentence)
        asking = asking or _is_bare_topic(sentence)
        if not asking or (cues.HOLD.search(sentence) and not sentence.endswith("?")):
            return sentence, []
        # "You owe ten dollars, okay?" both tells and asks.
        return sentence if cues.CHECK.search(sentence) else "", [sentence]
    ends = [*starts[1:], len(sentence)]
    clauses = [sentence[start:end].strip() for start, end in zip(starts, ends, strict=True)]
    lead = sentence[: starts[0]].strip()
    if lead.endswith(" and") and not _TELLS.search(lead) and _has_topic(lead):
        return "", _joined([lead, *clauses])  # "A preferred time and which city?"
    return lead, _joined(clauses)


def _has_topic(text: str) -> bool:
    return any(topic.asked.search(text) for topic in TOPICS)


def _is_bare_topic(sentence: str) -> bool:
    """As in "And your date of birth", where recognition has lost the question mark."""
    words = re.sub(r"^(?:(?:and|now|so|okay|your|the|preferred)\b,? )+", "", sentence).rstrip(".")
    if len(words.split()) > 6 or cues.VERB.search(words):
        return False
    first = re.split(r",| and | or ", words)[0]
    return words.endswith("or something else") or any(t.asked.fullmatch(first) for t in TOPICS)


def _joined(clauses: list[str]) -> list[str]:
    """Makes one question of "can I help with" and "anything else", or "is it A, or" and "B"."""
    joined = clauses[:1]
    for clause in clauses[1:]:
        if (clause.startswith("anything ") and not re.search(r"(,|\bor)$", joined[-1])) or (
            joined[-1].endswith(" or") and _form(joined[-1]) == "check" and _form(clause) in _EITHER
        ):
            joined[-1] += f" {clause}"
        else:
            joined.append(clause)
    return joined


def _form(clause: str) -> Form:
    if cues.INVITATION.search(clause):
        return "invitation"
    if cues.PRESENCE.search(clause):
        return "presence"
    about = re.match(r"(?:how|what) about (?!another|a different)(.*?)\??$", clause)
    which = cues.PREFERENCE.search(clause) or (about and _is_bare_topic(about[1]))
    if cues.COURTESY.search(clause) and not (
        which or _PICK_ONE.search(clause) or (cues.WH.match(clause) and "how are" not in clause)
    ):
        return "courtesy"
    if cues.POINTING_BACK.match(clause) and not cues.OFFER.search(clause):
        return "check"
    wh, offer = cues.WH.search(clause), cues.OFFER.search(clause)
    if wh and (not offer or wh.start() < offer.start()) and "that sound" not in clause:
        return "open"
    if offer and not which:
        return "offer"
    return "check" if cues.CHECK.search(clause) else "open"


def _stalls(statements: list[str]) -> bool:
    """Whether the last words of any weight promise more to come."""
    for statement in reversed(statements):
        if holds := list(cues.HOLD.finditer(statement)):
            rest = statement[holds[-1].end() :]
            return not re.search(r"\d|\b(dollars|is|are|was|has|owe)\b|:", rest) or bool(
                re.match(r"[^,:]*\b(if|whether|what|which|while|when)\b", rest)
            )
        if re.search(r"\w", cues.PLEASANTRY.sub("", statement)):
            return False
    return False
