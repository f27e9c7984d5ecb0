"""Checks one call: its hashes, and all of its result that follows from its events."""

import math
from collections import Counter
from functools import partial
from typing import Any

import soundfile

from vamos.errors import InputError
from vamos.grading import grade
from vamos.grading.rubric import grade_on_rubric
from vamos.plugins import METRICS
from vamos.record.events import (
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    CallStarted,
    Judgement,
    ModelCall,
)
from vamos.record.folder import CallFolder, RunFolder, digest
from vamos.record.log import Log
from vamos.record.result import Grade, Label, Result
from vamos.runner.plan import Call, scenario_hash
from vamos.spec.reader import load
from vamos.spec.rubric import Expectations
from vamos.verify.audit import Audit
from vamos.verify.older import allow_older_reader
from vamos.verify.readers import disclose_reviews, graded_today
from vamos.verify.replay import Replayer

_AUDIO_SLACK_S = 2.0
_SPEECH = (CallerSpeech, AgentSpeech)


def check_placed_call(
    call: Call, run: RunFolder, replayer: Replayer, audit: Audit
) -> Result | None:
    """Returns the stored result, if it can be read."""
    folder = run.call(call.id)
    if not (opened := _open(folder, call.id, audit)):
        return None
    result, log = opened
    label = result.model_dump(include=set(Label.model_fields))
    audit.compare(call.id, "", label, call.label_after(log).model_dump(), "the plan gives")
    _check_scenario_hash(call.id, result, scenario_hash(call.scenario), audit)
    grader = partial(grade, call.scenario, only=call.conditions)
    found = graded_today(run, result, log, grader, audit)
    found = allow_older_reader(run, result, found, call.scenario.success_conditions, audit)
    _check_grade(call.id, result, found, log, audit)
    _check_frame(call, log, audit)
    disclose_reviews(folder, call.id, audit)
    regraded = any(note.startswith("graded again") for note in run.manifest.custom)
    _check_attempts(call, folder, result, log, audit, regraded=regraded)
    if any(isinstance(event, _SPEECH) for event in log):
        _check_recording(call, folder, result, audit)
    replayer.check(call, log)
    return result


def check_outside_call(run: RunFolder, call_id: str, audit: Audit) -> None:
    if not (opened := _open(run.call(call_id), call_id, audit)):
        return
    result, log = opened
    audit.compare(call_id, "id", result.id, call_id, "its folder is")
    file = run.scenario_file(result.scenario)
    try:
        expected = load(file, Expectations)
    except InputError as error:
        audit.fault(call_id, "scenario", str(error))
        return
    _check_scenario_hash(call_id, result, digest(file.read_bytes()), audit)
    found = graded_today(
        run, result, log, partial(grade_on_rubric, expected, result.channel), audit
    )
    found = allow_older_reader(run, result, found, expected.success_conditions, audit)
    _check_grade(call_id, result, found, log, audit)
    disclose_reviews(run.call(call_id), call_id, audit)
    audit.on_trust["tool results, since calls made elsewhere have no world to replay in"] += 1
    if any(judgement.source == "world" for judgement in log.of(Judgement)):
        audit.on_trust["the verdict that was imported with the call"] += 1


def _open(folder: CallFolder, where: str, audit: Audit) -> tuple[Result, Log] | None:
    try:
        result, log = folder.result(), folder.log()
    except InputError as error:
        audit.fault(where, "", str(error).replace(f"{folder.path}/", ""))
        return None
    for name, file in ("events", folder.events_file), ("audio", folder.audio_file):
        found = digest(file.read_bytes()) if file.is_file() else None
        if found != (sealed := result.hashes.get(name)):
            cause = "does not match its hash" if sealed else "has no hash"
            audit.fault(where, f"hashes.{name}", f"{file.name} {cause if found else 'is missing'}")
    return result, log


def _check_scenario_hash(where: str, result: Result, found: str, audit: Audit) -> None:
    if result.hashes.get("scenario") != found:
        audit.fault(
            where, "hashes.scenario", "it was graded on another scenario than the stored one"
        )


def _check_grade(where: str, result: Result, found: Grade, log: Log, audit: Audit) -> None:
    stored, again = _by_name(result), _by_name(found)
    for name in METRICS.installed.keys() - result.metrics.keys():  # installed since the run
        again["metrics"].pop(name, None)
    for name in sorted(result.metrics.keys() - found.metrics.keys()):
        del stored["metrics"][name]
        audit.on_trust[f"the metric {name!r}, whose plug-in is not installed"] += 1
    for difference in _set_aside_later_changes(stored, again):
        audit.on_trust[difference] += 1
    audit.compare(where, "", stored, again, "the events give")
    audit.checked.update(call=1, verdict=len(found.conditions))
    sources = {judgement.source for judgement in log.of(Judgement)}
    if sources - {"world"}:
        audit.on_trust["the LLM judge's verdicts, which cannot be checked without the model"] += 1


