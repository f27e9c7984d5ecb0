"""What two sets of calls have in common, and whether their scores mean the same thing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from vamos.report.runs import Call, grouped
from vamos.report.words import counted, some
from vamos.spec.versions import is_published_scenario

SUITE_SETTINGS = ("success_conditions", "max_turns", "max_duration_s")


@dataclass
class Common:
    base: list[Call]
    new: list[Call]
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """Scenarios that were `changed`, `added` or `removed`."""
    notes: list[str] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)
    """Differences that make the scores incomparable."""
    other_timing: bool = False


def in_common(base: Sequence[Call], new: Sequence[Call]) -> Common:
    """Keeps the unchanged scenarios, and the channels and personas that both sides met."""
    common = Common(list(base), list(new))
    _differ(common, "caller", lambda call: call.result.caller or "none", common.obstacles)
    _share(common, "channel", lambda call: call.result.channel)
    _share(common, "persona", lambda call: call.result.persona, whole_scenarios=True)
    _share_scenarios(common)
    if not common.base or not common.new:
        return common
    _differ(common, "hearing", lambda call: call.result.hearing, common.obstacles)
    _differ(common, "injected recognition errors", _injected, common.obstacles)
    common.other_timing = _differ(common, "clock", _timing, common.notes)
    _readers(common)
    _settings(common)
    return common


def _timing(call: Call) -> str:
    result = call.result
    stated = result.clock == "virtual" and result.latency
    return f"virtual with {result.latency} latency" if stated else result.clock or "none"


def _readers(common: Common) -> None:
    """Notes a change of reader, which can move the pass rate of an unchanged agent."""
    names = {"local": "the local reader", "verifier": "the verifier", None: "an older version"}
    before, after = (
        next((name for key, name in names.items() if key in found), "the local reader")
        for side in (common.base, common.new)
        for found in [{v.decided_by for call in side for v in call.result.conditions}]
    )
    if before != after:
        common.notes.append(
            f"The two were graded by different readers: {before} against {after}."
            " Use vamos grade to grade both with the same one."
        )


def _injected(call: Call) -> str:
    return f"on {call.result.channel}" if call.result.asr_errors else "none"


def _differ(common: Common, what: str, of: Callable[[Call], str], into: list[str]) -> bool:
    before, after = (sorted({of(call) for call in side}) for side in (common.base, common.new))
    if before != after:
        into.append(f"The two differ in {what}: {some(before)} against {some(after)}.")
    return before != after


def _share(
    common: Common, what: str, of: Callable[[Call], str], *, whole_scenarios: bool = False
) -> None:
    """Keeps the values on both sides. `whole_scenarios` ignores added or removed scenarios."""
    sides = common.base, common.new
    both = set.intersection(*({call.result.scenario for call in side} for side in sides))
    before, after = (
        {of(call) for call in side if call.result.scenario in both or not whole_scenarios}
        for side in sides
    )
    if before == after:
        return
    if not before & after:
        _differ(common, what, of, common.obstacles)
        return
    only = before ^ after
    common.notes.append(f"The two differ in {what}; left out: {some(sorted(only))}.")
    _keep(common, lambda call: of(call) not in only)


def _share_scenarios(common: Common) -> None:
    before, after = (
        {
            name: {call.scenario_hash for call in own}
            for name, own in grouped(side, lambda call: call.result.scenario).items()
        }
        for side in (common.base, common.new)
    )
    unchanged = {name for name in before if before[name] == after.get(name)}
    if revised := {
        name
        for name in before.keys() & after.keys() - unchanged
        if all(is_published_scenario(name, each) for each in before[name] | after[name])
    }:
        unchanged |= revised
        common.notes.append(
            f"The conditions of {counted(len(revised), 'built-in scenario')} were revised between"
            " the two. To update the older run, use vamos grade RUN --config SUITE."
        )
    left_out = {
        "changed": sorted(before.keys() & after.keys() - unchanged),
        "added": sorted(after.keys() - before.keys()),
        "removed": sorted(before.keys() - after.keys()),
    }
    common.left_out = {how: names for how, names in left_out.items() if names}
    for how, names in common.left_out.items():
        listed = f"{counted(len(names), 'scenario')} {how}"
        common.notes.append(f"The suites differ, so this leaves out {listed}: {some(names)}.")
    if not unchanged:
        common.obstacles.append("The suites differ: no scenario is the same in both.")
    _keep(common, lambda call: call.result.scenario in unchanged)


def _keep(common: Common, wanted: Callable[[Call], bool]) -> None:
    common.base = list(filter(wanted, common.base))
    common.new = list(filter(wanted, common.new))


def _settings(common: Common) -> None:
    """Finds channels and personas that kept their names but were edited between the runs."""
    before, after = common.base[0].run.manifest, common.new[0].run.manifest
    for what, old, now, used in (
        ("channel", before.channels, after.channels, {c.result.channel for c in common.new}),
        ("persona", before.personas, after.personas, {c.result.persona for c in common.new}),
    ):
        if edited := [name for name in sorted(used) if _edited(old.get(name), now.get(name))]:
            common.obstacles.append(f"The two define a {what} differently: {some(edited)}.")
    for key in ("caller", "ears"):
        if _edited(before.config.get(key) or {}, after.config.get(key) or {}):
            common.notes.append(f"The two differ in the settings under `{key}`.")
    for key in SUITE_SETTINGS:
        if (was := before.config.get(key)) != (is_now := after.config.get(key)):
            into = common.obstacles if key == "success_conditions" else common.notes
            into.append(f"The two differ in {key}: {was or 'unset'} against {is_now or 'unset'}.")


def _edited(old: Any, now: Any) -> bool:
    """Ignores what varies by machine or release: folders, descriptions and newer settings."""
    if isinstance(old, dict) and isinstance(now, dict):
        return any(_edited(old[key], now[key]) for key in old.keys() & now.keys() - {"description"})
    if isinstance(old, list) and isinstance(now, list):
        return len(old) != len(now) or any(map(_edited, old, now))
    if isinstance(old, str) and isinstance(now, str) and old.startswith("/"):
        return old.rpartition("/")[2] != now.rpartition("/")[2]
    return bool(old != now)
