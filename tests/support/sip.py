"""Real SIP peers on loopback: Kamailio, baresip and SIPp. A test skips if its peer is absent."""

import json
import os
import shlex
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from vamos.agents.transports.process import reserved_port

KAMAILIO_CONFIG = Path(__file__).parents[2] / "examples/sip/kamailio.cfg"
PASSWORD = "open-sesame-42"


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name}; see .ci/sip-peers")


@contextmanager
def running(command, folder):
    with (folder / f"{Path(command[0]).name}.log").open("w") as log:
        process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, process_group=0
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def connected(port, within_s=30):
    deadline = time.monotonic() + within_s
    while True:
        try:
            return socket.create_connection(("127.0.0.1", port), 30)
        except ConnectionRefusedError:
            assert time.monotonic() < deadline, "the peer did not start"
            time.sleep(0.05)


def certificate(folder, name, address):
    subject = f"-subj /CN={name} -addext subjectAltName=IP:{address}"
    key = f"-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout {name}.key"
    command = f"openssl req -x509 {key} -out {name}.pem"
    subprocess.run(f"{command} {subject}".split(), cwd=folder, check=True, capture_output=True)
    return folder / f"{name}.pem"


@contextmanager
def kamailio(folder, agent_port, certified="127.0.0.1"):
    """Gives its URI for each transport. Its certificate is `proxy.pem` in `folder`."""
    command = [program("kamailio"), "-DD", "-E", "-f", KAMAILIO_CONFIG, "-Y", folder]
    pem = certificate(folder, "proxy", certified)
    with reserved_port() as plain, reserved_port() as secure:
        ports = {"udp": plain, "tcp": plain, "tls": secure}
        for definition in [
            *(f"{kind.upper()}_SOCKET={kind}:127.0.0.1:{port}" for kind, port in ports.items()),
            f'AGENT="sip:agent@127.0.0.1:{agent_port}"',
            f'PASSWORD="{PASSWORD}"',
            f'CERTIFICATE="{pem}"',
            f'KEY="{pem.with_suffix(".key")}"',
        ]:
            command += ["-A", definition]
        with running(command, folder):
            connected(secure).close()
            yield {k: f"sip:agent@127.0.0.1:{port};transport={k}" for k, port in ports.items()}


class Baresip:
    """Debian's baresip. It answers at once, plays a tone, and takes commands over TCP."""

    def __init__(self, process, port, control):
        self.process, self.port, self._control = process, port, control
        self._events = control.makefile("rb")

    def command(self, name, parameters=""):
        message = json.dumps({"command": name, "params": parameters})
        self._control.sendall(f"{len(message)}:{message},".encode())

    def until(self, kind):
        while True:
            size = b"".join(iter(lambda: self._events.read(1) or b":", b":"))
            event = json.loads(self._events.read(int(size) + 1)[:-1])
            if event.get("type") == kind:
                return event


@contextmanager
def baresip(folder, codec="PCMU", answers=True):
    import soundfile

    from tests.support.calls import tone

    command = [program("baresip"), "-4", "-s", "-f", folder]
    soundfile.write(folder / "tone.wav", tone(60, 8000), 8000, "PCM_16")
    modules = ["g711", "aufile", "aubridge", "sndfile"]
    with reserved_port() as port, reserved_port() as control:
        lines = [
            "module_path .",
            f"sip_listen 127.0.0.1:{port}",
            "net_interface 127.0.0.1",
            f"ctrl_tcp_listen 127.0.0.1:{control}",
            f"audio_source aufile,{folder}/tone.wav",
            "audio_player aubridge,none",
            f"snd_path {folder}",
            *(f"module {name}.so" for name in modules),
            "module_tmp account.so",
            "module_app menu.so",
            "module_app ctrl_tcp.so",
        ]
        (folder / "config").write_text("\n".join([*lines, ""]))
        options = f"regint=0;answermode={'auto' if answers else 'manual'};audio_codecs={codec}"
        (folder / "accounts").write_text(f"<sip:agent@127.0.0.1>;{options}\n")
        with running(command, folder) as process, connected(control) as connection:
            yield Baresip(process, port, connection)


def sipp_reply(status):
    """One response of a SIPp scenario to the last request."""
    return f"""<send><![CDATA[
        SIP/2.0 {status}
        [last_Via:]
        [last_From:]
        [last_To:];tag=[call_number]
        [last_Call-ID:]
        [last_CSeq:]
        Contact: <sip:[local_ip]:[local_port]>
        Content-Length: 0

    ]]></send>"""


@contextmanager
def echo(folder):
    """SIPp, which answers any number of calls and echoes their audio. Gives its URI."""
    with reserved_port() as port, running(shlex.split(sipp(folder).format(port=port)), folder):
        yield f"sip:echo@127.0.0.1:{port}"


def sipp(folder, *steps):
    """A `command` that has SIPp take one INVITE and go through `steps`, or else echo the audio."""
    scenario = "-sn uas -rtp_echo"
    if steps:
        body = "".join(['<recv request="INVITE"/>', *steps])
        (folder / "uas.xml").write_text(f'<?xml version="1.0"?>\n<scenario>{body}</scenario>')
        scenario = f"-sf {folder}/uas.xml"
    addresses = "-i 127.0.0.1 -mi 127.0.0.1 -ci 127.0.0.1 -p {port}"
    return f"{program('sipp')} {scenario} {addresses} -nostdin"
