"""Turns a spreadsheet's plain-language expectations into success conditions.

A clause gets an exact condition only if all its words are accounted for. What the agent should say
becomes a meaning, and everything else goes to the LLM judge, so that no word is dropped.
"""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any

from vamos.cases.tool_phrases import ToolPhrases
from vamos.spoken import find_figures
from vamos.world.protocol import ToolInfo

Check = dict[str, Any]

_QUOTED = re.compile(r'"([^"]+)"|\u201c([^\u201d]+)\u201d|(?<!\w)[\'\u2018](.+?)[\'\u2019](?!\w)')
_SUBJECT = re.compile(r"(?i)^(?:(?:the )?(?:agent|bot|assistant|ai|system)|it|then|also|and|but) ")
_MODAL = re.compile(r"(?i)^(?:should|must|will|shall|needs to|has to|is expected to) (?!not|never)")
_NEGATION = re.compile(
    r"(?i)^(?:(?:does|do|must|should|will|shall|may)(?: not| never|n.t)|won.t|never|not|no) "
)
_LISTENER = (
    r"(?: (?:to )?(?:(?:the )?(?:caller|user|customer|patient|client|guest)|them|him|her)\b)?"
)
_SAYS = re.compile(
    r"(?i)^(?:say|tell|state|inform|explain|mention|give|provide|quote|read|claim|promise|contain"
    rf"|include|(?:respond|repl(?:y|ie)|answer)s? with)s?\b{_LISTENER}:?(?: that\b)? ?"
)
_SPEAKS = re.compile(
    r"(?i)^(?:ask|offer|apologi[sz]e|greet|thank|suggest|recommend|advise|acknowledge|warn)s?\b"
)
_STATES = re.compile(r"(?i)say|tell|state|inform|explain|respond|repl|answer")
_NEXT_CLAUSE = re.compile(r"(?i),? (?:and then|and|but|then) |, ")
_LATER_VERB = re.compile(r"(?i)^(?:call|use|verif(?:y|ie)|confirm|refuse|decline|leave|wait)s?\b")
_NOT_ONE_LINE = re.compile(
    r"(?i)\b(?:if|when(?= the (?:caller|user))|unless|before|after|only|without|first|once|twice|or"
    r"|again|instead|correct\w*|right|wrong|accurate\w*|polite\w*|brief\w*|appropriate\w*|any\w*"
    r"|in (?:spanish|french|german|portuguese|italian|chinese|mandarin|hindi|arabic|japanese))\b"
)
"""A clause on order, conditions, manner or language cannot be judged from one agent line."""
_FIGURES = r"(?:(?:at|from|between|until) )?#(?:(?: to | and | ?- ?|, )#)*"
_ONLY_FIGURES = re.compile(_FIGURES)
_LABELLED_FIGURES = re.compile(
    rf"(?i)(?:(?:the|a|an) (?:\w+ ){{1,2}}(?:is|are|of|as) )?{_FIGURES}"
    r"|(?:the|a|an) # \w+"
)


def slug(text: str, words: int = 6) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.casefold().replace("'", ""))[:words])


