"""Checks that an agent's audio says what its text says, and names what is wrong if it does not."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz

from vamos.audio.defects import clipped_share, dropouts
from vamos.audio.files import read_channels
from vamos.audio.frames import RATE, Samples
from vamos.audio.levels import normalize, trim_silence
from vamos.audio.resample import resample
from vamos.errors import CannotRun
from vamos.evidence.audio.expected_words import Question, ask
from vamos.evidence.audio.foils import sound_of, words_of
from vamos.evidence.audio.utterances import Utterance, utterances
from vamos.grading.audio_evidence import Expected
from vamos.grading.ruling import quote
from vamos.models.vad import has_speech
from vamos.models.whisper.scorer import Scorer
from vamos.record.events import AgentSpeech, AudioFault, AudioFaultKind, Note
from vamos.record.log import Log
from vamos.spoken.reader import ANY_DAY, find_figures

_MOST_CLIPPED = 0.01
_FEWEST_DROPOUTS, _DROPOUTS_PER_S = 3, 0.7
_SOUNDS_PER_S = 13
"""Of ordinary speech, in the letters of `sound_of`."""
_SLOWEST, _FASTEST = 0.45, 1.9
_FEWEST_SOUNDS = 10
_SAME_WORDS = 65  # RapidFuzz's ratio, out of 100
_CUT_BELOW = 0.75
_RATE_MISMATCHES = (1 / 3, 1 / 2, 2 / 3, 3 / 2, 2, 3)  # between 8, 16, 24 and 48 kHz
_CHANGE_THE_WORDS = ("noise", "other_words", "cut_off")

Fault = tuple[AudioFaultKind, str]


def check_agreement(log: Log, audio_file: Path, scorer: Scorer) -> None:
    """Logs each fault. If the call is graded on text that was not heard, its verdict is unsure."""
    if not (given := utterances(log)) or not audio_file.exists():
        return
    audio, doubt = read_channels(audio_file)[1], None
    for utterance in given:
        try:
            faults = list(_faults(utterance, audio, scorer))
        except CannotRun as error:  # a call that needs no STT must not be lost for want of one
            log.add(Note(t=utterance.t, kind="audio_unchecked", text=str(error)))
            break
        for kind, detail in faults:
            log.add(AudioFault(t=utterance.t, end=utterance.end, kind=kind, detail=detail))
            if kind in _CHANGE_THE_WORDS and utterance.transcripts is None:
                text = f"The call was graded on the agent's text, but {detail}."
                doubt = doubt or Note(t=utterance.t, kind="unsure", text=text)
    if doubt:
        log.add(doubt)


def _faults(utterance: Utterance, audio: Samples, scorer: Scorer) -> Iterator[Fault]:
    played = audio[round(utterance.t * RATE) : round(utterance.end * RATE)]
    clip, of_text = trim_silence(played), f"the audio of {quote(utterance.text)}"
    if not utterance.text or (utterance.interrupted and 0 < len(played) < RATE):
        return
    if not clip.size:
        yield "silent", f"{of_text} was silent"
    elif (gaps := dropouts(clip)) >= max(_FEWEST_DROPOUTS, _DROPOUTS_PER_S * len(clip) / RATE):
        yield "choppy", f"{of_text} dropped out {gaps} times"
    elif not has_speech(normalize(clip)):
        yield "noise", f"{of_text} held no speech"
    else:
        if (share := clipped_share(clip)) > _MOST_CLIPPED:
            yield "clipped", f"{of_text} was clipped in {share:.0%} of its samples"
        if not utterance.interrupted and (fault := _in_the_words(utterance, clip, audio, scorer)):
            yield fault[0], f"{of_text} {fault[1]}"


def _in_the_words(
    utterance: Utterance, clip: Samples, audio: Samples, scorer: Scorer
) -> Fault | None:
    wanted, seconds = _sound(utterance.text), len(clip) / RATE
    if len(wanted) < _FEWEST_SOUNDS:
        return None
    transcripts = utterance.transcripts
    if transcripts is None:
        text = _transcribe(clip, scorer)
        transcripts = (AgentSpeech(t=utterance.t, end=utterance.end, text=text),)
    text = " ".join(each.text for each in transcripts)
    heard, pace = _sound(text), len(wanted) / seconds / _SOUNDS_PER_S
    # STT sometimes stops early, and then has too few words for the length of the clip.
    is_short = seconds * _SOUNDS_PER_S / 2 < len(heard) < len(wanted) * _CUT_BELOW
    if is_short and fuzz.ratio(wanted[: len(heard)], heard) >= _SAME_WORDS + 15:
        return "cut_off", f"stopped after {quote(text)}"
    if _holds(heard, wanted):
        # A report may cover only a part of a turn, with its pauses, so it shows no pace.
        if utterance.transcripts is None and seconds > 2 and not _SLOWEST < pace < _FASTEST:
            return "wrong_speed", f"ran at {pace:.1f} times the pace of ordinary speech"
        return _other_figure(utterance.text, transcripts, audio, scorer)
    for speed in sorted(_RATE_MISMATCHES, key=lambda each: abs(np.log(each / pace)))[:2]:
        if _holds(_sound(_transcribe(resample(clip, RATE / speed, RATE), scorer)), wanted):
            return "wrong_speed", f"ran at {speed:.2g} times its speed; check its sample rate"
    if pace > _FASTEST:
        return "cut_off", f"stopped after {seconds:.1f} s"
    return ("other_words", f"said {quote(text)}") if heard else ("noise", "held no words")


def _other_figure(
    text: str, transcripts: tuple[AgentSpeech, ...], audio: Samples, scorer: Scorer
) -> Fault | None:
    """E-mail addresses are left out, since STT spells names too freely to accuse an agent."""
    for figure in find_figures(text, ANY_DAY):
        expected = Expected(figure.kind, figure.value)
        if figure.kind == "email" or any(
            expected.is_read_in(each.text) or _sound(figure.text) in _sound(each.text)
            for each in transcripts
        ):
            continue
        questions = filter(None, (Question.about(expected, each) for each in transcripts))
        question = max(questions, key=lambda each: each.stretch.likeness, default=None)
        if not question or not find_figures(question.transcribed, ANY_DAY):
            continue
        answer = ask(question, audio, scorer)
        if answer and answer.answer == "no" and not answer.unsure:
            return "other_words", f"said {quote(question.transcribed)} for {figure.text}"
    return None


def _holds(heard: str, wanted: str) -> bool:
    likeness = fuzz.partial_ratio if len(heard) > len(wanted) else fuzz.ratio
    return likeness(heard, wanted) >= _SAME_WORDS


def _sound(text: str) -> str:
    return sound_of(words_of(text))


def _transcribe(clip: Samples, scorer: Scorer) -> str:
    return scorer.recognizer.transcribe(np.pad(normalize(clip), (RATE // 10, RATE // 2)))
