import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from vamos.audio.frames import FRAME, RATE, silence
from vamos.audio.levels import SPEECH_DBFS, active_level_db, is_audible, pitch_hz
from vamos.errors import CannotRun, InputError
from vamos.models import silero
from vamos.models.cache import cache_counts
from vamos.models.load import load_recognizer, load_synthesizer, new_voice_detector, prepare
from vamos.models.onnx_session import Session
from vamos.models.piper import voice_file
from vamos.models.piper_graph import with_2d_vocoder
from vamos.models.speech import speakable
from vamos.models.whisper.convert import converted_folder, weights_file
from vamos.models.whisper.features import split_at_pauses
from vamos.spec.models import SttSettings, TtsSettings, Voice

speech = pytest.mark.speech
LINE = "I think this is the wrong bill."


def say(text, **voice):
    return load_synthesizer(TtsSettings()).speak(text, Voice(**voice))


def hear(audio, **settings):
    text = load_recognizer(SttSettings(**settings)).transcribe(audio)
    return " ".join(re.findall(r"[\w']+", text.lower()))


def error_rate(said, heard):
    """Over several lines, since what a model makes of any one differs between processors."""
    errors = sum(map(Levenshtein.distance, said, heard))
    return errors / sum(map(len, said))


def word_error_rate(said, heard):
    return error_rate([line.split() for line in said], [line.split() for line in heard])


def run_python(script, **env):
    imports = "from vamos.models.load import *\n"
    command = [sys.executable, "-c", imports + script]
    return subprocess.run(command, env=os.environ | env, capture_output=True, text=True)


def test_text_is_split_into_sentences_that_can_be_said():
    text = "Hello, Dr. Chen. Is it you?\n---\nYes\0 it is... !"
    assert speakable(text) == ["Hello, Dr. Chen.", "Is it you?", "Yes it is..."]
    endless = "and so on, " * 200 + "done"
    assert " ".join(speakable(endless)) == endless
    assert max(map(len, speakable(endless))) <= 200


def test_long_audio_is_cut_in_its_pauses_and_nothing_is_lost():
    audio = np.tile(np.concatenate([np.full(7 * RATE, 0.1, np.float32), silence(0.4)]), 7)
    pieces = split_at_pauses(audio, 20)
    assert np.array_equal(np.concatenate(pieces), audio)
    assert all(len(piece) <= 20 * RATE and piece[-1] == 0 for piece in pieces)


@speech
def test_figures_are_said_and_heard_as_words():
    lines = {
        "You owe $84.17.": "you owe eighty four dollars and seventeen cents",
        "It starts at 4:50 pm.": "it starts at four fifty p m",
        "The fee is $35.": "the fee is thirty five dollars",
        "We have 12 tables.": "we have twelve tables",
        "I paid $260 last week.": "i paid two hundred sixty dollars last week",
        "It went up by 15%.": "it went up by fifteen percent",
    }
    heard = [hear(say(line)) for line in lines]
    assert word_error_rate(lines.values(), heard) < 0.25
    assert sum(bool(re.search(r"\d", text)) for text in heard) <= 1


@speech
@pytest.mark.parametrize("between", ["-", " "])
def test_the_letters_of_a_spelling_can_be_heard(between):
    names = ["adams", "baker", "walsh", "garcia"]
    heard = [hear(say(f"That's {between.join(name.upper())}.")) for name in names]
    letters = ["".join(text.split()[1:]) for text in heard]
    assert error_rate(names, letters) < 0.2


@speech
def test_speech_is_trimmed_and_follows_the_voice():
    plain = say(LINE)
    assert plain.dtype == np.float32
    assert is_audible(plain[:80]) and is_audible(plain[-80:])
    assert active_level_db(plain) == pytest.approx(SPEECH_DBFS, abs=1)
    assert active_level_db(say(LINE, gain_db=-9)) == pytest.approx(SPEECH_DBFS - 9, abs=1)
    assert 1.1 < len(plain) / len(say(LINE, rate=1.3)) < 1.4  # no sound gets shorter than a frame
    higher = say(LINE, pitch=4)
    shift = 12 * np.log2(np.median(pitch_hz(higher)) / np.median(pitch_hz(plain)))
    assert shift == pytest.approx(4, abs=1.5)  # slower speech has another tune
    assert len(higher) == pytest.approx(len(plain), rel=0.1)
    assert not np.array_equal(say(LINE, accent="french"), plain)
    assert say(" ... ").size == 0


@speech
def test_cold_warm_and_uncached_agree_and_a_repeated_sentence_hits():
    before = cache_counts()
    cold = say("Thank you. Goodbye.")
    assert np.array_equal(say("Thank you. Goodbye."), cold)
    uncached = load_synthesizer(TtsSettings(latency_s="measured"))
    with ThreadPoolExecutor(2) as pool:
        for clip in pool.map(uncached.speak, ["Thank you. Goodbye."] * 2, [Voice()] * 2):
            assert np.array_equal(clip, cold)
    say("Goodbye.")
    assert hear(cold) == hear(cold) == hear(cold, latency_s="measured")
    counts = {name: count - before[name] for name, count in cache_counts().items()}
    assert counts == {"tts_misses": 2, "tts_hits": 3, "stt_misses": 1, "stt_hits": 1}


@speech
def test_a_converted_voice_sounds_like_the_original(tmp_path):
    original, converted = voice_file(Voice()), tmp_path / "voice.onnx"
    converted.write_bytes(with_2d_vocoder(original))
    assert b"/dec/conv_pre/Conv/row" in converted.read_bytes()
    ids = np.array([[1, 0, 37, 0, 61, 0, 31, 0, 2]])
    inputs = {"input": ids, "input_lengths": np.array([9]), "scales": np.float32([0, 1, 0])}
    [before], [after] = (Session(file, 99).run(None, inputs) for file in (original, converted))
    assert before.shape == after.shape
    assert np.abs(before - after).max() < np.abs(before).max() / 1000


