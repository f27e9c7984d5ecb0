"""Clues that the caller did not get what the agent meant to say."""

from collections.abc import Iterator

from vamos.blame.case import Case, Clue
from vamos.grading.ruling import quote
from vamos.record.events import AgentSpeech, LineEvent, ModelCall, SecondHearing
from vamos.record.log import Log
from vamos.report.words import some

_FAINT_DB = -48
_REACTION_S = 2.0


def clues(case: Case) -> Iterator[Clue]:
    yield from _inaudible(case)
    yield from _cut_short(case)
    yield from _changed_on_the_way(case)


def written(case: Case) -> list[AgentSpeech]:
    """What a cascade's chat model wrote, as if it had been said at once."""
    return [
        AgentSpeech(t=request.end, end=request.end + 0.001, text=str(request.reply["content"]))
        for request in case.log.of(ModelCall)
        if request.owner == "agent" and isinstance(request.reply, dict)
        if request.reply.get("content")
    ]


def _inaudible(case: Case) -> Iterator[Clue]:
    call = case.call
    if not case.started.audio:
        return
    unheard = [
        speech
        for speech in call.speeches
        if speech.text and not any(v.end > speech.t and v.t < speech.end for v in call.voices)
    ]
    for speech in [s for s in unheard if case.within(s.t) and s.meant is None][:1]:
        yield Clue("speech output", speech.t, f"its audio for {quote(speech.text)} was silent")
    if not call.voices and (words := written(case)):
        yield Clue(
            "speech output", words[0].t, f"it wrote {quote(words[0].text)}, but made no sound"
        )
    levels = [voice.level_db for voice in call.voices if voice.level_db is not None]
    if levels and max(levels) < _FAINT_DB:
        yield Clue("speech output", 0, f"its voice was never louder than {max(levels):.0f} dBFS")


def _cut_short(case: Case) -> Iterator[Clue]:
    cut = [s for s in case.call.speeches if s.meant and s.meant != s.text and case.within(s.t)]
    if not cut:
        return
    whole = Log(e.model_copy(update={"text": e.meant}) if e in cut else e for e in case.log)
    mended = case.mended_by(whole)
    for speech in cut:
        text = f"it meant {quote(speech.meant or '')}, but played {quote(speech.text)}"
        text += f"; said whole, {some(mended, 3)} would hold" * bool(mended)
        if cause := _stopped_by(case, speech.end):
            yield Clue("turn-taking", speech.end, f"it stopped for {cause}: {text}", bool(mended))
        else:
            yield Clue("speech output", speech.end, text, bool(mended) or len(cut) > 1)


def _changed_on_the_way(case: Case) -> Iterator[Clue]:
    """The model's words would have passed, but they are not what came down the line."""
    words = written(case)
    if not words or not any(c.requires_speech for v in case.failed for c in case.checks(v)):
        return
    rest = (e for e in case.log if not isinstance(e, AgentSpeech | SecondHearing))
    mended = case.mended_by(Log([*rest, *words]))
    if not mended or case.failed[0].id not in mended:
        return
    played = " ".join(speech.text for speech in case.call.speeches)
    lost = [w for w in words if case.within(w.t) and w.text not in played] or words
    text = f"{some(mended, 3)} would hold for what its model wrote, {quote(lost[-1].text)}"
    clears = [e for e in case.call.line_events if e.kind == "clear" and case.within(e.t)]
    if cause := next(filter(None, (_stopped_by(case, clear.t) for clear in clears)), None):
        yield Clue("turn-taking", lost[-1].t, f"it stopped for {cause}: {text}")
    elif overtaken := [t for t in case.call.turns if t.t - 0.5 < lost[-1].t < t.end]:
        text = f"its reply was dropped for {quote(overtaken[0].text)}: {text}"
        yield Clue("turn-taking", lost[-1].t, text)
    else:
        heard = case.call.words(lost[-1].t, lost[-1].t + len(lost[-1].text) / 10)
        yield Clue("speech output", lost[-1].t, f"{text}; the line carried {quote(heard)}")


def _stopped_by(case: Case, moment: float) -> str | None:
    """The sound that the agent may have been giving way to."""
    for sound in case.call.sounds:
        if sound.t <= moment <= sound.end + _REACTION_S / 2:
            return f"the caller's {quote(sound.text) if sound.text else sound.act}"
    for noise in case.log.of(LineEvent):
        if noise.kind != "clear" and noise.t <= moment <= min(noise.end, noise.t + 8) + 0.5:
            return noise.kind.replace("_", " ") + " on the line"
    return None