def _set_aside_later_changes(stored: dict[str, Any], again: dict[str, Any]) -> list[str]:
    """Later versions reword reasons and add metrics. Neither may fail an older run."""
    notes = []
    for key, text in ("conditions", "reason"), ("findings", "detail"):
        for name in stored[key].keys() & again[key].keys():
            if stored[key][name].pop(text) != again[key][name].pop(text):
                notes.append("the wording of a reason, which differs from this version's")
    for key in "metrics", "samples":
        for name in again[key].keys() - stored[key].keys():
            del again[key][name]
            notes.append("that a missing metric is newer than the run, and was not removed")
    return list(dict.fromkeys(notes))


def _by_name(graded: Grade) -> dict[str, Any]:
    """With verdicts and findings under their names, so that a difference names them."""
    data = graded.model_dump(mode="json", include=set(Grade.model_fields))
    for key, name in ("conditions", "id"), ("findings", "name"):
        seen, items, data[key] = Counter[str](), data[key], {}
        for item in items:
            seen[item[name]] += 1
            data[key][item[name] + f"#{seen[item[name]]}" * (seen[item[name]] > 1)] = item
    return data


def _check_frame(call: Call, log: Log, audit: Audit) -> None:
    """The events that open and close the call."""
    starts, ended = log.of(CallStarted), log.last(CallEnded)
    if len(starts) != 1 or ended is None:
        audit.fault(call.id, "events", "a call has one call_started and a call_ended")
        return
    planned = {
        "clock": call.clock,
        "hearing": call.hearing,
        "audio": call.channel.audio,
        "today": call.scenario.today,
    }
    stored = starts[0].model_dump(include=set(planned))
    audit.compare(call.id, "call_started", stored, planned, "the plan gives")
    may_hang_up = any(s.act == "goodbye" or "beep" in s.tags for s in log.of(CallerSpeech))
    if ended.by == "caller_goodbye" and not may_hang_up:
        audit.fault(call.id, "call_ended.by", "says caller_goodbye, but the caller said none")


def _check_attempts(
    call: Call, folder: CallFolder, result: Result, log: Log, audit: Audit, *, regraded: bool
) -> None:
    """Only a spoiled call is placed again, and then until its retries run out."""
    kept = [CallFolder(path) for path in sorted(folder.path.glob("attempts/[!.]*"))]
    last_usd = spent_usd = _cost_usd(log)
    for attempt in kept:
        where = f"{call.id}/attempts/{attempt.path.name}"
        if opened := _open(attempt, where, audit):
            spent_usd += _cost_usd(opened[1])
            again = opened[0] if regraded else grade(call.scenario, opened[1], call.conditions)
            if again.outcome != "spoiled":
                audit.fault(where, "outcome", f"is {again.outcome}, which is never placed again")
    if not any(math.isclose(result.spent_usd, usd, abs_tol=1e-9) for usd in (spent_usd, last_usd)):
        audit.compare(call.id, "spent_usd", result.spent_usd, spent_usd, "the events give")
    if len(log) <= 2:  # its worker died, and took any earlier attempts with it
        return
    audit.compare(call.id, "attempts", result.attempts, len(kept) + 1, "the folder holds")
    if result.outcome == "spoiled" and len(kept) < call.config.spoiled_retries and not regraded:
        audit.fault(call.id, "outcome", "is spoiled, but the call was not placed again")


def _cost_usd(log: Log) -> float:
    return sum(request.cost_usd or 0 for request in log.of(ModelCall))


def _check_recording(call: Call, folder: CallFolder, result: Result, audit: Audit) -> None:
    if not folder.audio_file.is_file():
        if call.channel.audio and call.config.record_audio and "audio" not in result.hashes:
            audit.fault(call.id, "audio", "the config records audio, but audio.flac is missing")
        return
    try:
        length_s = soundfile.info(folder.audio_file).duration
    except soundfile.SoundFileError:
        audit.fault(call.id, "audio", "audio.flac is not audio")
        return
    audit.checked["recording"] += 1
    if abs(length_s - result.duration_s) > _AUDIO_SLACK_S and result.outcome != "spoiled":
        detail = f"audio.flac lasts {length_s:.1f} s, but the call {result.duration_s:.1f} s"
        audit.fault(call.id, "audio", detail)