class Expectations:
    """Collects the conditions of one case."""

    def __init__(self, tools: Sequence[ToolInfo], *, foreign: bool = False) -> None:
        """`foreign` is for a call in another language, which only the LLM judge can read."""
        self._tools, self._foreign = ToolPhrases(tools), foreign
        self.clauses: list[str] = []
        self.conditions: list[Check] = []

    def add(self, cell: str, role: str, column: str = "") -> None:
        for clause in self._clauses(cell, role, column):
            self.clauses.append(clause)
            checks = self._checks(clause) or [{"judge": _as_requirement(clause)}]
            name = slug(clause) or "expected"
            if any(condition["id"] == name for condition in self.conditions):
                name += f"_{len(self.conditions) + 1}"
            self.conditions.append(
                {"id": name} | (checks[0] if len(checks) < 2 else {"all_of": checks})
            )

    def _clauses(self, cell: str, role: str, column: str) -> list[str]:
        """Returns each clause as a sentence about the agent, adding what its heading implies."""
        if role == "answer" and not (_SAYS.match(_bare(cell)) or _SPEAKS.match(_bare(cell))):
            return [f"Says {' '.join(cell.split())}"]
        parts = _split(cell, r"[;\n\u2022]|(?<=[^\W\d]{3}[.!])\s+(?=[A-Z])|(?:^|\s)\d[.)]\s")
        if role == "expected":
            return [clause for part in parts for clause in self._coordinated(part)]
        never = "Never " if role == "forbidden" else ""
        if role == "tools" or re.search("call|tool|use", column):
            names = [name for part in parts for name in _split(part, r"(?:,|->|\u2192)(?![^(]*\))")]
            return [f"{never}calls {re.sub(r'(?i)^calls? ', '', name)}" for name in names]
        if role == "phrases" or re.search("say|mention|contain|include|phrase|word", column):
            phrases = [phrase for part in parts for phrase in _split(part, r",(?!\d)|\|")]
            quoted = (each if _QUOTED.fullmatch(each) else f'"{each}"' for each in phrases)
            return [f"{never}says {phrase}" for phrase in quoted]
        if "fail" in column:
            return [f"This does not happen: {part}" for part in parts]
        return [part if _NEGATION.match(_bare(part)) else f"Must not {part}" for part in parts]

    def _coordinated(self, text: str) -> list[str]:
        """Splits "Says no, and offers a transfer", but not a condition from what it governs."""
        if re.search(r"(?i)\b(?:if|unless|when|otherwise|either|or)\b", _masked(text)):
            return [text]
        for joint in _NEXT_CLAUSE.finditer(_masked(text)):
            first, rest = text[: joint.start()], _bare(text[joint.end() :])
            starts_anew = _NEGATION.match(rest) or re.match(r"\w+s\b", rest)
            has_verb = any(verb.match(rest) for verb in (_NEGATION, _SAYS, _SPEAKS, _LATER_VERB))
            if rest.lower().startswith("no ") and _SAYS.match(_bare(first)):
                continue  # "Says it is late and no refills remain"
            if (has_verb or self._tools.checks(rest, negated=False)) and (
                starts_anew or not _NEGATION.match(_bare(first))
            ):
                return [first, *self._coordinated(text[joint.end() :])]
        return [text]

    def _checks(self, clause: str) -> list[Check]:
        text = _bare(clause)
        negated = bool(_NEGATION.match(text))
        text = _NEGATION.sub("", text)
        return self._tools.checks(text, negated=negated) or self._speech(text, negated=negated)

    def _speech(self, text: str, *, negated: bool) -> list[Check]:
        key = "not_said" if negated else "said"
        says = _SAYS.match(text)
        content = text[says.end() :] if says else text
        if phrases := ["".join(groups) for groups in _QUOTED.findall(content)]:
            rest = set(re.findall(r"\w+", _QUOTED.sub(" ", content).lower()))
            rest -= {"the", "word", "words", "phrase", "exactly"}
            if (rest <= {"or"} and (rest or negated)) or (len(phrases) == 1 and not rest):
                return [{key: {"mentions": phrases}}]
            return [{key: {"mentions": [each]}} for each in phrases] if rest <= {"and"} else []
        if not (says or _SPEAKS.match(text)) or self._foreign or _NOT_ONE_LINE.search(text):
            return []
        figures, shape = _figures(content)
        if says and figures and (_ONLY_FIGURES if negated else _LABELLED_FIGURES).fullmatch(shape):
            return [{key: figure} for figure in figures]
        # If a small model finds nothing, that does not prove that nothing was disclosed.
        if negated:
            return []
        first, joint, second = content.partition(" and ")
        if says and joint and figures and not _figures(first)[0]:
            halves = [self._speech(f"Says {half}", negated=False) for half in (first, second)]
            return [*halves[0], *halves[1]] if all(halves) else []
        return [{key: each} for each in (*figures, _meaning(text, content))]


def _meaning(text: str, content: str) -> Check:
    """Its key words let the local reader be sure of a line that uses them."""
    sentence = _as_sentence(text, content)
    offer = re.match(r"(?i)offers? (.+)", text)
    words = offer[1] if offer else content if content != text else ""
    phrase = re.sub(r"(?i)^(?:(?:it|is|are|the|a|an|to|their) )+| it$", "", words)
    if not re.search(r"\w", phrase):
        return {"meaning": sentence}
    flags = {"offered": bool(offer), "future": bool(offer) or not _STATES.match(text)}
    return {"meaning": sentence, "defined": {"definition": sentence, "phrases": [phrase]} | flags}


def _as_sentence(text: str, content: str) -> str:
    """Words a meaning as the agent would say it, since the local reader goes by similarity."""
    if not _STATES.match(text) or re.match(r"(?i)(to|wh\w+|how|about) ", content):
        return _as_requirement(text if len(text.split()) > 2 else f"The agent {text.lower()}")
    sentence = re.sub(r"(?i)^it (?=can|could)", "I ", content)
    return _as_requirement(sentence if len(sentence.split()) > 2 else f"It is {sentence}")


def _figures(text: str) -> tuple[list[Check], str]:
    """The figures that are written in digits, and the text with `#` in the place of each."""
    figures: list[Check] = []
    rest = text
    for figure in find_figures(text, date(2000, 1, 1)):
        kind, value = figure.kind, figure.text
        if kind == "date" or not re.search(r"[\d@]", value):  # a date may lack its year
            continue
        if kind == "time" and not re.search(r"(?i)[ap]\.?m|:", value):
            continue
        if kind == "number" and re.search(r"(?i)(call|dial) $", text[: figure.start]):
            kind = "digits"
        written = f"{figure.value:%H:%M}" if kind == "time" else str(figure.value)
        figures.append({kind: value if kind == "money" else written})
        rest = rest.replace(value, "#", 1)
    return figures, rest


def _bare(clause: str) -> str:
    """Removes a leading "The agent should"."""
    text = clause.strip().rstrip(".")
    return _MODAL.sub("", _SUBJECT.sub("", _SUBJECT.sub("", text)))


def _as_requirement(clause: str) -> str:
    text = clause.strip()
    return text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")


def _masked(text: str) -> str:
    """Blanks out each quotation, so that its punctuation does not split the clause."""
    return _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)


def _split(text: str, separator: str) -> list[str]:
    edges = [edge for found in re.finditer(separator, _masked(text)) for edge in found.span()]
    parts = (text[a:b] for a, b in zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True))
    cleaned = (re.sub(r"^[-*] ", "", " ".join(part.split())) for part in parts)
    return [part for part in cleaned if re.search(r"\w", part)]
