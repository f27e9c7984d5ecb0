"""Goes through a run's folder: its files, its plan, and then each call."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from vamos.errors import InputError
from vamos.record.folder import RunFolder, digest, links_in
from vamos.record.result import Result
from vamos.report.words import some
from vamos.verify.audit import MANIFEST, Audit
from vamos.verify.call import check_outside_call, check_placed_call
from vamos.verify.label import check_label
from vamos.verify.plan import planned_calls, recomputed_plan
from vamos.verify.replay import Replayer


def verify_run(
    path: Path,
    *,
    run_domain_code: bool = False,
    watch: Callable[[Sequence[str]], Iterable[str]] = iter,
) -> Audit:
    """`watch` is handed the calls' ids and gives them back, as a progress bar does."""
    audit = Audit()
    run = _open(path, audit)
    if run is None:
        return audit
    if run.manifest.source == "baseline":
        raise InputError(
            f"{path} is a baseline, which keeps verdicts without their evidence;"
            " verify the run that it was made from"
        )
    _check_scenario_files(run, audit)
    if run.manifest.source != "run" and not run.manifest.channels:
        audit.custom = list(dict.fromkeys(["calls made elsewhere", *run.manifest.custom]))
        audit.scope.append("no plan stands behind these calls, so others may have been left out")
        for call_id in watch(_present(run, run.manifest.calls, audit)):
            check_outside_call(run, call_id, audit)
    elif plan := recomputed_plan(run, audit):
        check_label(plan, run.manifest, audit)
        calls = planned_calls(plan, run.manifest, audit)
        replayer = Replayer(run, audit, run_domain_code=run_domain_code)
        unreadable = run.manifest.scenarios.keys() - {s.name for s in plan.scenarios}
        present = _present(run, list(calls), audit, whole=not unreadable)
        results = [check_placed_call(calls[name], run, replayer, audit) for name in watch(present)]
        _check_copies(filter(None, results), audit)
    return audit


def _open(path: Path, audit: Audit) -> RunFolder | None:
    if (path / "result.json").exists():
        raise InputError(f"{path} is one call; name its whole run")
    if not (path / MANIFEST).exists() and not (path / "calls").is_dir():
        return RunFolder.open(path)  # which says why it is no run
    # A link could make us read any file of this machine, and a pipe would never end.
    for file in links_in(path):
        audit.fault(str(file.relative_to(path)), "", "is a link or a device, not a plain file")
    if audit.problems:
        return None
    try:
        return RunFolder.open(path)
    except InputError as error:
        if "newer vamos" in str(error):
            raise
        audit.fault(MANIFEST, "", str(error))
        return None


def _check_scenario_files(run: RunFolder, audit: Audit) -> None:
    listed = {run.scenario_file(name): sealed for name, sealed in run.manifest.scenarios.items()}
    for file in sorted({*listed, *run.path.glob("scenarios/[!.]*.json")}):
        where = f"scenarios/{file.name}"
        if file not in listed:
            audit.fault(where, "", f"is not listed in {MANIFEST}")
        elif not file.is_file():
            audit.fault(where, "", "is missing")
        elif digest(file.read_bytes()) != listed[file]:
            audit.fault(where, "", f"does not match its hash in {MANIFEST}")
        audit.checked["scenario"] += 1


def _check_copies(results: Iterable[Result], audit: Audit) -> None:
    """Copying a passed call over a failed one is the easiest edit, and leaves every hash whole."""
    originals: dict[tuple[str | None, ...], Result] = {}
    for result in (result for result in results if result.outcome == "pass"):
        first = originals.setdefault(tuple(map(result.hashes.get, ("events", "audio"))), result)
        if first.agent_type != result.agent_type:
            audit.fault(result.id, "events", f"are those of {first.id}, another type of agent")
        elif first is not result:
            audit.on_trust["that it is no copy of the passed call that it equals exactly"] += 1


def _present(run: RunFolder, planned: list[str], audit: Audit, *, whole: bool = True) -> list[str]:
    """Returns the planned calls that exist. If the plan is not `whole`, listed calls count too."""
    for call_id, times in Counter(run.manifest.calls).items():
        if times > 1:
            audit.fault(call_id, "", f"is listed {times} times in {MANIFEST}")
    known = planned if whole else [*planned, *run.manifest.calls]
    expected = {run.call(call_id).path.name for call_id in known}
    finished = {folder.path.name for folder in run.calls()}
    for name in sorted(finished - expected):
        audit.fault(name, "", "is extra: the run never planned it")
    if whole:
        for call_id in dict.fromkeys(run.manifest.calls).keys() - planned:
            if run.call(call_id).path.name not in finished:
                audit.fault(
                    call_id, "", f"is listed in {MANIFEST}, but the config plans no such call"
                )
    present, listed = [], set(run.manifest.calls)
    for call_id in dict.fromkeys(planned):
        if run.call(call_id).path.name not in finished:
            struck = f", and was struck from {MANIFEST}" * (call_id not in listed)
            audit.fault(call_id, "", f"is missing: it was planned, but has no result.json{struck}")
            continue
        if call_id not in listed:
            audit.fault(call_id, "", f"is planned, but not listed in {MANIFEST}")
        present.append(call_id)
    _check_origins(run, present, audit)
    return present


def _check_origins(run: RunFolder, call_ids: list[str], audit: Audit) -> None:
    """Each call names the run, and the settings, under which it was placed."""
    if not run.manifest.id:
        audit.scope.append(
            "the run has no id, as those of earlier versions have none, so an edited seed or a"
            " call copied from another run may go unseen"
        )
    other_settings = []
    for call_id in call_ids:
        folder = run.call(call_id)
        try:
            found, expected = folder.stored_origin(), folder.origin
        except InputError:
            audit.fault(call_id, "origin", "origin.json is damaged")
            continue
        if found is None and expected is None:
            continue
        if found is None:
            audit.fault(call_id, "origin", "origin.json is missing")
        elif expected is None or found.run != expected.run:
            audit.fault(call_id, "origin", "the call was copied from another run")
        elif found.call != expected.call:
            audit.fault(call_id, "origin", f"the call is a copy of {found.call}")
        elif found.settings != expected.settings:
            other_settings.append(call_id)
        elif folder.events_file.is_file() and found.events != digest(
            folder.events_file.read_bytes()
        ):
            audit.fault(call_id, "origin", "its events are not those that were recorded here")
    if other_settings:
        detail = "the seed or another setting has changed since {} was placed"
        audit.fault(MANIFEST, "config", detail.format(some(other_settings)))
