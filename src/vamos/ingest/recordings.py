"""Two-channel recordings of calls, as the same events that a placed call leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from vamos.audio.files import Recorder
from vamos.audio.frames import RATE, Samples
from vamos.audio.levels import active_level_db, normalize, pitch_hz
from vamos.errors import InputError
from vamos.evidence.speech_segments import Stretch, joined
from vamos.ingest.acts import act_of, is_murmur
from vamos.ingest.recording_checks import (
    ALL_SUFFIXES,
    refuse_silence,
    refuse_swap,
    two_sides,
    voices_of,
)
from vamos.ingest.rubric_grading import new_job, new_label, new_log, new_manifest, unfit
from vamos.ingest.writer import Batch
from vamos.models.load import load_recognizer
from vamos.models.protocols import Recognizer
from vamos.models.speech import as_terms
from vamos.record.events import Act, AgentSpeech, AgentVoice, CallerSpeech, Event, Note
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.sanitize import printable
from vamos.spec.rubric import Expectations, Rubric

_PHRASE_GAP_S = 0.6
"""As in a placed call, a silence this long is assumed not to fall inside a figure."""
_LEAD_S, _TAIL_S = 0.1, 0.3
_AT_THE_END_S = 0.05


def read_recordings(paths: Sequence[Path], rubric: Rubric, *, agent_left: bool) -> Batch:
    """Each path is a file, or a folder of them at any depth."""
    expected = Expectations(today=rubric.today, success_conditions=rubric.success_conditions)
    if cause := unfit(expected, "recording", rubric):
        raise InputError(f"{paths[0]}: {cause.replace('`success_conditions`, or ', '')}")
    files = {
        file: file.relative_to(path if path.is_dir() else path.parent).with_suffix("").as_posix()
        for path in paths
        for file in _recordings_at(path)
    }
    uses = Counter(files.values())
    first = paths[0].resolve()
    name = printable(first.parent.name if len(paths) > 1 else first.stem) or "recordings"
    jobs = [
        new_job(
            new_label(printable(stem if uses[stem] == 1 else str(file)), name, "recording"),
            expected,
            partial(_record, file, agent_left, rubric),
        )
        for file, stem in files.items()
    ]
    problems = {}
    for file, job in zip(files, jobs, strict=True):
        try:
            voices_of(file, *_sides(file, agent_left))
            break
        except InputError as error:
            problems[job.label.id] = str(error)
    else:  # None can be graded, so no STT model is downloaded for them.
        return Batch(new_manifest(name, rubric), [], rubric, problems=problems)
    recognizers = [each for each in (rubric.ears, rubric.second_ears) if each]
    return Batch(new_manifest(name, rubric), jobs, rubric, recognizers)


def _recordings_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in path.rglob("[!.]*") if file.suffix.lower() in ALL_SUFFIXES)
    if found := sorted(file for file in files if file.is_file()):
        return found
    raise InputError(f"{path}: no audio files in this folder")


def _sides(file: Path, agent_left: bool) -> tuple[Samples, Samples]:
    """The caller's audio, and the agent's."""
    left, right = two_sides(file)
    return (right, left) if agent_left else (left, right)


def _record(file: Path, agent_left: bool, rubric: Rubric, folder: CallFolder) -> Log:
    caller, agent = _sides(file, agent_left)
    voices = voices_of(file, caller, agent)
    events = sorted(
        _events(
            caller, agent, *voices, load_recognizer(rubric.ears, terms=as_terms(rubric.vocabulary))
        ),
        key=lambda e: e.t,
    )
    words = [
        [event.text for event in events if isinstance(event, CallerSpeech) and event.text],
        [event.text for event in events if isinstance(event, AgentSpeech)],
    ]
    refuse_silence(file, *words)
    refuse_swap(file, *words, agent_left=agent_left)
    if (last := voices[1][-1]).end > len(agent) / RATE - _AT_THE_END_S:
        doubt = (
            "The recording ends while the agent is speaking, so some of the call may be missing."
        )
        events.append(Note(t=last.end, kind="unsure", text=doubt))
    folder.path.mkdir(parents=True, exist_ok=True)
    with closing(Recorder(folder.audio_file)) as recorder:
        recorder.add(caller, agent)
    return new_log(events, len(agent) / RATE, "recording", rubric)


def _events(
    caller: Samples, agent: Samples, sounds: list[Stretch], voices: list[Stretch], ears: Recognizer
) -> Iterator[Event]:
    def words(phrase: Stretch, audio: Samples) -> str:
        return ears.transcribe(normalize(phrase.of(audio, _LEAD_S, _TAIL_S)))

    for voice in voices:
        clip = voice.of(agent)
        yield AgentVoice(
            t=voice.t,
            end=voice.end,
            level_db=round(active_level_db(clip), 1),
            pitch_hz=[round(float(hz)) for hz in pitch_hz(clip)],
        )
    phrases = joined(voices, _PHRASE_GAP_S)
    for phrase in phrases:
        if text := words(phrase, agent):
            yield AgentSpeech(t=phrase.t, end=phrase.end, text=text)
    for sound in joined(sounds, _PHRASE_GAP_S):
        text = words(sound, caller)
        over_the_agent = any(phrase.t < sound.t < phrase.end - 1 for phrase in phrases)
        act: Act = act_of(text) if text else "cough"
        if over_the_agent and is_murmur(text):
            act = "backchannel"
        yield CallerSpeech(t=sound.t, end=sound.end, text=text, meant=text, act=act)
