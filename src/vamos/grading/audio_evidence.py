"""What the logged audio checks mean for grading: corrected transcripts, and doubt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from vamos.grading.ruling import Ruling, quote
from vamos.record.events import AgentSpeech, AudioCheck
from vamos.record.log import Log
from vamos.spec.conditions import Check
from vamos.spoken import Kind, Value, parse_value, to_text
from vamos.spoken.reader import ANY_DAY, find_figures

_FAR_OFF = -20  # a margin that shows the stretch to be about something else


@dataclass(frozen=True)
class Expected:
    """A figure or a literal phrase that can be looked for in audio."""

    kind: Kind | Literal["phrase"]
    value: Value

    @property
    def text(self) -> str:
        return str(self.value) if self.kind == "phrase" else to_text(self.kind, self.value)

    def is_read_in(self, text: str) -> bool:
        if self.kind == "phrase":
            return self.text.casefold() == text.casefold()
        figures = find_figures(text, ANY_DAY)
        return any(replace(each, by_ear=True).matches(self.kind, self.value) for each in figures)


def expected_by(check: Check) -> list[Expected]:
    found = []
    for statement in check.statements():
        if figure := statement.figure:
            found.append(Expected(figure[0], parse_value(*figure)))
        found += _fixed((*statement.phrases, *statement.mentions))
    return found


def cues_of(check: Check) -> list[Expected]:
    """Words that a required statement may have been made with: its subject's and its meaning's."""
    phrases: list[str] = []
    for statement in check.statements() if check.requires_speech else ():
        phrases += statement.about
        if statement.meaning:
            phrases += (*statement.sense.phrases, *statement.sense.opposite)
    return _fixed(list(dict.fromkeys(phrases)))


def _fixed(phrases: Sequence[str]) -> list[Expected]:
    """Phrases with `*` or `...` are left out, since they are no fixed words."""
    return [Expected("phrase", each) for each in phrases if not re.search(r"\*|\.\.\.", each)]


def corrected(speech: Sequence[AgentSpeech], log: Log) -> list[AgentSpeech]:
    """The speech with the words that the audio was found to hold in place of those misheard."""
    pieces = list(speech)
    for check in log.of(AudioCheck):
        for at, piece in enumerate(pieces):
            if check.answer == "yes" and piece.t == check.t:
                misheard = rf"(?<!\w){re.escape(check.transcribed)}(?!\w)"
                # The colon keeps a misheard word before an address from being read as part of it.
                words = ": " * ("@" in check.expected) + check.expected
                text = words.join(re.split(misheard, piece.text, maxsplit=1))
                pieces[at] = piece.model_copy(update={"text": text.replace(" : ", ": ")})
    return pieces


def with_audio_evidence(ruling: Ruling, check: Check, log: Log) -> Ruling:
    """Says so if the ruling rests on an audio check, and is unsure if that check was."""
    if ruling.unchecked or not (checks := log.of(AudioCheck)):
        return ruling
    wanted = {expected.text for expected in (*expected_by(check), *cues_of(check))}
    was_said = ruling.passed == check.requires_speech
    own = [c for c in checks if c.expected in wanted and (c.answer == "yes") == was_said]
    if not own:
        return ruling
    best = max(own, key=lambda each: each.margin)
    if not (was_said or best.unsure) and (ruling.passed or best.margin < _FAR_OFF):
        return ruling
    if best.unsure:
        note = f"the audio at {best.t:.1f} s may hold {quote(best.expected)} or {quote(best.rival)}"
    elif was_said:
        note = f"found in the audio, though transcribed as {quote(best.transcribed)}"
    else:
        note = f"the audio at {best.t:.1f} s is nearer to {quote(best.rival)}"
    ruling = replace(ruling, reason=f"{ruling.reason} ({note})")
    return ruling.read_by(
        "audio" if was_said or best.unsure else ruling.decided_by, unsure=best.unsure
    )
