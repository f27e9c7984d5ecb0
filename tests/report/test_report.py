import csv
import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.support.runs import outcomes, result, vamos, write_run
from vamos.record.result import Finding, Verdict

HOSTILE = (
    "=cmd|' /c calc'!A0 [bold red]x[/] \x1b[2J\x9b\x00 <img src=x onerror=alert(1)> ]]> "
    "**b** _i_ [a](http://h.invalid) `c` | @all\n# h \u202e"
)


def data(*arguments):
    done = vamos("report", *arguments, "--json")
    assert done.code == 0, done.err
    return json.loads(done.out)


def group(tmp_path, results, *options):
    return data(write_run(tmp_path / "run", results), *options)["groups"][0]


def failed(category, name="c", **fields):
    return Verdict(id=name, passed=False, reason="no", category=category, **fields)


def test_json_has_a_group_for_each_agent_and_channel(tmp_path):
    run = write_run(tmp_path / "run", outcomes("p p f s") + outcomes("s s", channel="tv"))
    phone, tv = data(run)["groups"]
    wanted = {"agent": "mine", "channel": "phone", "calls": 4, "passed": 2, "spoiled": 1}
    assert phone.items() >= wanted.items()
    assert phone["pass_rate"] == pytest.approx(2 / 3)
    assert phone["interval"] == pytest.approx([0.0943, 0.9916], abs=1e-4)
    assert (tv["pass_rate"], tv["interval"]) == (None, None)
    assert data(run, "--strict")["groups"][0]["pass_rate"] == 0.5
    assert "too many to trust" in vamos("report", run).words


def test_repeats_that_agree_add_no_confidence(tmp_path):
    once = group(tmp_path / "a", outcomes("p p p f f"))
    often = group(tmp_path / "b", outcomes("pppp pppp pppp ffff ffff"))
    assert often["interval"] == pytest.approx(once["interval"], abs=1e-5)


def test_pass_hat_k_and_pass_at_k(tmp_path):
    found = group(tmp_path, outcomes("ppp ppf fff"))
    assert found["pass_hat_k"] == pytest.approx({"1": 5 / 9, "2": 4 / 9, "3": 1 / 3})
    assert found["pass_at_k"] == pytest.approx({"1": 5 / 9, "2": 2 / 3, "3": 2 / 3})


def test_identical_repeats_are_flagged_and_give_no_pass_hat_k(tmp_path):
    found = group(tmp_path, outcomes("pp ff", hashes={"events": "same"}))
    assert (found["identical_repeats"], found["pass_hat_k"]) == (2, {})
    assert "(2 of 2)" in vamos("report", tmp_path / "run").words


def test_weights_count(tmp_path):
    found = group(tmp_path, [result("common", weight=9), result("rare", "fail")])
    assert (found["pass_rate"], found["passed"], found["weighted"]) == (0.9, 1, True)


def test_metrics_pool_by_turn_and_by_count_and_unknown_stays_unknown(tmp_path):
    def call(name, turns, rate, count, cost, outcome="pass"):
        metrics = {"response_latency_s": turns[0], "agent_cost_usd": cost, "word_error_rate": None}
        metrics |= {"yield_rate": rate, "yield_rate_count": count}
        return result(name, outcome, metrics=metrics, samples={"response_latency_s": turns})

    calls = [
        call("a", [1] * 4, 1, 3, 0.5),
        call("b", [6], 0, 1, None),
        call("c", [99], 0, 9, 1, "spoiled"),
    ]
    metrics = group(tmp_path, calls)["metrics"]
    assert (metrics["response_latency_s"], metrics["response_latency_p95_s"]) == pytest.approx(
        (1, 5)
    )
    assert (metrics["yield_rate"], metrics["yield_rate_count"]) == (0.75, 4)
    assert metrics["agent_cost_usd"] is metrics["word_error_rate"] is None
    assert "unknown" in vamos("report", tmp_path / "run").out


