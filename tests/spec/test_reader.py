import json

import pytest

from tests.support.project import SCENARIO
from tests.support.runs import vamos
from vamos.runner.resolve import load_plan


def refusal(tmp_path, text, name="config.yaml"):
    (tmp_path / name).write_text(text)
    done = vamos("run", tmp_path / name, "--out", tmp_path / "out")
    assert done.code == 2
    assert not (tmp_path / "out").exists()
    return done.err.replace(f"{tmp_path}/", "")


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        (
            "scenarios: energy\nchanels: [phone]",
            2,
            "unknown key 'chanels'; did you mean 'channels'?",
        ),
        ("scenarios: energy\nseed: 1\nseed: 2", 3, "duplicate key 'seed' (first on line 2)"),
        ("scenarios: energy\nagents:\n\tmine: {}", 3, "a tab"),
        ("scenarios: energy\nrepeats: many", 2, "integer"),
        ("scenarios: energy\nrepeats: 0", 2, "greater than or equal to 1"),
        ("seed: 1\nscenarios:\n  - enrgy", 3, "did you mean 'energy'?"),
        ("seed: 1\nscenario: nowhere.yaml", 2, "no such file"),
        ("scenarios: energy\nlimit: 1\nchannels:\n  - text\n  - fone", 5, "did you mean 'phone'?"),
        ("scenarios: energy\nuser_persona: impatient_caller", 2, "'impatient_callers'?"),
        ("scenarios: energy\nagents:\n  a:\n    type: cascad", 4, "did you mean 'cascade'?"),
        ("scenarios: energy\nagents:\n  a:\n    type: cascade", 3, "the key 'llm' is missing"),
        ("scenarios: energy\nagents:\n  a:\n    type: oracle\n    vioce: x", 5, "'voice'?"),
        (
            "scenarios: energy\nagents:\n  a:\n    type: python\n    class: no.py:A",
            5,
            "no such file",
        ),
        ("scenarios: energy\nclock: realtme", 2, "did you mean 'realtime'?"),
        ("scenarios: energy\nsuccess_conditions: [no_false_claim]", 2, "'no_false_claims'?"),
        ("scenarios: energy\nseed: ${VAMOS_TEST_UNSET}", 2, "VAMOS_TEST_UNSET is not set"),
        ("```yaml\nscenarios: energy\n```", 1, "remove the ``` lines"),
        ("scenarios: energy\nseed:\u00a01\nlimit: 1", 2, "a non-breaking space follows"),
        ('{\n  // mine\n  "scenarios": "energy",\n  "seed": 1\n}', 2, "not //"),
        ("scenarios: energy\nchannels: []", 2, "channels: is empty"),
        ("scenarios: energy\ninject_asr_errors: 15", 2, "true, false or a rate from 0 to 1"),
        ("scenarios: disputes\ngate: {must_pass: slow_sytem}", 2, "did you mean 'slow_system'?"),
        (
            "scenarios: disputes\ngate:\n  limits: {duration_s: 90, response_latency_p99_s: 2}",
            3,
            "did you mean 'response_latency_p95_s'?",
        ),
        ("scenarios: ~suites/mine.yaml", 1, "no such file"),
        ("limit: 3", 1, "the key 'scenarios' is missing"),
        ("- energy", 1, "expected keys and values"),
        ("scenarios: [energy\nseed: 1", 2, "flow sequence"),
        ("scenarios: energy\n---\nseed: 1", 3, "a second document"),
        ("scenarios: " + "[" * 60 + "]" * 60, 1, "nested deeper than the limit"),
        ("scenarios: " + "[" * 100_000, 1, "nest"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            17,
            "more values than the limit",
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_config_gets_file_line_and_cause(tmp_path, text, where, cause):
    message = refusal(tmp_path, text)
    assert message.startswith(f"error: config.yaml:{where}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("old", "new", "where", "cause"),
    [
        ("solution:", "today: 02/03/2026\nsolution:", 6, "month or day first?"),
        ("{time: 19:30}", "{money: 1,214.07}", 5, "quote a value that has a comma"),
        ("said: {time: 19:30}", "metric: {name: turn, max: 9}", 5, "did you mean 'turns'?"),
        ("said:", "sad:", 5, "did you mean 'said'?"),
        ("19:30", "25:99", 5, "25:99"),
        ("solution:", "domain: enrgy\nsolution:", 6, "did you mean 'energy'?"),
        ("solution:", "persona: nobody\nsolution:", 6, "unknown persona 'nobody'"),
        ("solution:", "domain: energy\nworld: {bils: [{id: 1}]}\nsolution:", 7, "'bills'?"),
    ],
)
def test_a_bad_scenario_gets_its_own_file_and_line(tmp_path, old, new, where, cause):
    (tmp_path / "hours.yaml").write_text(SCENARIO.replace(old, new))
    message = refusal(tmp_path, "scenario: hours.yaml\nagents: {a: {type: silent}}")
    assert message.startswith(f"error: hours.yaml:{where}: ")
    assert cause in message


def test_an_empty_or_huge_file_is_refused(tmp_path):
    assert "empty" in refusal(tmp_path, "# nothing\n")
    assert "larger than the limit" in refusal(tmp_path, "#" * 6_000_000)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_text_stays_as_typed_however_the_file_is_saved(tmp_path, encoding, newline):
    facts = "postal_code: 02134, at: 19:30, pets: no, total: 214.00, name: Zoë Núñez"
    path = tmp_path / "mes scénarios" / "café.yaml"
    path.parent.mkdir()
    path.write_text(SCENARIO.replace("postal_code: 02134", facts), encoding, newline=newline)
    [scenario] = load_plan(path).scenarios
    assert scenario.name == "café"
    values = [fact.value for fact in scenario.caller.facts.values()]
    assert values == ["02134", "19:30", "no", "214.00", "Zoë Núñez"]


@pytest.mark.parametrize("today", ["2026-03-02", "2 Mar 2026", "2026/03/02", "2026-03-02T09:30:00"])
def test_a_date_may_be_spelt_in_any_way_that_is_clear(tmp_path, today):
    (tmp_path / "hours.yaml").write_text(f"today: {today}\n{SCENARIO}")
    assert str(load_plan(tmp_path / "hours.yaml").scenarios[0].today) == "2026-03-02"


def test_json_as_programs_write_it(tmp_path):
    config = {
        "scenario": "energy",
        "limit": 2,
        "agents": {"bot \N{ROBOT FACE}": {"type": "silent"}},
    }
    (tmp_path / "c.json").write_text(json.dumps(config, indent="\t"))
    assert list(load_plan(tmp_path / "c.json").config.agents) == ["bot \N{ROBOT FACE}"]


def test_an_agent_that_is_left_out_needs_no_variables(tmp_path):
    agents = "  a: {type: silent}\n  b: {type: reference, greeting: '${VAMOS_TEST_UNSET}'}"
    (tmp_path / "c.yaml").write_text(f"scenarios: paperless_1\nagents:\n{agents}")
    assert vamos("run", tmp_path / "c.yaml", "--dry-run", "--agent", "a").code == 0
    assert vamos("run", tmp_path / "c.yaml", "--dry-run", "--agent", "b").code == 2


def test_variables_anchors_and_merges(tmp_path, monkeypatch):
    monkeypatch.setenv("SEED", "12")
    (tmp_path / "c.yaml").write_text(
        "scenarios: energy\nlimit: ${VAMOS_TEST_UNSET:-2}\nseed: ${SEED}\nagents:\n"
        "  a: &a {type: reference, greeting: Hi, latency_s: 1}\n  b: {<<: *a, latency_s: 2}"
    )
    config = load_plan(tmp_path / "c.yaml").config
    assert (config.limit, config.seed) == (2, 12)
    assert (config.agents["b"].greeting, config.agents["b"].latency_s) == ("Hi", 2)