@speech
def test_a_warm_cache_loads_no_model():
    heard = load_recognizer(SttSettings()).transcribe(say(LINE))
    done = run_python(f"""
import sys
prepare(recognizers=[SttSettings()], voices=[(TtsSettings(), Voice())])
clip = load_synthesizer(TtsSettings()).speak({LINE!r}, Voice())
print(load_recognizer(SttSettings()).transcribe(clip))
assert not {{"onnxruntime", "ctranslate2", "huggingface_hub"}} & set(sys.modules)
""")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() == heard != ""


@speech
def test_silence_and_noise_are_not_words():
    noise = np.random.default_rng(0).normal(0, 0.02, 2 * RATE).astype(np.float32)
    assert [hear(audio) for audio in (silence(0), silence(2), noise, noise[:5])] == [""] * 4


@speech
def test_audio_longer_than_the_window_is_heard_to_its_end():
    first = "my card was stolen on the train and i need a new one"
    last = "please block it today and send the new one to my home"
    audio = np.concatenate([say(first), silence(33), say(last)])
    assert word_error_rate([f"{first} {last}"], [hear(audio)]) < 0.25


@speech
def test_the_dot_of_an_address_does_not_end_the_transcript():
    names = ("blake.lopez64", "sam.adams41", "kelly.rivera66", "pat.king12")
    lines = (f"Your bills would go to {name}@example.org. Shall I turn it on?" for name in names)
    heard = [hear(say(line, name="en_US-kristin-medium")) for line in lines]
    assert sum("turn" in text for text in heard) >= 3, heard


@speech
def test_a_ready_conversion_loads_from_its_folder():
    folder = converted_folder(weights_file(SttSettings().model))
    assert hear(say(LINE), model=str(folder), latency_s="measured") == hear(say(LINE)) != ""


@speech
def test_the_detector_follows_speech_and_each_stream_starts_afresh():
    clip = say(LINE)
    audio = np.concatenate([silence(0.5), clip, silence(0.5)])

    def verdicts():
        detector = new_voice_detector()
        return [detector.is_speech(audio[at : at + FRAME]) for at in range(0, len(audio), FRAME)]

    found = np.flatnonzero(verdicts()) * FRAME / RATE
    assert 0.5 <= found[0] <= 0.65
    assert found[-1] == pytest.approx(0.5 + len(clip) / RATE, abs=0.1)
    assert verdicts() == verdicts()


@speech
def test_our_silero_agrees_with_onnx_runtime():
    session, stream = Session(silero.model_file(), 999), silero.SileroStream()
    audio = np.pad(say(LINE)[::2], (32, 2560))
    state = np.zeros((2, 1, 128), np.float32)
    for at in range(0, len(audio) - 288, 256):
        inputs = {"input": audio[None, at : at + 288], "state": state, "sr": np.array(8000)}
        found, state = session.run(None, inputs)
        assert stream.probability(audio[at + 32 : at + 288]) == pytest.approx(found[0, 0], abs=1e-3)


def test_offline_the_error_says_what_to_download_and_where(tmp_path):
    script = "prepare(recognizers=[SttSettings()])"
    folders = {"VAMOS_MODELS": str(tmp_path), "HF_HUB_CACHE": str(tmp_path / "hub")}
    error = run_python(script, HF_HUB_OFFLINE="1", **folders).stderr
    assert "CannotRun" in error
    assert f"put them in {tmp_path / 'openai--whisper-base'}" in error
    assert "openai/whisper-base/resolve/main/model.safetensors" in error


def test_offline_the_error_says_where_the_vad_model_goes(tmp_path):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "VAMOS_MODELS": str(tmp_path)}
    error = run_python("new_voice_detector()", **offline).stderr
    assert "CannotRun" in error
    assert error.strip().endswith(str(tmp_path / "silero" / "silero_vad-6.2.3.onnx"))


def test_models_that_cannot_work_are_refused_with_the_cause(tmp_path):
    voice = tmp_path / "mine.onnx"
    voice.write_text("damaged")
    with pytest.raises(InputError, match=r"mine\.onnx\.json"):
        say("Hi.", name=str(voice))
    (tmp_path / "mine.onnx.json").write_text('{"num_speakers": 2, "speaker_id_map": {"ann": 0}}')
    with pytest.raises(InputError, match="did you mean 'ann'"):
        say("Hi.", name=str(voice), speaker="anne")
    with pytest.raises(CannotRun, match=r"cannot read .*mine\.onnx"):
        say("Hi.", name=str(voice), speaker="ann")
    with pytest.raises(InputError, match="not a Piper voice"):
        say("Hi.", name="john")
    with pytest.raises(CannotRun, match="holds no Whisper model"):
        prepare(recognizers=[SttSettings(model=str(tmp_path))])


@speech
def test_bare_answers_are_not_garbled():
    words = ["yes", "no", "okay", "right", "thanks", "correct"]
    clips = [say(f"{word.title()}.", name="en_US-norman-medium") for word in words]
    assert max(map(len, clips)) < RATE
    heard = [hear(np.concatenate([silence(0.2), clip, silence(0.3)])) for clip in clips]
    assert word_error_rate(words, heard) < 0.4


@speech
def test_a_comma_is_too_short_to_end_a_turn():
    clip = say("eight two eight, eight three six, zero seven five.", name="en_US-norman-medium")
    audible = [at for at in range(0, len(clip), FRAME) if is_audible(clip[at : at + FRAME])]
    assert np.diff(audible).max() / RATE < 0.4
