"""The agent's speech as whole turns, each with the caller's words that it answers."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from vamos.language import Passage, normalise
from vamos.record.events import AgentSpeech, CallerSpeech, SecondHearing
from vamos.spoken import Figure
from vamos.spoken.phonetic_email import with_at_restored

_RUNS_ON = re.compile(r"[.,:]\d|[.,?!]|@")


@dataclass(frozen=True)
class GradedTurn:
    """All that the agent said between two turns of the caller's, however it was delivered."""

    index: int
    """How many turns the caller had taken."""
    pieces: tuple[AgentSpeech, ...]
    prompt: CallerSpeech | None
    requests: tuple[str, ...]
    """The caller's requests in hand. One line can raise several."""
    by_ear: bool = False
    """Its words come from recognition."""
    raising: str = ""
    """The line that raised the request, if the caller has only answered questions since."""

    @property
    def request(self) -> str | None:
        return self.requests[-1] if self.requests else None

    def passage(self, focus: tuple[int, int] | None = None) -> Passage:
        """The turn as a reader is given it."""
        context = f"{self.raising} {self.prompt.text}" if self.prompt else ""
        return Passage(self.text, normalise(context), focus, self.t)

    def since(self, t: float) -> "GradedTurn":
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.end > t))

    def heard(self, figures: Sequence[Figure]) -> list[Figure]:
        """Figures of its text, marked with how they reached us."""
        return [replace(f, by_ear=True) if self.by_ear else f for f in figures]

    @cached_property
    def text(self) -> str:
        return "".join(self._words)

    @property
    def t(self) -> float:
        return self.pieces[0].t

    @property
    def was_cut(self) -> bool:
        return self.pieces[-1].meant is not None

    def time_at(self, offset: float) -> float:
        """About when the character at `offset` was spoken."""
        for piece, words in zip(self.pieces, self._words, strict=True):
            if offset < len(words):
                return round(piece.t + (piece.end - piece.t) * offset / len(words), 3)
            offset -= len(words)
        return self.pieces[-1].end

    @cached_property
    def _words(self) -> list[str]:
        """A gap in delivery can fall anywhere, even inside "$214.07"."""
        texts = [normalise(piece.text) for piece in self.pieces]
        if self.by_ear:
            texts = [with_at_restored(text) for text in texts]
        return [texts[0], *(text if _RUNS_ON.match(text) else f" {text}" for text in texts[1:])]


def turns_of(
    speech: Sequence[AgentSpeech], prompts: Sequence[CallerSpeech], by_ear: bool = False
) -> list[GradedTurn]:
    starts = [prompt.t for prompt in prompts]
    pieces: dict[int, list[AgentSpeech]] = {}
    for piece in speech:
        if normalise(piece.text):
            pieces.setdefault(bisect_right(starts, piece.t), []).append(piece)
    return [
        GradedTurn(
            index,
            tuple(own),
            prompts[index - 1] if index else None,
            in_hand(prompts[:index]),
            by_ear,
            _raising(prompts[:index]),
        )
        for index, own in pieces.items()
    ]


def _raising(prompts: Sequence[CallerSpeech]) -> str:
    last = next((each for each in reversed(prompts) if each.act != "answer"), None)
    is_open = last and last is not prompts[-1] and last.act == "request" and last.request
    return last.text if last and is_open else ""


def in_hand(prompts: Sequence[CallerSpeech]) -> tuple[str, ...]:
    """The requests that the caller is on after these utterances.

    Requests that were raised together stay open until a line raises one that is new.
    """
    together: list[str] = []
    latest: list[str] = []
    raised: set[str] = set()
    for prompt in prompts:
        if latest_named := prompt.requests:
            latest = latest_named
            if not raised.issuperset(latest):
                together = latest
            raised.update(latest)
    still_open = together if len(together) > 1 else []
    return tuple([each for each in still_open if each not in latest] + latest)


def heard_again(speech: Sequence[AgentSpeech], again: Sequence[SecondHearing]) -> list[AgentSpeech]:
    """The speech with each second transcript in place of the pieces that it covers."""
    kept = [
        piece
        for piece in speech
        if not any(other.t <= (piece.t + piece.end) / 2 <= other.end for other in again)
    ]
    new = [AgentSpeech(t=other.t, end=other.end, text=other.text) for other in again]
    return sorted(kept + new, key=lambda piece: piece.t)
