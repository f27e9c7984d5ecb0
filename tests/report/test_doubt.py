"""Unsure calls, critical conditions and trends, in each thing that reads results."""

import csv
import json
from xml.etree import ElementTree

import pytest

from tests.support.runs import outcomes, result, vamos, write_run
from vamos.record.result import Verdict


def unsure(scenario, outcome, **fields):
    verdict = Verdict(id="told", passed=outcome == "pass", reason="a close call", unsure=True)
    return result(scenario, outcome, unsure=True, conditions=[verdict], **fields)


def mixed():
    return [
        *outcomes("p p p p p p f"),
        unsure("u1", "pass"),
        unsure("u2", "pass"),
        unsure("u3", "fail"),
    ]


def gated(path, results, **gate):
    run = write_run(path, results, config={"gate": gate})
    done = vamos("report", run, "--gate", "--json")
    return done.code, json.loads(done.out)["gate"]["checks"]


def test_every_report_counts_unsure_calls_and_gives_the_range(tmp_path):
    run, files = write_run(tmp_path / "run", mixed()), {}
    for kind in "markdown", "junit", "csv", "html":
        files[kind] = tmp_path / kind
    shown = vamos("report", run, *(part for k, f in files.items() for part in (f"--{k}", f)))
    assert all(
        "60-90%" in t for t in (shown.out, *(files[k].read_text() for k in ("markdown", "html")))
    )
    [group] = json.loads(vamos("report", run, "--json").out)["groups"]
    assert (group["unsure"], group["pass_rate"], group["pass_rate_range"]) == (3, 0.8, [0.6, 0.9])
    properties = {
        p.get("name"): p.get("value") for p in ElementTree.parse(files["junit"]).iter("property")
    }
    assert properties == {"unsure": "3", "pass_rate_low": "0.6", "pass_rate_high": "0.9"}
    assert sum(row["unsure"] == "1" for row in csv.DictReader(files["csv"].open())) == 3
    assert "unsure" in vamos("show", run / "calls" / "u1.mine.phone.1").out


@pytest.mark.parametrize(
    ("least", "on_unsure", "code", "in_doubt"),
    [
        (0.6, "fail", 0, False),
        (0.7, "pass", 0, True),
        (0.7, "fail", 1, True),
        (0.9, "pass", 1, True),
        (0.95, "pass", 1, False),
    ],
)
def test_the_gate_says_when_the_range_could_change_it(tmp_path, least, on_unsure, code, in_doubt):
    found, [check] = gated(tmp_path / "run", mixed(), min_pass_rate=least, on_unsure=on_unsure)
    assert (found, check["unsure"]) == (code, in_doubt)


def test_compare_says_when_unsure_calls_could_change_its_verdict(tmp_path):
    base = write_run(tmp_path / "base", outcomes("p " * 10))
    for name, doubtful, could_be in ("few", 1, []), ("many", 8, ["inconclusive"]):
        calls = [*outcomes("f " * (10 - doubtful))]
        calls += [unsure(f"s{10 - n}", "fail") for n in range(doubtful)]
        done = vamos("compare", base, write_run(tmp_path / name, calls), "--json")
        [match] = json.loads(done.out)["comparisons"]
        assert (done.code, match["unsure"], match["could_be"]) == (1, doubtful, could_be)


def test_a_call_that_is_the_same_on_both_sides_casts_no_doubt(tmp_path):
    calls = [unsure(f"s{n}", "pass", hashes={"events": str(n)}) for n in range(10)]
    base = str(write_run(tmp_path / "base", calls))
    assert gated(tmp_path / "new", calls, baseline=base, on_unsure="fail")[0] == 0


def leaky(leaks, critical=False):
    def call(number):
        verdict = Verdict(id="no_leak", passed=number >= leaks, reason="", critical=critical)
        tags = ["safety"] * (number < 6)
        return result(
            f"s{number}", "fail" if number < leaks else "pass", conditions=[verdict], tags=tags
        )

    return [call(number) for number in range(12)]


@pytest.mark.parametrize("pattern", ["no_leak", "no_*", "tag:safety"])
def test_one_critical_failure_misses_the_gate(tmp_path, pattern):
    assert gated(tmp_path / "a", leaky(0), min_pass_rate=0.5, critical=pattern)[0] == 0
    assert gated(tmp_path / "b", leaky(1), min_pass_rate=0.5, critical=pattern)[0] == 1


def test_a_critical_name_that_no_call_has_misses_the_gate(tmp_path):
    assert gated(tmp_path / "a", leaky(0), critical="no_leaks")[0] == 1


def test_a_condition_marked_critical_needs_no_gate_key(tmp_path):
    assert gated(tmp_path / "a", leaky(1, critical=True), min_pass_rate=0.5)[0] == 1
    assert gated(tmp_path / "b", leaky(1, critical=True))[0] == 1
    assert gated(tmp_path / "c", leaky(0, critical=True))[0] == 0


def test_an_inconclusive_drop_passes_by_default_but_is_never_headed_as_met(tmp_path):
    base = str(write_run(tmp_path / "base", leaky(0)))
    code, [check] = gated(tmp_path / "new", leaky(4), baseline=base)
    assert (code, check["inconclusive"]) == (0, True)
    page, summary = tmp_path / "page.html", tmp_path / "summary.md"
    shown = vamos("report", tmp_path / "new", "--gate", "--html", page, "--markdown", summary)
    assert not any(
        "Gate met" in text for text in (shown.out, page.read_text(), summary.read_text())
    )


def test_a_trend_orders_runs_by_time_and_names_the_flips(tmp_path):
    for name, day, letters in ("a", 3, "p f f"), ("b", 1, "p p p"), ("c", 2, "p f p"):
        write_run(tmp_path / "runs" / name, outcomes(letters), started=f"2026-03-0{day}T09:00:00")
    [series] = json.loads(vamos("report", tmp_path / "runs", "--trend", "--json").out)["series"]
    assert [point["passed"] for point in series["points"]] == [3, 2, 1]
    flips = [point["change"]["regressed"] for point in series["points"][1:]]
    assert [[pair["scenario"] for pair in pairs] for pairs in flips] == [["s2"], ["s3"]]
    shown = vamos("report", tmp_path / "runs", "--trend", "--html", tmp_path / "trend.html")
    assert "2026-03-02" in shown.out
    assert (tmp_path / "trend.html").read_text().count("<circle") == 3


def test_pooling_runs_is_said_and_other_code_is_not_pooled(tmp_path):
    runs = [
        write_run(tmp_path / n, outcomes("p f"), code={"mine": n[0]}) for n in ("a1", "a2", "b")
    ]
    same, other = (json.loads(vamos("report", runs[0], r, "--json").out) for r in runs[1:])
    assert (len(same["groups"]), len(same["notes"])) == (1, 1)
    assert (len(other["groups"]), other["notes"]) == (2, [])
