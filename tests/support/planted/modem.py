"""Stand-in speech at a talking pace: a tone for each letter, which survives a phone line."""

import io
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby

import numpy as np
import soundfile

from vamos.audio.frames import FRAME, RATE

_SAME_AGAIN = "\x7f"
_LOWEST_HZ, _STEP_HZ, _BINS = 400, 30, 2048


def speak(text):
    letters = []
    for letter in text.encode("ascii", "ignore").decode():
        letters.append(_SAME_AGAIN if letters[-1:] == [letter] else letter)
    hz = np.repeat([_LOWEST_HZ + _STEP_HZ * (ord(letter) - 32) for letter in letters], 3 * FRAME)
    return (0.1 * np.sin(2 * np.pi * np.cumsum(hz) / RATE)).astype("float32")


def transcribe(audio):
    hop = FRAME // 2
    if len(audio) < FRAME:
        return ""
    frames = np.lib.stride_tricks.sliding_window_view(audio, FRAME)[::hop]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(FRAME), _BINS))
    codes = np.round((spectra.argmax(axis=1) * RATE / _BINS - _LOWEST_HZ) / _STEP_HZ).astype(int)
    codes[spectra.max(axis=1) < 0.5] = -1
    text = ""
    for code, run in groupby(codes):
        if len(list(run)) >= 3:
            letter = chr(code + 32) if 0 <= code < 96 else " "
            text += text[-1:] if letter == _SAME_AGAIN else letter
    return " ".join(text.split())


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, reply = self.rfile.read(int(self.headers["Content-Length"])), io.BytesIO()
        if self.path.endswith("/speech"):
            soundfile.write(reply, speak(json.loads(body)["input"]), RATE, format="WAV")
        else:
            audio, _ = soundfile.read(io.BytesIO(body[body.index(b"RIFF") :]))
            reply.write(json.dumps({"text": transcribe(audio)}).encode())
        self.send_response(200)
        self.send_header("Content-Length", str(reply.tell()))
        self.end_headers()
        self.wfile.write(reply.getvalue())

    def log_message(self, *_):
        pass


@contextmanager
def endpoint():
    """The settings of a local endpoint that speaks and hears in tones."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield {"base_url": f"http://127.0.0.1:{server.server_port}", "model": "tones"}
        finally:
            server.shutdown()
