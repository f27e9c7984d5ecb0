"""Whether a run is the standard benchmark, and how much of it, going by the built-in files."""

from importlib import metadata

from vamos.domains.registry import builtin_domains, domain_hash
from vamos.record.folder import Manifest
from vamos.report.words import counted, some
from vamos.runner.plan import Plan, scenario_hash
from vamos.runner.resolve import sample
from vamos.runner.standard import ONE_CALL, departures
from vamos.spec import catalog
from vamos.spec.scenario import Scenario
from vamos.spec.suites import find_scenarios, scenario_files
from vamos.spec.versions import is_published_scenario
from vamos.verify.audit import MANIFEST, Audit

Suites = dict[str, list[Scenario]]
"""Scenarios by the name of their suite."""


def check_label(plan: Plan, manifest: Manifest, audit: Audit) -> None:
    suites = _related_suites(plan)
    originals = {_identity(s, plan): suite for suite, each in suites.items() for s in each}
    home = {s.name: originals.get(_identity(s, plan)) for s in plan.scenarios}
    suite_of = {s.name: suite for suite, each in suites.items() for s in each}
    earlier = [
        s.name
        for s in plan.scenarios
        if not home[s.name] and is_published_scenario(s.name, _identity(s, plan))
    ]
    if earlier:
        home |= {name: suite_of.get(name) for name in earlier}
        audit.scope.append(
            f"made with earlier versions of {counted(len(earlier), 'built-in scenario')}"
            f" ({some(earlier, 3)})"
        )
    foreign = [name for name, suite in home.items() if suite is None]
    found = departures(plan, builtin=not foreign)
    if not manifest.custom:  # one that admits to being custom has claimed nothing
        for departure in [*found, *audit.custom]:
            which = f" ({some(foreign, 3)})" * (bool(foreign) and departure in found[:1])
            detail = f"says that the run is standard, but it has {departure}{which}"
            audit.fault(MANIFEST, "custom", detail)
    audit.custom = list(dict.fromkeys([*found, *audit.custom, *manifest.custom]))

    if ONE_CALL not in manifest.custom:
        _check_selection(plan, manifest, suites, audit)
    for suite, whole in suites.items():
        if own := [s.name for s in whole if home.get(s.name) == suite]:
            audit.scope.append(_coverage(suite, own, [s.name for s in whole], plan))
    if plan.shard:
        audit.scope.append("only shard {} of {}".format(*plan.shard))
    audit.scope += [
        f"the agent {name} is a probe, which may read the solution"
        for name, agent in plan.config.agents.items()
        if agent.probe
    ]
    _note_versions(manifest, audit)


def _related_suites(plan: Plan) -> Suites:
    """Those that the config names, or that have a file named like one of the run's scenarios."""
    names = {name for s in plan.scenarios for name in (s.name, s.name.rpartition("-")[0])}
    return {
        suite: [each.scenario for each in find_scenarios(suite, catalog.SUITES, plan.config.seed)]
        for suite, folder in catalog.builtin_suites().items()
        if (files := scenario_files(folder))
        and (suite in plan.config.scenarios or names & {*files})
    }


def _identity(scenario: Scenario, plan: Plan) -> str:
    """A contact mix changes the weights, and is a departure of its own."""
    unweighted = scenario.model_copy(update={"weight": 1})
    return scenario_hash(unweighted if plan.config.weights else scenario)


def _check_selection(plan: Plan, manifest: Manifest, suites: Suites, audit: Audit) -> None:
    """Finds a scenario that was removed with all its calls, where the config shows that."""
    config = plan.config
    if "its own scenarios" not in manifest.custom and set(config.scenarios) <= suites.keys():
        names = [s.name for suite in dict.fromkeys(config.scenarios) for s in suites[suite]]
        names = [name for name in names if not manifest.picked or name in manifest.picked]
    else:
        names = manifest.picked if config.limit is None else []
    if lacking := [name for name in sample(names, config.limit) if name not in manifest.scenarios]:
        audit.fault(MANIFEST, "scenarios", f"lacks {some(lacking)}, which the config asks for")


def _coverage(suite: str, own: list[str], whole: list[str], plan: Plan) -> str:
    if own == whole:
        return f"the whole of {suite} ({counted(len(whole), 'scenario')})"
    fixed = own == sample(whole, len(own)) or (plan.config.limit and len(plan.config.scenarios) > 1)
    how = "the fixed one that `limit` draws" if fixed else "picked by whoever ran it"
    return f"only a sample of {suite}: {len(own)} of its {len(whole)} scenarios, {how}"


def _note_versions(manifest: Manifest, audit: Audit) -> None:
    ours, theirs = metadata.version("vamos-bench"), manifest.versions.get("vamos-bench", "unknown")
    if theirs != ours:
        audit.scope.append(
            f"made by vamos {theirs} and checked by {ours}, which may grade differently"
        )
    audit.scope += [
        f"made with another version of the domain {name} than the one installed here"
        for name, sealed in manifest.domains.items()
        if name in builtin_domains() and sealed != domain_hash(name)
    ]
