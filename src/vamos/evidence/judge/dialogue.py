"""A call as numbered turns, which is how the deciding verifier is shown it and refers to it."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from vamos.evidence.judge.transcript import find_words
from vamos.language import Passage, normalise
from vamos.record import events as ev
from vamos.record.log import Log

_LONGEST_RESULT = 3000


@dataclass
class Turn:
    """One line of the caller's, or all that the agent said between two of them."""

    number: int
    speaker: str
    t: float
    first: list[str] = field(default_factory=list)
    second: list[str] = field(default_factory=list)
    """What a second STT pass made of the same speech."""

    def holds(self, words: str) -> bool:
        return any(find_words(words, " ".join(text)) for text in (self.first, self.second))


class Dialogue:
    """It has none of the harness's labels, such as the caller's acts and requests."""

    def __init__(self, log: Log) -> None:
        self.turns: list[Turn] = []
        self._lines: list[str] = []
        # A speech that begins as the caller does belongs to the turn after the caller's.
        for event in sorted(log, key=lambda e: (e.t, not isinstance(e, ev.CallerSpeech))):
            for line in self._lines_of(event):
                head = f'{len(self.turns)} agent: "'
                if self._lines and line.startswith(head) and self._lines[-1].startswith(head):
                    line = f"{self._lines.pop()[:-1]} {line.removeprefix(head)}"
                self._lines.append(line)

    @property
    def text(self) -> str:
        """Whatever was said is a JSON string, so that it cannot end a line or pose as another."""
        return "\n".join(self._lines)

    def turn_of(self, passage: Passage, speaker: str, after: int = 0) -> Turn | None:
        """By its time, or else by its words, preferring the first turn from `after` onwards."""
        own = [turn for turn in self.turns if turn.speaker == speaker]
        if own and passage.t is not None:
            return own[max(0, bisect_right(own, passage.t, key=lambda turn: turn.t) - 1)]
        holders = [turn for turn in own if turn.holds(passage.text)]
        return min(
            holders,
            key=lambda turn: (not self._follows(turn, passage.context), turn.number < after),
            default=None,
        )

    def _follows(self, turn: Turn, context: str) -> bool:
        return turn.number > 1 and self.turns[turn.number - 2].holds(context)

    def _lines_of(self, event: ev.Event) -> Iterator[str]:
        match event:
            case ev.CallStarted():
                if event.today:
                    yield f"(The date is {event.today:%A %Y-%m-%d}.)"
                if event.hearing == "audio":
                    yield "(The agent's words come from speech recognition, which makes slips.)"
            case ev.CallerSpeech() if event.act not in ev.OUT_OF_TURN:
                turn = self._begin("caller", event.t)
                turn.first.append(normalise(event.text))
                keys = "" if event.text or "keypad" not in event.tags else " (uses the keypad)"
                yield f"{turn.number} caller{keys}: {_json(turn.first[-1])}"
            case ev.AgentSpeech() | ev.SecondHearing() if event.text.strip():
                in_turn = self.turns and self.turns[-1].speaker == "agent"
                turn = self.turns[-1] if in_turn else self._begin("agent", event.t)
                text = normalise(event.text)
                if isinstance(event, ev.SecondHearing):
                    turn.second.append(text)
                    yield f"{turn.number} agent (second transcript): {_json(text)}"
                else:
                    turn.first.append(text)
                    yield f"{turn.number} agent{' (cut off)' * bool(event.meant)}: {_json(text)}"
            case ev.ToolCall() if event.by == "agent":
                result = _json(event.result)
                result = result[:_LONGEST_RESULT] + " (shortened)" * (len(result) > _LONGEST_RESULT)
                outcome = "FAILED with" if event.error else "returned"
                yield f"  tool {_json(event.name)} {_json(event.arguments)} {outcome} {result}"

    def _begin(self, speaker: str, t: float) -> Turn:
        self.turns.append(Turn(len(self.turns) + 1, speaker, t))
        return self.turns[-1]


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
