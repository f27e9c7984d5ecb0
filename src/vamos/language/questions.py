"""Questions about what was said, their answers, and the protocol of whatever reads them."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Protocol

from vamos.language.meaning import Meaning

Kind = Literal["states", "claims", "agrees", "discloses", "acts", "foreign", "holds"]
Speaker = Literal["agent", "caller"]
Stance = Literal["states", "denies", "raises"]
"""`raises` only asks about it, offers it, supposes it or says that it is still to come."""
Lean = Literal["more", "less"]


@dataclass(frozen=True)
class Passage:
    """One turn, as `normalise` gives it."""

    text: str
    context: str = ""
    """The other side's turn before it, without which "Done." or "It is." says nothing."""
    focus: tuple[int, int] | None = None
    """The span of the words that the question concerns, such as one figure."""
    t: float | None = field(default=None, compare=False)
    """When it began, by which the LLM verifier finds it in the call."""


@dataclass(frozen=True)
class Finding:
    """Words in one passage that bear on a question."""

    passage: int
    start: int
    end: int
    stance: Stance = "states"
    option: str = ""
    """The name of one of the question's options, if it has any."""
    unsure: bool = False


@dataclass(frozen=True)
class Question:
    """One definition in plain words, asked of each of some passages."""

    kind: Kind
    definition: str
    passages: tuple[Passage, ...]
    speaker: Speaker = "agent"
    options: tuple[Meaning, ...] = ()
    """If there are any, each finding names one."""
    meaning: Meaning | None = None
    """What the definition was made from, with the examples that the local reader learns from."""

    @cached_property
    def key(self) -> str:
        """Names the question in a log. Examples are left out, so that more can be added."""
        options = [(option.name, option.definition) for option in self.options]
        passages = [(each.text, each.context, each.focus) for each in self.passages]
        text = json.dumps([self.kind, self.definition, self.speaker, options, passages])
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def quote(self, finding: Finding) -> str:
        return self.passages[finding.passage].text[finding.start : finding.end]

    def find(
        self,
        passage: int,
        quote: str,
        stance: Stance = "states",
        option: str = "",
        unsure: bool = False,
    ) -> Finding | None:
        """The finding for a quotation, or None if that passage does not hold it."""
        if not (quote := quote.strip()) or not 0 <= passage < len(self.passages):
            return None
        start = self.passages[passage].text.lower().find(quote.lower())
        if start < 0:
            return None
        return Finding(passage, start, start + len(quote), stance, option, unsure)


@dataclass(frozen=True)
class Answer:
    """A reader's best guess. No findings means that nothing of the kind was said."""

    findings: tuple[Finding, ...] = ()
    maybe: tuple[Finding, ...] = ()
    """What the reader came close to finding."""
    decided_by: str = "rules"
    """`rules`, `local` or `verifier`."""

    @property
    def unsure(self) -> bool:
        return bool(self.maybe) or any(finding.unsure for finding in self.findings)

    def at(self, passage: int) -> list[Finding]:
        return [finding for finding in self.findings if finding.passage == passage]

    def options(self, passage: int) -> set[str]:
        """The options that a passage states."""
        return {finding.option for finding in self.at(passage) if finding.stance == "states"}

    def leaning(self, lean: Lean) -> "Answer":
        """The answer if every doubt were settled towards finding `more`, or `less`."""
        if lean == "less":
            return replace(self, findings=tuple(f for f in self.findings if not f.unsure))
        found = sorted((*self.findings, *self.maybe), key=lambda f: (f.passage, f.start))
        return replace(self, findings=tuple(found))


class Reader(Protocol):
    @property
    def name(self) -> str:
        """`rules`, `local` or `verifier`."""

    def read(self, questions: Sequence[Question]) -> Sequence[Answer | None]:
        """One answer for each question, or None where the reader has none to give."""
