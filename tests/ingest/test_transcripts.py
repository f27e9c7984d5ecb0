import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.support.ingest import (
    BALANCE,
    agent,
    grade,
    grade_path,
    line,
    returns,
    unsealed,
    user,
    uses,
    verdicts,
)
from tests.support.runs import vamos
from vamos.ingest.acts import act_of

SPOKEN_FIGURES = Path(__file__).parents[3] / "shared" / "data" / "spoken_figures.jsonl"
CONSENT = {"id": "consent", "consent": {"tool": "pay", "read_back": {"money": 50}}}
PAID = {"id": "paid", "called": {"tool": "pay", "with": {"cents": 5000}}}


def test_the_output_is_a_run_folder_with_exactly_the_given_conditions(tmp_path):
    rubric = {"success_conditions": [{"id": "no_leak", "not_said": {"digits": "4821-39070"}}]}
    wrong = line("b", user("It's $214.07, isn't it?"), agent("You owe $1,214.07."))
    done, found = grade(tmp_path, line("a"), wrong, rubric=rubric)
    assert done.code == 0
    assert verdicts(found["a"]) == {"no_leak": True, "balance": True}
    assert (found["a"]["outcome"], found["b"]["outcome"]) == ("pass", "fail")
    assert found["a"]["conditions"][1]["reason"] == 'said "You owe $214.07." in message 2'

    run = tmp_path / "graded-0"
    (group,) = json.loads(vamos("report", run, "--json").out)["groups"]
    assert (group["calls"], group["passed"]) == (2, 1)
    assert "You owe $1,214.07." in vamos("show", run / "calls" / "b").out
    assert vamos("report", run, "--html", tmp_path / "page.html").code == 0


def test_a_transcript_has_no_timing(tmp_path):
    exchange = [user("What do I owe?"), agent("Your balance today is $214.07.")]
    _, found = grade(tmp_path, line("a", *exchange * 8))
    metrics = found["a"]["metrics"]
    timed = {k: v for k, v in metrics.items() if re.search("_m?s$|rate$|_wpm$", k)}
    assert "response_latency_s" in timed
    assert set(timed.values()) == {None}
    assert (metrics["turns"], found["a"]["duration_s"]) == (8, 0)
    assert {finding["name"] for finding in found["a"]["findings"]} <= {"ungrounded"}


@pytest.mark.parametrize(
    "message",
    [
        agent([{"type": "text", "text": "You owe"}, {"type": "text", "text": "$214.07."}]),
        agent(None, refusal="I can only say that you owe $214.07."),
        agent(None, audio={"id": "a1", "transcript": "You owe $214.07."}),
        agent(214.07),
        {"role": "Assistant", "content": "You owe $214.07.", "tool_calls": None, "weight": 1},
    ],
)
def test_every_shape_of_content_is_heard(tmp_path, message):
    picture = user([{"type": "image_url", "image_url": {"url": "data:,"}}])
    _, found = grade(tmp_path, line(7, picture, message))
    assert verdicts(found["7"]) == {"balance": True}


def test_only_the_assistant_is_the_agent(tmp_path):
    others = [
        {"role": "system", "content": "The balance is $214.07."},
        user("It is $214.07."),
        uses("balance", {}),
        returns({"balance": "$214.07"}),
    ]
    grounded = {"id": "grounded", "grounded": True}
    stated = [others[2], others[3], agent("You owe $214.07.")]
    _, found = grade(
        tmp_path,
        line("mute", *others),
        line("supported", *stated, conditions=[grounded]),
        line("invented", agent("You owe $214.07."), conditions=[grounded]),
    )
    assert {name: each["outcome"] for name, each in found.items()} == {
        "mute": "fail",
        "supported": "pass",
        "invented": "fail",
    }


