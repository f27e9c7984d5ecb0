"""The HTML report, in real Chromium."""

import shutil

import numpy as np
import pytest
import soundfile

from tests.support.runs import outcomes, result, vamos, write_run
from vamos.record import events
from vamos.record.folder import RunFolder
from vamos.record.log import Log
from vamos.record.result import Verdict

HOSTILE = "</script><!--<script>window.ran=1</script><img src=x onerror=window.ran=1>{{7*7}}"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def show(browser, tmp_path):
    """Writes a run's page and opens it. The page may raise no error and fetch nothing."""
    page, problems = browser.new_page(), []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))

    def opened(run, *options):
        file = tmp_path / "pages" / "report.html"
        assert vamos("report", run, "--html", file, *options).code == 0
        page.goto(file.as_uri())
        return page

    yield opened
    page.close()
    assert not problems


def recorded(path, words="Your balance is $240.07."):
    verdict = Verdict(id="balance", passed=False, reason=words, at_s=6)
    call = result("bill", "fail", agent=words, conditions=[verdict], duration_s=8)
    run = write_run(path, [result("fine"), call], name=words)
    said = "It is four eight, card ending in 3739, and I owe fifteen."
    log = [
        events.CallerSpeech(t=0, end=2, text=said, meant=said, act="answer"),
        events.AgentHeard(
            t=2.5, text="It is 4 8 card ending in three, seven, three, nine and I owe fifty"
        ),
        events.LineEvent(t=1, end=2, kind="burst", detail=words),
        events.ToolCall(t=3, end=3, name="pay", arguments={"memo": words}, result=words),
        events.RowChange(
            t=3, table="bills", key="7", before={"a": 1, "b": 2}, after={"a": 1, "b": 5}
        ),
        events.AgentSpeech(t=4, end=8, text=words, meant=f"{words} Anything else?"),
    ]
    folder = RunFolder.open(run).call(call.id)
    tone, first_half = np.sin(np.arange(64_000) / 4) / 2, np.arange(64_000) < 32_000
    soundfile.write(folder.audio_file, np.stack([tone * first_half, tone * ~first_half], 1), 8000)
    folder.finish(Log(log), call)
    return run


def test_a_failed_call_shows_its_evidence_on_one_time_axis(show, tmp_path):
    page = show(recorded(tmp_path / "run"))
    assert page.inner_text("h1") == "1 of 2 calls passed"
    assert page.locator("mark").all_inner_texts() == ["fifty"]
    assert "Anything else?" in page.inner_text(".line.agent")
    assert page.inner_text(".diff").split() == ["b", "2", "5"]
    pins = {
        kind: page.get_attribute(f".pin.{kind}", "style") for kind in ("noise", "tool", "failure")
    }
    assert [style.split(";")[0] for style in pins.values()] == [
        "left: 12.5%",
        "left: 37.5%",
        "left: 75%",
    ]
    loud = "path => [2, 6].map(x => path.isPointInFill(new DOMPoint(x, 0.5)))"
    assert page.eval_on_selector(".lane.caller path", loud) == [True, False]
    assert page.eval_on_selector(".lane.agent path", loud) == [False, True]


@pytest.mark.parametrize("embedded", [False, True])
def test_the_transcript_plays_from_any_line(show, tmp_path, embedded):
    run = recorded(tmp_path / "a #1 run é")
    page = show(run, *["--embed-audio"] * embedded)
    if embedded:
        shutil.rmtree(run)
        page.reload()
    page.click(".line.agent")
    page.wait_for_function("() => document.querySelector('audio').currentTime > 4.05")
    assert page.eval_on_selector("audio", "audio => audio.played.start(0)") == pytest.approx(
        4, abs=0.1
    )


def test_hostile_text_stays_text(show, tmp_path):
    page = show(recorded(tmp_path / "run", HOSTILE))
    assert HOSTILE in page.inner_text(".line.agent")
    assert HOSTILE in page.inner_text("#board")
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_thousand_calls_are_filtered_and_drawn_a_page_at_a_time(show, tmp_path):
    page = show(write_run(tmp_path / "run", outcomes("pppf " * 250)))
    assert page.locator("#list button").count() == 101
    page.select_option("[name=outcome]", "fail")
    assert page.inner_text("#count") == "250 of 1000 calls"
    page.click("#list .more")
    assert page.locator("#list button").count() == 201
    page.fill("[name=search]", "s250")
    page.click("#list button")
    assert "s250" in page.inner_text("#call h2")
    assert "events were not kept" in page.inner_text("#call")


def test_a_call_shows_its_keys_its_doubt_and_a_tool_call_before_its_reply(show, tmp_path):
    verdict = Verdict(id="told", passed=True, reason="a close call", unsure=True)
    one = result(tags=["billing"], unsure=True, conditions=[verdict])
    run = RunFolder.open(write_run(tmp_path / "run", [one], started="2026-03-02T09:30:00+00:00"))
    run.keep({"s1": b'{"description": "Keys in the zip code."}'})
    keyed = {"text": "", "meant": "", "tags": ["keypad"], "facts": {"zip": "02134"}}
    log = [
        events.CallerSpeech(t=1, end=2, act="answer", **keyed),
        events.ToolCall(t=2, end=2, name="look_up", arguments={}, result={}),
        events.AgentSpeech(t=2, end=3, text="Found it."),
    ]
    run.call(one.id).finish(Log(log), one)
    page = show(run.path)
    assert page.locator(".line .who").all_inner_texts() == ["caller", "tool", "agent"]
    assert all(w in page.inner_text("#call") for w in ("02134", "Keys in the zip code.", "unsure"))
    assert "2026-03-02" in page.inner_text("header")
    assert "billing" in page.inner_text("#tables")
    assert "02134" in vamos("show", run.call(one.id).path).out
