import pytest

from vamos.domains.registry import load_domain, open_world
from vamos.errors import InputError
from vamos.seeds import Seeds
from vamos.spec.scenario import Scenario


def test_an_unknown_domain_gets_a_hint():
    with pytest.raises(InputError, match="did you mean 'energy'"):
        load_domain("enrgy")


def test_a_scenario_without_a_domain_has_an_empty_world():
    scenario = Scenario(caller={"goal": "Hi"}, success_conditions=[{"id": "a", "said": "done"}])
    world = open_world(scenario, Seeds(1))
    assert (list(world.tools), world.changes(), world.policy) == ([], [], "")