def test_the_funnel_puts_each_call_in_its_first_class(tmp_path):
    change, unsaid = failed("change", miss="never", request="b"), failed("figure", request="a")
    calls = [
        result("1", "fail", ended_by="dead_air", conditions=[failed("gate")]),
        result("2", "fail", conditions=[failed("verification"), failed("gate")]),
        result("3", "fail", conditions=[failed("change", miss="wrong"), failed("verification")]),
        result("4", "fail", conditions=[unsaid, change], requests=["a", "b"]),
        result("5", "fail", conditions=[unsaid], requests=["b", "a"]),
        result("6", "fail", conditions=[failed("limit")], ended_by="transfer"),
        result("7"),
    ]
    funnel = group(tmp_path, calls)["funnel"]
    assert list(funnel["stages"].values()) == [1] * 7
    assert [(p["missed"], p["requests"]) for p in funnel["positions"]] == [(1, 2), (2, 2)]
    assert (funnel["changes_never_made"], funnel["changes_made_wrongly"]) == (1, 1)
    assert funnel["left_content"] == 4


def test_a_caller_never_verified_explains_the_missing_change(tmp_path):
    never = Finding(name="never_verified", detail="")
    call = result("s", "fail", conditions=[failed("change")], findings=[never])
    assert group(tmp_path, [call])["funnel"]["stages"]["not_verified"] == 1


def test_by_labels_and_by_conditions(tmp_path):
    calls = [
        result("a", tags=["x", "y"], requests=["r"], persona="calm"),
        result("b", "fail", tags=["y"], conditions=[failed("gate", "g1"), failed("gate", "g2")]),
    ]
    labels = ["tag", "requests", "persona", "channel", "condition", "category"]
    by = data(write_run(tmp_path / "run", calls), *(f"--by={label}" for label in labels))["by"]
    assert {name: {s["value"]: (s["passed"], s["judged"]) for s in by[name]} for name in by} == {
        "tag": {"x": (1, 1), "y": (1, 2)},
        "requests": {"0": (0, 1), "1": (1, 1)},
        "persona": {"(none)": (0, 1), "calm": (1, 1)},
        "channel": {"phone": (1, 2)},
        "condition": {"balance": (1, 1), "g1": (0, 1), "g2": (0, 1)},
        "category": {"figure": (1, 1), "gate": (0, 1)},
    }


def test_robustness_is_the_paired_drop_to_a_harder_channel_or_injected_errors(tmp_path):
    plain = write_run(tmp_path / "a", outcomes("p p p p f", channel="text") + outcomes("p f f f"))
    errors = write_run(tmp_path / "b", outcomes("p p p f f", channel="text", asr_errors=True))
    drops = {d["harder"]: (d["easier"], d["drop"]) for d in data(plain, errors)["robustness"]}
    assert drops == {"phone": ("text", 0.75), "text+asr_errors": ("text", 0.2)}


def test_the_terminal_says_how_the_run_was_made_and_what_to_do_next(tmp_path):
    shadowed = Verdict(id="paid", passed=True, reason="", shadow=False)
    unsure = Finding(name="uninterpreted_question", detail="?")
    calls = [
        result("a", "fail", findings=[unsure], clock="paced"),
        result("b", agent="oracle", probe=True, conditions=[shadowed]),
    ]
    run = write_run(tmp_path / "my run", calls, custom=["caller settings"])
    done = vamos("report", run)
    assert done.code == 0
    for words in (
        "caller: scripted",
        "paced clock",
        "not the standard benchmark",
        "oracle*",
        "could not interpret",
        "Agreement: 0 of 1",
        "the agent said $240.07",
        *(f"vamos {verb} '{run}/calls/a.mine.phone.1'" for verb in ("show", "rerun", "blame")),
    ):
        assert words in done.words


def test_tables_fit_eighty_columns_and_cut_no_figure(tmp_path):
    metrics = {"connected": 1, "turns": 120, "barge_ins": 3, "agent_cost_usd": 0.1234}
    metrics["response_latency_s"] = 12.34
    calls = outcomes("pf ps pp", agent="a-long-name-" * 5, channel="speakerphone", metrics=metrics)
    out = vamos("report", write_run(tmp_path / "run", calls), "--full", "--by", "tag").out
    assert max(len(line) for line in out.splitlines() if "vamos " not in line) <= 80
    assert all(figure in out for figure in ("12.34 s", "$0.1234", "120.0", "4/5"))


