"""Finds the tasks of a `tau2/NAME` suite, and checks that the config can run them."""

import glob
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vamos.cases.suite import is_sheet, scenarios_in_sheets
from vamos.domains.tau2 import is_bridged
from vamos.spec import suites
from vamos.spec.config import Config
from vamos.spec.reader import Document
from vamos.spec.scenario import Scenario
from vamos.spec.suites import Found


def names_bridged_suite(name: str, folder: Path) -> bool:
    """A user's own file, folder or glob under `tau2/` takes precedence."""
    return is_bridged(name) and not glob.glob(name, root_dir=folder)  # noqa: PTH207


def find_scenarios(
    name: str, folder: Path, seed: int = 0, defaults: Document | None = None
) -> list[Found]:
    """Extends `suites.find_scenarios`, whose layer cannot import the tau2 domains."""
    if is_sheet(name):
        return scenarios_in_sheets(name, folder, defaults)
    if not names_bridged_suite(name, folder):
        return suites.find_scenarios(name, folder, seed, defaults)
    from vamos.domains.tau2.tasks import load_suite

    return [Found(scenario, Document(Path(name), {})) for scenario in load_suite(name)]


def fitted(config: Config, found: list[Found]) -> tuple[Config, list[Found]]:
    """Applies tau-Voice's call length. Probes with no verifier get only the state reward."""
    if not any(is_bridged(each.scenario.domain) for each in found):
        return config, found
    from vamos.domains.tau2.tasks import MAX_DURATION_S

    if "max_duration_s" not in config.model_fields_set:
        config = config.model_copy(update={"max_duration_s": float(MAX_DURATION_S)})
    if not config.verifier and all(agent.probe for agent in config.agents.values()):
        found = [replace(each, scenario=_state_only(each.scenario)) for each in found]
    return config, found


def unplayable(config: Config, scenarios: Sequence[Scenario]) -> str | None:
    """Returns why these agents or this caller cannot play the scenarios, if they cannot."""
    suite = next((each.domain for each in scenarios if is_bridged(each.domain)), None)
    real = {name: agent for name, agent in config.agents.items() if not agent.probe}
    if suite is None or not real:
        return None
    if any(agent.type == "reference" for agent in real.values()):
        return (
            f"the reference agent does not know {suite}; name your own under `agents`,"
            " or try the tasks with --agent oracle"
        )
    if not config.caller.llm:
        return (
            f"the tasks of {suite} are goals in free text, which the scripted caller cannot play"
            f" to '{next(iter(real))}';"
            " add `caller: {type: llm, llm: {base_url: URL, model: NAME}}`"
        )
    return None


def _state_only(scenario: Scenario) -> Scenario:
    if not is_bridged(scenario.domain):
        return scenario
    kept = [each for each in scenario.success_conditions if not each.needs_verifier]
    if len(kept) == len(scenario.success_conditions):
        return scenario
    tags = [*scenario.tags, "state_reward_only"]
    return scenario.model_copy(update={"success_conditions": kept, "tags": tags})
