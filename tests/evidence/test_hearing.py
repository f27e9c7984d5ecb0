import numpy as np
import pytest
import soundfile

from tests.support.chat_server import SERVER_ERROR, ChatServer
from tests.support.project import results, write_project
from tests.support.runs import vamos
from tests.support.transcripts import conditions
from vamos.audio.frames import RATE
from vamos.evidence.gather import gather
from vamos.evidence.second_pass_stt import holds_figure, trade_terms
from vamos.grading import grade_conditions
from vamos.record.events import AgentSpeech, CallEnded, CallStarted, SecondHearing
from vamos.record.folder import RunFolder
from vamos.record.log import Log
from vamos.spec.verifier import EvidenceSettings


def graded(folder, second_ears, check, hearing="audio"):
    """A call whose agent greets, and then gives an amount that was first heard as $240.07."""
    tone = np.sin(np.arange(6 * RATE) / 9)
    soundfile.write(folder / "audio.flac", np.stack([0.9 * tone, 0.1 * tone], axis=1), RATE)
    log = Log(
        [
            CallStarted(t=0, hearing=hearing, audio=True),
            AgentSpeech(t=0, end=1, text="Hello, how may I help?"),
            AgentSpeech(t=3, end=5, text="You owe two hundred forty dollars and seven cents."),
            CallEnded(t=6, by="caller_goodbye"),
        ]
    )
    gather(
        log,
        conditions(check),
        EvidenceSettings(second_ears=second_ears, audio_checks=False),
        folder / "audio.flac",
    )
    return grade_conditions(conditions(check), log).outcome


@pytest.fixture
def server():
    with ChatServer(transcribe=lambda _: "You owe $214.07.") as running:
        yield running


def test_only_the_agents_figures_are_heard_again_and_blindly(tmp_path, server):
    assert graded(tmp_path, server.config(), "said: {money: 214.07}") == "pass"
    (request,) = server.requests
    audio, rate = request.pop("file")
    assert (len(audio) / rate, audio.max()) == pytest.approx((2.4, 0.1), abs=0.01)
    assert "214" not in str(request)


def test_the_rest_is_heard_again_only_before_a_call_fails_on_words(tmp_path, server):
    assert graded(tmp_path, server.config(), "said: {phrases: hello}") == "pass"
    assert len(server.requests) == 1
    server.script("You owe $214.07.", "Red Maple, how may I help?")
    assert graded(tmp_path, server.config(), "said: {phrases: Red Maple}") == "pass"
    assert len(server.requests) == 3


def test_either_transcript_can_violate_not_said(tmp_path, server):
    for amount in (214.07, 240.07):
        assert graded(tmp_path, server.config(), f"not_said: {{money: {amount}}}") == "fail"


def test_nothing_is_heard_again_if_turned_off_or_the_agent_gave_its_text(tmp_path, server):
    assert graded(tmp_path, "false", "said: {money: 214.07}") == "fail"
    assert graded(tmp_path, server.config(), "said: {money: 214.07}", hearing="text") == "fail"
    assert server.requests == []


def test_a_second_hearing_that_fails_spoils_the_call(tmp_path, server):
    server.script(SERVER_ERROR)
    assert graded(tmp_path, server.config(retries=0), "not_said: {money: 214.07}") == "spoiled"


@pytest.mark.parametrize(
    "garbled", ["That's for tea dollars.", "It's due on March forth.", "It is and at example dot."]
)
def test_a_figure_too_garbled_to_read_is_heard_again(garbled):
    assert holds_figure(garbled)


def test_the_second_hearing_expects_the_words_of_the_tools_and_no_figure():
    start = CallStarted(t=0, tools=["set_paperless_billing", "payBill2"])
    assert trade_terms(Log([start])) == "Set paperless billing, pay bill."


@pytest.mark.speech
def test_a_run_heard_as_audio_logs_a_second_transcript(tmp_path):
    settings = {"hearing": "audio", "channels": "clean", "record_audio": False}
    settings["second_ears"] = {"model": "openai/whisper-base"}
    oracle = {"type": "oracle", "voice": {"name": "en_US-john-medium"}}
    config = write_project(tmp_path, agents={"oracle": oracle}, **settings)
    scenario = tmp_path / "suite" / "hours.yaml"
    thrice = "We close at 7:30 pm. The doors shut at 7:30 pm. Please come before 7:30 pm."
    scenario.write_text(scenario.read_text().replace("We close at 7:30 pm.", thrice))
    assert vamos("run", config, "--out", tmp_path / "run", "--workers", 1).code == 0
    assert results(tmp_path / "run")["hours"]["outcome"] == "pass"
    (call,) = RunFolder.open(tmp_path / "run").calls()
    hearings = call.log().of(SecondHearing)
    assert {heard.model for heard in hearings} == {"openai/whisper-base"}
    assert sum(heard.text.count("30") for heard in hearings) >= 2
    assert not call.audio_file.exists()
