"""Asks the audio about whatever the transcripts leave unsettled for a call's conditions."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from vamos.audio.files import read_channels
from vamos.errors import CannotRun
from vamos.evidence.audio.expected_words import Question, ask
from vamos.evidence.audio.foils import sound_of, words_of
from vamos.grading import grade_conditions
from vamos.grading.audio_evidence import Expected, corrected, cues_of, expected_by
from vamos.models.whisper.scorer import Scorer
from vamos.record.events import AgentSpeech, AudioCheck, Note
from vamos.record.log import Log
from vamos.spec.conditions import Check, Condition
from vamos.spec.verifier import EvidenceSettings

_LEAST_LIKENESS, _LEAST_LIKENESS_IF_FORBIDDEN = 50, 65
_LEAST_LIKENESS_IF_READ = 75  # where another phrase of the call already has the figure
_LEAST_LIKENESS_OF_CUE = 75  # a meaning has many cues, and need not use any
_SHORTEST_PHRASE = 5  # sounds: something like a shorter one is in every sentence
_MOST_STRETCHES = 3
_NEGATION = re.compile(r"n't\b|\b(?:no|not|never)\b|\b(?:un|non)", re.IGNORECASE)


def check_conditions(
    log: Log, conditions: Sequence[Condition], audio_file: Path, settings: EvidenceSettings
) -> None:
    """Looks for required words that the transcripts lack, and for forbidden ones that they hide."""
    audio = cache(lambda: read_channels(audio_file)[1])
    scorer = Scorer(getattr(settings, "ears", None))
    leaves = ((condition, check) for condition in conditions for check in condition.leaves())
    try:
        for condition, check in leaves:
            for question in _open_questions(log, condition, check):
                if answer := ask(question, audio(), scorer, settings.vocabulary):
                    # A doubtful leak is doubt, and no ground to rewrite the transcript.
                    doubtful = answer.unsure and not check.requires_speech
                    log.add(answer.model_copy(update={"answer": "no"}) if doubtful else answer)
    except CannotRun as error:
        text = f"A transcript may be wrong, and the audio could not be checked: {error}"
        log.add(Note(t=0, kind="unsure_if_failed", text=text))


def _open_questions(log: Log, condition: Condition, check: Check) -> Iterator[Question]:
    """The likeliest first, for as long as the words have not been found."""

    def is_found() -> bool:
        return grade_conditions([condition], log).conditions[0].passed == check.requires_speech

    wanted, cues = expected_by(check), cues_of(check)
    if not (wanted or cues) or is_found():
        return
    least = _LEAST_LIKENESS if check.requires_speech else _LEAST_LIKENESS_IF_FORBIDDEN
    found = [each for expected in wanted for each in _questions(log, expected, least)]
    cued = (each for cue in cues for each in _questions(log, cue, _LEAST_LIKENESS_OF_CUE))
    for questions in (found, filter(_may_be_misheard, cued)):
        ranked = sorted(questions, key=lambda question: -question.stretch.likeness)
        for question in ranked[:_MOST_STRETCHES]:
            if not _is_answered(question, log):
                yield question
                if is_found():
                    return


def _may_be_misheard(question: Question) -> bool:
    """A cue with more to it, as in "ineligible", or with a negation, is other words."""
    heard, cue = question.transcribed, question.expected.text
    is_within = cue.casefold() in heard.casefold() or heard.casefold() in cue.casefold()
    return not is_within and bool(_NEGATION.search(heard)) == bool(_NEGATION.search(cue))


def _questions(log: Log, expected: Expected, least_likeness: float) -> Iterator[Question]:
    if expected.kind == "phrase" and len(sound_of(words_of(expected.text))) < _SHORTEST_PHRASE:
        return
    speeches = corrected(log.of(AgentSpeech), log)
    if any(expected.is_read_in(speech.text) for speech in speeches):
        least_likeness = _LEAST_LIKENESS_IF_READ
    for speech in speeches:
        question = Question.about(expected, speech)
        is_like = question and question.stretch.likeness >= least_likeness
        if question and is_like and not expected.is_read_in(question.transcribed):
            yield question


def _is_answered(question: Question, log: Log) -> bool:
    asked = question.speech.t, question.expected.text
    return any((check.t, check.expected) == asked for check in log.of(AudioCheck))