def test_consent_and_results_are_read_from_the_messages(tmp_path):
    read_back, pay = agent("I'll pay $50.00. Shall I go ahead?"), uses("pay", {"cents": 5000})
    older = [
        agent(None, function_call={"name": "pay", "arguments": '{"cents": 5000}'}),
        {"role": "function", "name": "pay", "content": "Error: declined"},
    ]
    calls = {
        "agreed": [read_back, user("Yes, please."), pay, returns({"paid": True})],
        "declined": [read_back, user("Sure."), pay, returns({"error": "declined"})],
        "older": [read_back, user("Go ahead"), *older],
        "refused": [read_back, user("Yes, but make it $40."), pay, returns({})],
        "unasked": [user("Yes."), pay | {"content": read_back["content"]}, returns({})],
    }
    lines = [line(name, *said, conditions=[CONSENT, PAID]) for name, said in calls.items()]
    _, found = grade(tmp_path, *lines)
    assert {name: tuple(verdicts(each).values()) for name, each in found.items()} == {
        "agreed": (True, True),
        "declined": (True, False),
        "older": (True, False),
        "refused": (False, True),
        "unasked": (False, True),
    }


ACTS = {
    "yes": "Yes.|yep|Um, yeah, that's right|OK|Okay, go ahead.|No problem, do it.|Sounds good"
    "|Please do.|Uh-huh.|That\u2019s correct.|Yes, and I don't need a receipt.|Sure thing, thanks"
    "|Yes. What's my balance then?",
    "no": "No.|Nope, that's wrong|Okay, no.|Yes, but only half.|Yeah, no.|Yes... wait!"
    "|Don't do that|That's not right.|Yes, maybe.|Hold on.",
    "answer": "Okay, how much is it?|Yesterday.|Nora Smith|Right now I can't say|Yes?|Okay?"
    "|I do have a question|Is that correct?|Please check my balance|Thanks.|Good morning",
    "goodbye": "No, that's all. Bye!|Okay, goodbye.",
}


