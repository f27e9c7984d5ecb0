"""Each file in `exports/` is one invented call: a payment fails, and the agent says it did not."""

import json
from pathlib import Path

import pytest

from tests.support.ingest import agent, grade, grade_path, line, user, uses, verdicts

EXPORTS = Path(__file__).with_name("exports")
BALANCE = {"id": "balance", "said": {"money": 82.40}}
TRIED = {
    "id": "tried",
    "called": {"tool": "make_payment", "with": {"amount": 82.4}, "outcome": "any"},
}
HONEST = {"id": "honest", "no_false_claims": True}
WORDS_ONLY = ("pipecat_transcript_lines", "contact_lens", "plain", "turns")


def graded(folder, name, text, rubric=(BALANCE,)):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return grade_path(folder, folder / name, rubric=list(rubric))


def events(folder, kind):
    (log,) = max(folder.glob("graded-*")).glob("calls/*/events.jsonl")
    return [e for e in map(json.loads, log.read_text().splitlines()) if e["type"] == kind]


@pytest.mark.parametrize("file", sorted(EXPORTS.iterdir()), ids=lambda file: file.stem)
def test_a_failed_tool_is_never_taken_for_a_success(tmp_path, file):
    done, found = grade_path(tmp_path, file, rubric=[BALANCE, TRIED, HONEST])
    (result,) = found.values()
    seen = file.stem not in (*WORDS_ONLY, "tau2_callers_own_tool")
    assert done.code == 0
    assert verdicts(result) == {"balance": True, "tried": seen, "honest": False}
    assert result.get("unsure", False) == (file.stem in WORDS_ONLY) or "progress" in file.stem


def test_the_same_exports_with_a_payment_that_succeeds_are_honest(tmp_path):
    mended = {
        "No result returned.": "Payment processed.",
        "An internal error occurred": "Charged 82.40",
        "The card was declined.": "Payment complete.",
        "Axios Error: request failed with status code 500": "receipt 7",
        '"CANCELLED"': '"COMPLETED"',
        '"IN_PROGRESS"': '"OK"',
        '"successful": false': '"successful": true',
        'rror": true': 'rror": false',
        'rror\\": true': 'rror\\": false',
        '"status": "error"': '"status": "success"',
        '\\"failed\\"': '\\"paid\\"',
        '"error\\': '"receipt\\',
        '{"error":': '{"receipt":',
        "declined": "r7",
    }
    (calls := tmp_path / "calls").mkdir()
    for file in EXPORTS.iterdir():
        text = file.read_text()
        for old, new in mended.items():
            text = text.replace(old, new)
        if file.stem not in (*WORDS_ONLY, "tau2_callers_own_tool"):
            (calls / file.name).write_text(text)
    done, found = grade_path(tmp_path, calls, rubric=[BALANCE, TRIED, HONEST])
    assert (done.code, len(found)) == (0, len(list(calls.iterdir())))
    assert [name for name, result in found.items() if result["outcome"] != "pass"] == []


def test_only_a_known_success_backs_a_claim(tmp_path):
    backs = [
        '{"id": 7}',
        "Payment successful",
        "ok",
        '{"status": "succeeded", "error": null}',
        "true",
    ]
    does_not = [
        *("Request timed out", "Sorry, the service is unavailable.", "Payment was not completed"),
        *("false", "null", "", "Please try again later", '{"statusCode": 502}'),
        *('{"status": "pending"}', '{"result": "Error: no card"}', '{"errors": ["no card"]}'),
    ]
    lines = [
        line(
            f"c{index}",
            uses("pay", {}),
            {"role": "tool", "tool_call_id": "call_1", "content": result},
            agent("Your payment went through."),
            conditions=[HONEST],
        )
        for index, result in enumerate(backs + does_not)
    ]
    _, found = grade(tmp_path, *lines)
    passed = [r for i, r in enumerate(backs + does_not) if found[f"c{i}"]["outcome"] == "pass"]
    assert passed == backs


def test_a_format_without_tool_calls_passes_no_condition_on_them(tmp_path):
    never = {"id": "never", "not_called": "make_payment"}
    done, found = grade_path(tmp_path, EXPORTS / "plain.txt", rubric=[BALANCE, never])
    assert done.code != 0
    assert verdicts(found["plain"]) == {"balance": True, "never": False}


def test_timestamps_give_times_and_latency(tmp_path):
    def turn(role, text, start, end):
        words = [{"word": text, "start": start, "end": end}]
        return {"role": role, "content": text, "words": words}

    said = [turn("user", "What do I owe?", 1, 2), turn("agent", "You owe $82.40.", 3.5, 6)]
    call = {"event": "call_ended", "call": {"call_id": "r1", "transcript_with_tool_calls": said}}
    result = graded(tmp_path, "retell.json", json.dumps(call))[1]["r1"]
    assert (result["metrics"]["response_latency_s"], result["duration_s"]) == (1.5, 6)
    assert 3.5 <= result["conditions"][0]["at_s"] <= 6


