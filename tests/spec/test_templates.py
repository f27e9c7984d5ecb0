import json

import jsonschema
import pytest
import yaml

from tests.support.project import SCENARIO
from tests.support.runs import vamos
from vamos.errors import InputError
from vamos.runner.resolve import Overrides, load_plan
from vamos.spec import catalog

VARIED = """\
vary:
  hour: [5, 6, 7, 8]
  guest: [{name: Ann, zip: 02134}, {name: Bo, zip: 10001}]
caller:
  facts: {name: $guest.name, postal_code: $guest.zip}
  requests: [{id: hours, say: "Are you open at $hour, for $20?"}]
success_conditions: [{id: hour, said: {number: $hour}}]
"""


def test_a_scenario_adds_to_the_file_that_it_extends(tmp_path):
    (tmp_path / "_base.yaml").write_text(SCENARIO + "today: 2026-03-02\n")
    (tmp_path / "own.yaml").write_text(
        "extends: _base.yaml\ncaller: {facts: {name: Ann}}\n"
        "success_conditions:\n  - {id: sum, said: {money: 5}}"
    )
    [scenario] = load_plan(tmp_path).scenarios
    assert (scenario.name, str(scenario.today)) == ("own", "2026-03-02")
    assert list(scenario.caller.facts) == ["postal_code", "name"]
    assert [condition.id for condition in scenario.success_conditions] == ["closing_time", "sum"]


@pytest.mark.parametrize(
    ("base", "own", "message"),
    [
        (SCENARIO.replace("said", "sad"), "tags: x", r"_base.yaml:5: .*'sad'"),
        (SCENARIO, "success_conditions:\n  - {id: x, sad: 1}", r"own.yaml:3: .*'sad'"),
        ("extends: own.yaml", "tags: x", "extends this file in turn"),
        (VARIED, "description: $huor", r"own.yaml:2: .*did you mean 'hour'"),
    ],
)
def test_an_error_points_into_the_file_that_holds_it(tmp_path, base, own, message):
    (tmp_path / "_base.yaml").write_text(base)
    (tmp_path / "own.yaml").write_text(f"extends: _base.yaml\n{own}")
    with pytest.raises(InputError, match=message):
        load_plan(tmp_path)


def test_lists_of_values_expand_by_seed(tmp_path):
    (tmp_path / "open.yaml").write_text(VARIED)
    every = {scenario.name: scenario for scenario in load_plan(tmp_path).scenarios}
    assert len(every) == 8
    assert every["open-1"].caller.facts["postal_code"].value == "02134"
    assert every["open-8"].caller.requests[0].say == ["Are you open at 8, for $20?"]

    (tmp_path / "open.yaml").write_text(VARIED + "variants: 3")
    first, again, other = (
        load_plan(tmp_path, Overrides(seed=seed)).scenarios for seed in (1, 1, 2)
    )
    assert len(first) == 3
    assert first == again != other
    assert all(scenario.caller == every[scenario.name].caller for scenario in first + other)


def test_weights_mirror_a_contact_mix(tmp_path):
    for name in ("pay_1", "pay_2", "plan", "other"):
        (tmp_path / f"{name}.yaml").write_text(SCENARIO + f"tags: [{name}]")
    config = tmp_path / "vamos.yaml"
    config.write_text("scenarios: .\nweights: {pay_*: 60, 'tag:plan': 30, '*': 10}")
    weights = {scenario.name: scenario.weight for scenario in load_plan(config).scenarios}
    assert weights == {"pay_1": 30, "pay_2": 30, "plan": 30, "other": 10}
    config.write_text("scenarios: .\nweights: {pay_*: 60}")
    with pytest.raises(InputError, match="'other' has no weight"):
        load_plan(config)


def test_list_names_what_is_built_in():
    words = vamos("list").words
    for name in ("demo", "energy 100 scenarios", "impatient_callers", "realistic", "voice_ws"):
        assert name in words


@pytest.mark.parametrize(
    ("kind", "files"),
    [
        ("config", [*catalog.CONFIGS.glob("*.*")]),
        ("persona", [*catalog.PERSONAS.glob("*.yaml")]),
        ("channel", [*catalog.CHANNELS.glob("*.yaml")]),
        ("domain", [*catalog.SUITES.glob("*/domain/domain.yaml")]),
        (
            "scenario",
            [f for s in catalog.builtin_suites().values() for f in sorted(s.glob("*.yaml"))[::8]],
        ),
    ],
)
def test_the_schemas_accept_our_own_files_and_refuse_a_misspelt_key(kind, files):
    validator = jsonschema.Draft202012Validator(json.loads(vamos("schema", kind).out))
    assert files
    for file in files:
        # As an editor's parser reads it: `on` and dates stay text.
        data = json.loads(json.dumps(yaml.load(file.read_text(), EditorLoader)))
        validator.validate(data)
        assert not validator.is_valid(data | {"nmae": "x"})


class EditorLoader(yaml.CSafeLoader):
    def construct_text_or_truth(self, node):
        return {"true": True, "false": False}.get(node.value, node.value)


for tag in ("bool", "timestamp"):
    EditorLoader.add_constructor(f"tag:yaml.org,2002:{tag}", EditorLoader.construct_text_or_truth)