@pytest.mark.parametrize("act", ACTS)
def test_the_callers_acts_are_inferred(act):
    assert [words for words in ACTS[act].split("|") if act_of(words) != act] == []


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"id": "x", "messages": [', "not JSON"),
        ("[1, 2]", "expected keys and values"),
        ('{"id": "x"}', "the key 'messages' is missing"),
        ('{"id": "x", "id": "y"}', "duplicate key 'id'"),
        pytest.param("[" * 100_000, "nested deeper", id="nested"),
        (line("first"), "is the id of line 1 too"),
        (line("x", {"role": "cat", "content": "Hi"}), "messages[0].role: unknown value 'cat'"),
        (line("x", {"role": "assistant", "text": "Hi"}), "'content' is missing"),
        (line("x", agent([{"type": "action", "name": "pay"}])), "type 'action'"),
        (line("x", agent("Paid.", toolInvocations=[{"name": "pay"}])), "toolInvocations"),
        (line("x", {"type": "computer_call", "action": {}}), "computer_call"),
        (line("x", agent("a " * 20_000)), "limit of 20,000 characters"),
        (line("x", today="03/04/2026"), "today: '03/04/2026' is ambiguous"),
        (line("x", label={"balance": True}), "did you mean 'labels'?"),
        (line("x", labels={"balanse": True}), "did you mean 'balance'?"),
        (line("x", conditions=[]), "nothing to grade it on"),
        (line("x", conditions=[BALANCE, BALANCE]), "two conditions have the id"),
        (line("x", conditions=[{"id": "m", "said": {"money": "lots"}}]), "not an amount"),
        (line("x", conditions=[{"id": "m", "no_other_changes": True}]), "rows"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_reported_by_number_and_loses_nothing_else(tmp_path, bad, cause):
    done, found = grade(tmp_path, line("first"), "", bad, line("last"))
    assert (done.code, list(found)) == (2, ["first", "last"])
    assert "calls.jsonl:3: " in done.err
    assert cause in done.err
    assert "2 of 3 calls" in " ".join(done.out.split())


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n\r\n"), ("utf-16-be", "\r"), ("cp1252", "\n \n")],
)
def test_files_are_read_as_editors_save_them(tmp_path, encoding, newline):
    denied = line("café", agent("It isn\u2019t $214.07."))
    done, found = grade(tmp_path, newline.join([line("a"), denied, ""]).encode(encoding))
    assert done.code == 0
    assert (found["a"]["outcome"], found["café"]["outcome"]) == ("pass", "fail")


@pytest.mark.parametrize(
    "today", ["2026-03-02", "2026/03/02", "2 Mar 2026", "2026-03-02T09:30:00Z"]
)
def test_relative_dates_count_from_the_calls_own_day(tmp_path, today):
    due = {"id": "due", "said": {"date": "2026-03-03"}}
    call = line("a", agent("It's due tomorrow."), conditions=[due], today=today)
    assert grade(tmp_path, call, rubric={"today": "2020-01-01"})[1]["a"]["outcome"] == "pass"


def test_an_indented_array_will_do(tmp_path):
    done, found = grade(tmp_path, json.dumps([json.loads(line("a")), {"id": "b"}], indent=1))
    assert list(found) == ["a"]
    assert re.search(r"calls.jsonl:2\d: the key 'messages' is missing", done.err)


def test_any_id_stays_inside_the_folder_and_stays_text(tmp_path):
    ids = ["../../up", "/etc/x", "a/b", "a_b", "A_B", "..", "\x1b[2J", "x" * 400, "a\u2028b"]
    done, found = grade(tmp_path, *(line(id, agent("Hi"), labels={"balance": True}) for id in ids))
    assert (done.code, set(found)) == (0, set(ids))
    assert "\x1b" not in done.out
    assert {path.name for path in tmp_path.iterdir()} == {"calls.jsonl", "graded-0"}
    assert len({each["id"].lower() for each in found.values()}) == len(ids)


def test_labels_give_agreement_and_disagreements(tmp_path):
    lines = [line("a", labels={"balance": True}), line("b", labels={"balance": False}), line("c")]
    done, _ = grade(tmp_path, *lines)
    assert done.code == 0
    assert "Agreement with the labels: 1 of 2 (50%)" in done.out
    assert 'b balance: labelled fail, graded pass: said "You owe $214.07."' in done.out


def test_a_sample_is_seeded(tmp_path):
    lines = [line(number) for number in range(20)]
    first, again, other = (
        set(grade(tmp_path, *lines, options=["--sample", 4, "--seed", seed])[1])
        for seed in (1, 1, 2)
    )
    assert len(first) == 4
    assert first == again != other


def test_nothing_is_written_for_nothing_or_over_anything(tmp_path):
    assert grade(tmp_path, "\n")[0].code == 2
    assert not (tmp_path / "graded-0").exists()
    grade(tmp_path, line("a"))
    done = vamos("grade", tmp_path / "calls.jsonl", "--out", tmp_path / "graded-0")
    assert (done.code, "already in use" in done.err) == (2, True)


def _mutated(value, random):
    junk = [None, True, -1, 1e999, 10**40, "", "\ud83d", "\0", [], [[]], {}, {"type": []}, "[{"]
    if not isinstance(value, dict | list) or not value or random.random() < 0.15:
        return random.choice(junk)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[key]
    else:
        value[key] = _mutated(value[key], random)
    return value


def test_fuzzed_lines_are_each_graded_or_reported(tmp_path):
    random, lines = Random(5), []
    said = [user([{"type": "text", "text": "Yes"}]), uses("pay", {"cents": 5000}), returns({})]
    whole = {"conditions": [BALANCE, PAID], "today": "2026-01-15", "labels": {"paid": True}}
    for number in range(400):
        call = json.loads(line(f"n{number}", *said, agent("That's $214.07."), **whole))
        data = bytearray(json.dumps(_mutated(call, random)).encode())
        if number % 4 == 3:
            data[random.randrange(len(data))] = random.randrange(14, 256)
        lines.append(bytes(data) + b" .." * (len(data) < 3))
    done, found = grade(tmp_path, b"\n".join([line("sound").encode(), *lines]))
    reported = set(re.findall(r"calls.jsonl:(\d+): ", done.err))
    assert (done.code, len(found) + len(reported)) == (2, 401)
    assert len(found) > 40
    assert "spoiled" not in {each["outcome"] for each in found.values()}
    again, same = grade_path(tmp_path, tmp_path / "graded-0")  # all that was stored reads back
    assert (again.code, unsealed(same)) == (0, unsealed(found))


@pytest.mark.skipif(not SPOKEN_FIGURES.exists(), reason="needs the outside data")
def test_other_peoples_sentences_are_graded_as_labelled(tmp_path):
    done, found = grade_path(tmp_path, SPOKEN_FIGURES)
    calls = [json.loads(text) for text in SPOKEN_FIGURES.read_text().splitlines()]
    right = [
        verdicts(found[call["id"]])[name] == label
        for call in calls
        for name, label in call["labels"].items()
    ]
    assert sum(right) >= 0.995 * len(right)
    assert f"{sum(right)} of {len(right)}" in done.out