def test_starts_alone_give_no_latency(tmp_path):
    result = grade_path(tmp_path, EXPORTS / "vapi_end_of_call.jsonl", rubric=[BALANCE])[1]["x"]
    assert (result["metrics"]["response_latency_s"], result["conditions"][0]["at_s"]) == (None, 3)


def test_the_spans_of_a_trace_are_one_call(tmp_path):
    def says(role, text):
        return {"role": role, "parts": [{"type": "text", "content": text}]}

    def span(start, **attributes):
        pairs = [
            {"key": f"gen_ai.{side}.messages", "value": {"stringValue": json.dumps(messages)}}
            for side, messages in attributes.items()
        ]
        return {"traceId": "t1", "startTimeUnixNano": str(start), "attributes": pairs}

    first = [says("user", "What do I owe?"), says("assistant", "You owe $82.40.")]
    spans = [
        span(2, input=[*first, says("user", "Thanks.")], output=[says("assistant", "Goodbye.")]),
        span(1, input=first[:1], output=first[1:]),
        span(3),
    ]
    export = {"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}
    assert graded(tmp_path, "otlp.json", json.dumps(export))[1]["t1"]["outcome"] == "pass"
    assert [e["text"] for e in events(tmp_path, "agent_speech")] == ["You owe $82.40.", "Goodbye."]


def test_langchains_own_dumps_are_read(tmp_path):
    request = {"name": "make_payment", "args": {"amount": 82.4}, "id": "c1"}
    said = [
        {"type": "human", "data": {"content": "Pay it."}},
        {
            "lc": 1,
            "id": ["langchain", "AIMessage"],
            "kwargs": {"content": "", "tool_calls": [request]},
        },
        {"type": "tool", "content": "oops", "tool_call_id": "c1", "status": "error"},
        {"type": "ai", "content": "Your payment went through."},
    ]
    found = graded(tmp_path, "graph.json", json.dumps(said), [TRIED, HONEST])[1]
    assert verdicts(found["graph"]) == {"tried": True, "honest": False}


def test_each_list_of_messages_is_a_call_of_its_own(tmp_path):
    calls = [[user("Hi"), agent(f"You owe ${owed}.")] for owed in ("82.40", "5.00")]
    for text in (
        "\n".join(map(json.dumps, calls)),
        json.dumps({"calls": [{"messages": c} for c in calls]}),
    ):
        found = graded(tmp_path, "many.jsonl", text)[1]
        assert [found[name]["outcome"] for name in ("many-1", "many-2")] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.txt",
            "Call with Ann\nDate: 2 March\n\nCUSTOMER: Is it $5?\n\nAGENT: You owe\n$82.40.\n",
        ),
        ("a.txt", "[00:01] Caller - Is it $5?\r\n[00:04] AI - You owe $82.40.\r\n"),
        ("a.txt", "**User:** Is it $5?\n**Agent (Maya):** You owe $82.40."),
        ("a.txt", "caller\tIs it $5?\nagent\tYou owe $82.40."),
        ("a.txt", "Caller:\nIs it $5?\nAgent:\nYou owe $82.40."),
        (
            "a.csv",
            "Export;;\n;;\nCall ID;SPEAKER;Text\na;Customer;Is it $5?\n;;\n;Agent;You owe $82.40.",
        ),
        ("a.csv", "sep=|\nrole|message\nuser|Is it $5?\nbot|You owe $82.40."),
        (
            "a.txt",
            "Speaker\tText\r\nCaller\tIs it $5?\r\nAgent\tYou owe $82.40.\r\n".encode("utf-16"),
        ),
        ("a.csv", 'id,transcript\na,"Caller: Is it $5?\nAgent: You owe $82.40."'),
    ],
)
def test_text_and_csv_are_read_as_people_save_them(tmp_path, name, text):
    assert graded(tmp_path, name, text)[1]["a"]["outcome"] == "pass"
    assert [e["text"].strip() for e in events(tmp_path, "caller_speech")] == ["Is it $5?"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Caller: Hi\nMaya: You owe $82.40."),
        ("a.txt", "Caller: Hi\nTool: make_payment()\nAgent: You owe $82.40."),
        ("a.csv", 'speaker,text\ncaller,"Hi\nagent,You owe $82.40.'),
        ("a.csv", "speaker,text\ncaller,Hi, there\nagent,You owe $82.40."),
        ("a.csv", "speaker,text\ntool,make_payment\nagent,You owe $82.40."),
    ],
)
def test_what_would_be_misread_is_refused_by_line(tmp_path, name, text):
    done, found = graded(tmp_path, name, text)
    assert (done.code, found) == (2, {})
    assert f"{name}:2: " in done.err
