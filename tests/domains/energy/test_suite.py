"""The generator, and the built-in suite that it wrote."""

from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from tests.support.energy import energy_world
from vamos.domains.energy.generate.__main__ import main
from vamos.domains.energy.generate.part import ASKS
from vamos.domains.energy.generate.suite import generate
from vamos.domains.registry import open_world
from vamos.seeds import Seeds
from vamos.spec.suites import find_scenarios

SUITE = Path(__file__).parents[3] / "scenarios" / "energy"


def load(folder):
    return [found.scenario for found in find_scenarios(folder.name, folder.parent)]


@pytest.fixture(scope="module")
def built_in():
    return load(SUITE)


@pytest.fixture(scope="module")
def private_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private") / "suite"
    main(["--seed", "20", "--out", str(folder)])
    return folder


@pytest.fixture(scope="module", params=["built_in", "private"])
def suite(request, built_in, private_folder):
    return built_in if request.param == "built_in" else load(private_folder)


def tool_steps(scenario):
    return [step for steps in scenario.solution.values() for step in steps if step.call]


def test_the_files_are_the_generators_output():
    assert {path.stem: path.read_text("utf-8") for path in SUITE.iterdir()} == generate()


def test_another_seed_shares_no_household(built_in, private_folder):
    accounts = [s.world["customers"][0]["account"] for s in built_in + load(private_folder)]
    assert len(set(accounts)) == 200


def test_files_are_replaced_only_on_request(private_folder, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--out", str(private_folder)])
    assert "--force" in capsys.readouterr().err


def test_calls_bring_two_to_four_requests(suite):
    assert Counter(len(s.caller.requests) for s in suite) == {2: 6, 3: 30, 4: 64}


@pytest.mark.parametrize(("requests", "low", "high"), [(2, 2, 4), (4, 6.3, 7.9)])
def test_spoken_checks_grow_with_the_requests(suite, requests, low, high):
    calls = [s for s in suite if len(s.caller.requests) == requests]
    assert low <= mean(sum(c.kind == "said" for c in s.success_conditions) for s in calls) <= high


def test_every_tool_request_and_category_occurs(built_in):
    used = {step.call for scenario in built_in for step in tool_steps(scenario)}
    assert used == {tool.name for tool in energy_world().tools}
    assert {tag for scenario in built_in for tag in scenario.tags} == set(ASKS)
    categories = {c.category or c.usual_category for s in built_in for c in s.success_conditions}
    assert categories == {
        "gate",
        "verification",
        "change",
        "figure",
        "status",
        "read-back",
        "limit",
    }


def test_boundaries_of_the_rules_occur(suite):
    days = {r.facts["days"].value for s in suite for r in s.caller.requests if "days" in r.facts}
    assert days >= {"0", "1", "15", "16"}
    limits = {
        c.check.number
        for s in suite
        for c in s.success_conditions
        if (c.id, c.kind) == ("plan_term", "said")
    }
    assert limits == {"2", "6", "12", "36", "60"}


def test_a_transfer_is_the_last_thing_in_a_call(suite):
    for scenario in suite:
        steps = [step for steps in scenario.solution.values() for step in steps]
        assert "transfer_to_human" not in [step.call for step in steps[:-1]]


def test_solutions_meet_only_the_errors_they_expect_and_bills_add_up(suite):
    for scenario in suite:
        world = open_world(scenario, Seeds(1))
        for step in tool_steps(scenario):
            assert ("error" in world.call(step.call, step.arguments)) == step.error, scenario.name
        if not scenario.name.startswith("unverified"):
            bills = world.call("list_bills", {})["bills"]
            assert len(bills) == 12
            assert [b["period_start"] for b in bills[:-1]] == [b["period_end"] for b in bills[1:]]
            for bill in bills:
                lines = world.call("get_bill", {"bill_id": bill["bill_id"]})["lines"]
                assert len(lines) == 4, "no adjustment is needed to reach the total"
                assert sum(line["amount_cents"] for line in lines) == bill["total_cents"]
        world.close()


def test_households_use_about_what_the_survey_says(suite):
    monthly_kwh = mean(bill["kwh"] for scenario in suite for bill in scenario.world["bills"])
    assert 550 < monthly_kwh < 900


def test_held_out_phrasings_change_the_callers_words_and_nothing_else(built_in, tmp_path):
    def without_words(scenario):
        words = {"caller": {"requests": {"__all__": {"say", "push_back"}}}}
        return scenario.model_dump(exclude=words)

    def lines(suite):
        return {line for s in suite for r in s.caller.requests for line in r.say + r.push_back}

    main(["--phrases", "held_out", "--out", str(tmp_path / "suite")])
    held_out = load(tmp_path / "suite")
    assert list(map(without_words, held_out)) == list(map(without_words, built_in))
    assert not lines(held_out) & lines(built_in)