def test_a_killed_run_is_partial(tmp_path):
    run = write_run(tmp_path / "run", [], calls=["a", "b"])
    assert data(run)["partial"]
    assert "partial: 0 of 2 calls" in vamos("report", run, "--html", tmp_path / "r.html").words


def test_shards_merge_and_a_missing_or_doubled_one_is_noticed(tmp_path):
    calls = outcomes("p f p")
    a, b, c = (write_run(tmp_path / "all" / str(i), [calls[i]], shard=(i + 1, 3)) for i in range(3))
    whole = data(tmp_path / "all")
    assert (whole["calls"], whole["partial"], len(whole["groups"])) == (3, False, 1)
    assert "missing shard 2/3" in vamos("report", a, c).words
    doubled = data(a, b, c, write_run(tmp_path / "again", [calls[1]], shard=(2, 3)))
    assert doubled["calls"] == 3
    assert "Shard 2/3 was given twice" in doubled["notes"][0]


def test_runs_pool_only_where_the_agent_is_the_same(tmp_path):
    def run(name, prompt):
        return write_run(tmp_path / name, outcomes("p f"), config={"agents": {"mine": prompt}})

    a, b, c = run("a", "terse"), run("b", "terse"), run("c", "chatty")
    assert [g["calls"] for g in data(a, b)["groups"]] == [4]
    assert {g["agent"] for g in data(a, c)["groups"]} == {f"mine ({a})", f"mine ({c})"}


def test_bad_input_is_named(tmp_path):
    run = write_run(tmp_path / "run", outcomes("p"))
    call = run / "calls" / "s1.mine.phone.1"
    for arguments, cause in [
        ([tmp_path / "nope"], "does not exist"),
        ([tmp_path], "holds some"),
        ([call], "one call"),
        ([run, "--gate"], "no `gate:`"),
        ([run, "--csv", run / "run.json" / "x"], "cannot write"),
    ]:
        done = vamos("report", *arguments)
        assert (done.code, cause in done.words) == (2, True)
    (call / "result.json").write_text("{")
    assert "result.json is damaged" in vamos("report", run).words


def test_junit_tells_failures_from_spoiled_calls(tmp_path):
    vamos("report", write_run(tmp_path / "run", outcomes("p f s")), "--junit", tmp_path / "j.xml")
    root = ElementTree.parse(tmp_path / "j.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "$240.07" in root.find(".//failure").get("message")


def test_hostile_text_stays_text_everywhere(tmp_path):
    verdict = Verdict(id=HOSTILE, passed=False, reason=HOSTILE)
    call = result(HOSTILE, "fail", HOSTILE, conditions=[verdict], metrics={"loudness_db": -20})
    run = write_run(tmp_path / "run", [call], name=HOSTILE)
    files = {kind: tmp_path / kind for kind in ("junit", "csv", "markdown")}
    out = vamos("report", run, "--full", *(f"--{k}={path}" for k, path in files.items())).out
    assert "[bold red]x[/]" in out
    for text in (out, vamos("report", run, "--json").out, *(f.read_text() for f in files.values())):
        assert not set(text) & set("\x1b\x9b\x00\u202e")
    assert "<img src=x" in ElementTree.parse(files["junit"]).find(".//failure").text
    (row,) = csv.DictReader(files["csv"].read_text().splitlines())
    assert all(row[column].startswith("'=cmd") for column in ("agent", "scenario", "reasons"))
    assert row["loudness_db"] == "-20.0"
    page = MarkdownIt().enable("table").render(files["markdown"].read_text())
    assert not any(tag in page for tag in ("<img", "<a ", "<em>", "<h1>", "<strong>b"))
    assert "<code>@all</code>" in page
    assert '<td style="text-align:right">0/1</td>' in page


def test_a_damaged_config_is_named(tmp_path):
    run = write_run(tmp_path / "run", outcomes("p"))
    stored = json.loads((run / "run.json").read_text())
    (run / "run.json").write_text(json.dumps(stored | {"config": {"agents": ["mine"]}}))
    done = vamos("report", run)
    assert (done.code, "run.json is damaged" in done.words) == (2, True)
