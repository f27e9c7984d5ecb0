"""Two-channel recordings of calls, as the same events that a placed call leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from vamos.audio.files import Recorder, audio_files, read_channels
from vamos.audio.frames import RATE, Samples
from vamos.audio.levels import active_level_db, normalize, pitch_hz
from vamos.errors import InputError
from vamos.evidence.speech_segments import Stretch, joined, voice_stretches
from vamos.ingest.acts import act_of, is_murmur
from vamos.ingest.rubric_grading import new_job, new_label, new_log, new_manifest, unfit
from vamos.ingest.writer import Batch
from vamos.models.load import load_recognizer
from vamos.models.protocols import Recognizer
from vamos.record.events import Act, AgentSpeech, AgentVoice, CallerSpeech, Event
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.sanitize import printable
from vamos.spec.limits import LONGEST_CALL_S
from vamos.spec.rubric import Expectations, Rubric

_PHRASE_GAP_S = 0.6
"""As in a placed call: a silence this long cuts no figure in two."""
_LEAD_S, _TAIL_S = 0.1, 0.3
_SAME_SOUND = 0.95


def read_recordings(paths: Sequence[Path], rubric: Rubric, *, agent_left: bool) -> Batch:
    """Each path is a file, or a folder of them at any depth."""
    expected = Expectations(today=rubric.today, success_conditions=rubric.success_conditions)
    if cause := unfit(expected, "recording", rubric):
        raise InputError(f"{paths[0]}: {cause.replace('`success_conditions`, or ', '')}")
    files = {
        file: file.relative_to(path if path.is_dir() else path.parent).with_suffix("").as_posix()
        for path in paths
        for file in audio_files(path)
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
    recognizers = [each for each in (rubric.ears, rubric.second_ears) if each]
    return Batch(new_manifest(name, rubric), jobs, rubric, recognizers)


def _record(file: Path, agent_left: bool, rubric: Rubric, folder: CallFolder) -> Log:
    left, right = _two_sides(file)
    caller, agent = (right, left) if agent_left else (left, right)
    events = sorted(_events(caller, agent, load_recognizer(rubric.ears)), key=lambda e: e.t)
    if not events:
        raise InputError(f"{file}: nobody speaks in it")
    folder.path.mkdir(parents=True, exist_ok=True)
    with closing(Recorder(folder.audio_file)) as recorder:
        recorder.add(caller, agent)
    return new_log(events, len(agent) / RATE, "recording", rubric)


def _two_sides(file: Path) -> tuple[Samples, Samples]:
    channels = read_channels(file, LONGEST_CALL_S + 1)
    wanted = "the caller and the agent must each have a channel of their own"
    if len(channels) != 2:
        raise InputError(
            f"{file}: it has {len(channels)} channel{'s' * (len(channels) > 1)}; {wanted}"
        )
    left, right = channels
    if len(left) > LONGEST_CALL_S * RATE:
        raise InputError(f"{file}: longer than the limit of {LONGEST_CALL_S // 3600} hours")
    if abs(left @ right) > _SAME_SOUND * np.linalg.norm(left) * np.linalg.norm(right):
        raise InputError(f"{file}: both channels hold the same sound; {wanted}")
    return left, right


def _events(caller: Samples, agent: Samples, ears: Recognizer) -> Iterator[Event]:
    def words(phrase: Stretch, audio: Samples) -> str:
        return ears.transcribe(normalize(phrase.of(audio, _LEAD_S, _TAIL_S)))

    voices = voice_stretches(agent, caller)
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
    for sound in joined(voice_stretches(caller, agent), _PHRASE_GAP_S):
        text = words(sound, caller)
        over_the_agent = any(phrase.t < sound.t < phrase.end - 1 for phrase in phrases)
        act: Act = act_of(text) if text else "cough"
        if over_the_agent and is_murmur(text):
            act = "backchannel"
        yield CallerSpeech(t=sound.t, end=sound.end, text=text, meant=text, act=act)
