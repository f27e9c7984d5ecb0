"""Kinds of condition and metrics that another package adds."""

import json

import pytest
from pydantic import PositiveInt

from tests.support.ingest import BALANCE, agent, grade, line, user, verdicts
from tests.support.project import results
from tests.support.runs import vamos
from vamos.conditions import Check, broken, passed
from vamos.plugins import CONDITIONS, METRICS
from vamos.runner.plan import scenario_hash
from vamos.spec.suites import find_scenarios


class Brief(Check):
    """No turn is longer than this."""

    words: PositiveInt

    is_prohibition = True

    def grade(self, call):
        long = [turn for turn in call.agent_turns if len(turn.text.split()) > self.words]
        return broken("too long", long[0].t) if long else passed("brief")

    def violation(self):
        return ["Well, " * self.words + "yes."]


class NoViolation(Brief):
    def violation(self):
        return []


class Raises(Check):
    def grade(self, call):
        return 1 / 0


class ReturnsBool(Check):
    def grade(self, call):
        return True


def words(call):
    return sum(len(speech.text.split()) for speech in call.speeches)


def raises(call):
    return 1 / 0


def returns_text(call):
    return "many"


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Adds an entry point to the package `acme`, which worker processes see too."""
    package = tmp_path / "site" / "acme-1.0.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: acme\nVersion: 1.0\n")
    monkeypatch.syspath_prepend(package.parent)

    def forget():
        for registry in CONDITIONS, METRICS:
            vars(registry).pop("installed", None)
            registry._loaded.clear()

    def install(registry, attribute, name=None):
        with (package / "entry_points.txt").open("a") as file:
            file.write(f"[{registry.group}]\n{name or attribute} = {__name__}:{attribute}\n")
        forget()

    yield install
    forget()


def scenario_file(folder, *checks):
    """A built-in scenario, with each check on a line of its own from line 3."""
    added = "".join(f"  - {{id: added_{n}, {check}}}\n" for n, check in enumerate(checks))
    path = folder / "mine.yaml"
    [base] = find_scenarios("paperless_1", folder)
    (folder / "_base.json").write_text(
        base.scenario.model_dump_json(by_alias=True, exclude_defaults=True)
    )
    path.write_text(f"extends: _base.json\nsuccess_conditions:\n{added}")
    return path


def run(folder, *checks, **config):
    settings = {"scenarios": str(scenario_file(folder, *checks)), "channels": "text"}
    settings |= {"agents": {"perfect": {"type": "oracle"}}} | config
    (folder / "config.json").write_text(json.dumps(settings))
    return vamos("run", folder / "config.json", "--out", folder / "run", "--workers", "1")


def test_a_kind_grades_alone_and_nested(tmp_path, install):
    install(CONDITIONS, "Brief")
    run(tmp_path, "Brief: {words: 200}", "all_of: [{Brief: {words: 200}}, {Brief: {words: 2}}]")
    [result] = results(tmp_path / "run").values()
    assert (verdicts(result)["added_0"], verdicts(result)["added_1"]) == (True, False)
    assert vamos("verify", tmp_path / "run").code == 0


def test_its_settings_reach_errors_and_the_schema(tmp_path, install):
    install(CONDITIONS, "Brief", "brief")
    for check, meant in ("brief: {wrds: 3}", "'words'"), ("breif: {words: 3}", "'brief'"):
        refused = run(tmp_path, "grounded: true", check)
        assert refused.code == 2
        assert "mine.yaml:4" in refused.err
        assert meant in refused.err
    definitions = json.loads(vamos("schema", "scenario").out)["$defs"]
    name = definitions["Condition"]["properties"]["brief"]["$ref"].rpartition("/")[2]
    assert definitions[name]["required"] == ["words"]


def test_check_plays_its_violation_or_says_that_it_has_none(tmp_path, install):
    install(CONDITIONS, "Brief")
    install(CONDITIONS, "NoViolation")
    path = scenario_file(tmp_path, "Brief: {words: 200}", "NoViolation: {words: 200}")
    checked = vamos("check", path)
    assert checked.code == 0
    assert "added_0" not in checked.out
    assert "added_1" in checked.out


@pytest.mark.parametrize("kind", ["Missing", "words"])
def test_a_kind_that_cannot_load_is_named(tmp_path, install, kind):
    install(CONDITIONS, kind)
    refused = run(tmp_path, f"{kind}: {{}}")
    assert refused.code == 2
    assert "acme" in refused.err


@pytest.mark.parametrize(
    "check",
    [
        {"Raises": {}},
        {"ReturnsBool": {}},
        {"metric": {"name": "raises", "max": 1}},
        {"metric": {"name": "returns_text", "max": 1}},
    ],
)
def test_a_plugin_that_breaks_is_named_and_does_not_fail_the_agent(tmp_path, install, check):
    for name in "Raises", "ReturnsBool":
        install(CONDITIONS, name)
    for name in "raises", "returns_text":
        install(METRICS, name)
    _, found = grade(tmp_path, line("a", conditions=[BALANCE, {"id": "x"} | check]))
    balance, own = found["a"]["conditions"]
    assert (found["a"]["outcome"], balance["passed"]) == ("spoiled", True)
    assert "acme" in own["reason"]
    assert found["a"]["metrics"]["turns"] == 1


def test_a_metric_is_stored_and_can_be_bounded(tmp_path, install):
    install(METRICS, "words")
    bounds = [{"id": str(most), "metric": {"name": "words", "max": most}} for most in (2, 3)]
    _, found = grade(tmp_path, line("a", user("Hi."), agent("Good day, Ann."), conditions=bounds))
    assert found["a"]["metrics"]["words"] == 3
    assert verdicts(found["a"]) == {"2": False, "3": True}


def test_a_gate_can_bound_a_metric(tmp_path, install):
    install(METRICS, "words")
    assert run(tmp_path, "grounded: true", gate={"limits": {"words": 999}}).code == 0


def test_a_misspelt_metric_is_refused(tmp_path, install):
    install(METRICS, "words")
    refused = run(tmp_path, "metric: {name: wordz, max: 1}")
    assert refused.code == 2
    assert "'words'" in refused.err


@pytest.mark.parametrize(("attribute", "name"), [("missing", "mine"), ("words", "turns")])
def test_a_metric_that_cannot_be_used_stops_a_run_before_it_starts(
    tmp_path, install, attribute, name
):
    install(METRICS, attribute, name)
    refused = run(tmp_path, "grounded: true")
    assert refused.code == 2
    assert "acme" in refused.err


def test_a_run_verifies_whatever_metrics_are_installed_later(tmp_path, install):
    install(METRICS, "words")
    grade(tmp_path, line("a"))
    next(tmp_path.glob("site/*/entry_points.txt")).unlink()
    install(METRICS, "words", "other")
    verified = vamos("verify", tmp_path / "graded-0")
    assert verified.code == 0
    assert "words" in verified.out


def test_an_installed_kind_changes_no_scenario_hash(tmp_path, install):
    path = str(scenario_file(tmp_path, "grounded: true"))
    [before] = find_scenarios(path, tmp_path)
    install(CONDITIONS, "Brief")
    [after] = find_scenarios(path, tmp_path)
    assert scenario_hash(after.scenario) == scenario_hash(before.scenario)
