"""The step between holding a call and grading it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from vamos.audio.files import read_channels
from vamos.errors import HarnessFault
from vamos.evidence.audio.conditions import check_conditions
from vamos.evidence.judge.verifier import Verifier
from vamos.evidence.reading import read_locally
from vamos.evidence.second_pass_stt import holds_figure, second_hearings, trade_terms
from vamos.grading import grade_conditions
from vamos.models.load import load_recognizer
from vamos.models.speech import as_terms
from vamos.models.whisper.engine import WhisperSettings
from vamos.record.events import (
    CLEAN_ENDINGS,
    CallEnded,
    CallStarted,
    Event,
    Judgement,
    ModelCall,
    Note,
    Reading,
)
from vamos.record.log import Log
from vamos.spec.conditions import Check, Condition
from vamos.spec.models import SttSettings
from vamos.spec.verifier import EvidenceSettings, VerifierSettings


def gather(
    log: Log,
    conditions: Sequence[Condition],
    settings: EvidenceSettings,
    audio_file: Path,
    call_key: str | int = "",
    grade: Callable[[Log], object] | None = None,
) -> object:
    """Adds second hearings and audio checks, then readers' answers and judgements, to a log.

    `call_key` tells calls from each other in a recording of the verifier's replies. `grade` grades
    the call as it finally will be, which shows what its conditions ask a reader. Where no evidence
    came after that grading, this returns what it gave.
    """
    started = log.last(CallStarted)
    if started and started.hearing == "audio" and audio_file.exists():
        if settings.second_ears:
            _hear_again(log, conditions, audio_file, settings.second_ears, settings.vocabulary)
        if settings.audio_checks:
            check_conditions(log, conditions, audio_file, settings)
    grade = grade or partial(grade_conditions, conditions)
    log.settle()
    graded = read_locally(log, grade)
    if not settings.verifier:
        return graded
    ask_verifier(log, conditions, settings.verifier, call_key, grade)
    return None


def ask_verifier(
    log: Log,
    conditions: Sequence[Condition],
    settings: VerifierSettings,
    call_key: str | int,
    grade: Callable[[Log], object],
) -> None:
    if (ended := log.last(CallEnded)) and ended.by == "harness_fault":
        return
    verifier = Verifier(settings, log, call_key)
    if settings.decide:
        verifier.decide(grade)
    verifier.judge(conditions)


def is_from_verifier(event: Event) -> bool:
    match event:
        case Judgement(source="verifier" | "shadow" | "review") | ModelCall(owner="verifier"):
            return True
        case Reading(reader="verifier") | Note(kind="unanswered"):
            return True
    return False


def lacks_verifier(conditions: Iterable[Condition], settings: EvidenceSettings) -> str | None:
    """Why these conditions cannot be graded with these settings, if they cannot."""
    judged = next((each.id for each in conditions if each.needs_verifier), None)
    if judged is None or settings.verifier:
        return None
    return (
        f"the condition '{judged}' is judged by a verifier, and none is set;"
        " add `verifier: {base_url: URL, model: NAME}`"
    )


def _must_be_said(check: Check) -> bool:
    return check.requires_speech and not check.is_prohibition


def _hear_again(
    log: Log,
    conditions: Sequence[Condition],
    audio_file: Path,
    settings: SttSettings,
    vocabulary: Sequence[str],
) -> None:
    """Figures always; the rest, which costs as much again, only before failing a `said`."""
    audio = read_channels(audio_file)[1]
    # Made to write words, Whispers of all sizes make the same slips, such as "ten-third PM".
    # Numerals have other faults, and a second hearing is worth most when it fails on its own.
    if isinstance(settings, WhisperSettings):
        settings = settings.model_copy(update={"numerals": True})
    terms = as_terms(vocabulary) or (trade_terms(log) if settings.is_local else None)
    recognizer = load_recognizer(settings, terms=terms)
    spoken = [each for each in conditions if any(map(_must_be_said, each.leaves()))]
    try:
        for heard in second_hearings(log, audio, recognizer):
            log.add(heard)
        if not all(verdict.passed for verdict in grade_conditions(spoken, log).conditions):
            for heard in second_hearings(log, audio, recognizer, lambda t: not holds_figure(t)):
                log.add(heard)
    except HarnessFault as error:
        if (ended := log.last(CallEnded)) and ended.by in CLEAN_ENDINGS:
            detail = f"the second hearing failed: {error}"
            log.add(ended.model_copy(update={"by": "harness_fault", "detail": detail}))
