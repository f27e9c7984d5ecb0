"""Weighs a call's record against its replays."""

from collections.abc import Callable

from vamos.blame.ablation import Replay, Study
from vamos.blame.case import Clue, Layer
from vamos.blame.from_log import Reading

_OF_THE_LINE: tuple[Layer, ...] = ("recognition", "turn-taking", "speech output")


def weigh(record: Reading, study: Study, read: Callable[[Replay], Reading]) -> tuple[Layer, str]:
    """The layer and the reason; `read` gives what a replay's own record says."""
    failure = study.first_failure
    if failure and not failure.call.channel.audio and not failure.call.asr_error_rate:
        return _failing_on_text(record if failure.ablation == "again" else read(failure), study)
    if study.at("own-words") == "passed":
        because = "it passes when graded on its own text, so the words are lost in its audio"
        return "speech output", record.because if record.layer == "speech output" else because
    passed = [replay for replay in study.replays if replay.outcome == "passed"]
    if failure and passed and passed[0].ablation != "oracle":
        return _failing_on_the_way(record, passed, failure, read)
    if _fails_the_oracle(record, study):
        return _failing_the_oracle(record)
    if study.at("again") == "passed" and record.layer == "unclear":
        return "unclear", f"it passed when placed again, so it fails by chance; {record.because}"
    return record.layer, record.because


def _failing_on_text(reading: Reading, study: Study) -> tuple[Layer, str]:
    if _fails_the_oracle(reading, study):
        return _failing_the_oracle(reading)
    if reading.layer == "reasoning" and not reading.shown and study.call.channel.audio:
        return "reasoning", "it fails in the same way on text, so audio is not the cause"
    return reading.layer, reading.because


def _fails_the_oracle(reading: Reading, study: Study) -> bool:
    """The oracle presses on whatever it is told, so a caller's fault may fail it otherwise."""
    suspects_caller = not reading.shown and any(clue.layer == "caller" for clue in reading.clues)
    outcome = study.at("oracle")
    return outcome == "failed alike" or (outcome == "failed otherwise" and suspects_caller)


def _failing_the_oracle(reading: Reading) -> tuple[Layer, str]:
    """What a perfect agent fails too is no fault of this one's."""
    outside = [clue for clue in reading.clues if clue.layer in ("tools", "caller")]
    if cause := _likeliest(outside):
        return cause.layer, f"{cause.text}; the scenario's own solution fails too"
    return "unclear", "the scenario's own solution fails in the same way: run `vamos check` on it"


def _failing_on_the_way(
    record: Reading, passed: list[Replay], failure: Replay, read: Callable[[Replay], Reading]
) -> tuple[Layer, str]:
    """It can do the task, so the cause lies in what the failing ablation adds."""
    easier = [replay for replay in passed if replay.ablation != "oracle"][-1].call.channel
    if easier == failure.call.channel:
        change = "it passes without the injected ASR errors"
    else:
        change = f"it passes on {easier.name}, and fails on {failure.call.channel.name}"
    readings = [record] if failure.ablation == "again" else [record, read(failure)]
    clues = [clue for reading in readings for clue in reading.clues if clue.layer in _OF_THE_LINE]
    if easier == failure.call.channel:
        clues = [clue for clue in clues if clue.layer == "recognition"]
    if cause := _likeliest(clues):
        return cause.layer, f"{cause.text}; {change}"
    if record.shown and record.layer != "reasoning":
        return record.layer, record.because
    if easier.audio or easier == failure.call.channel:
        return "recognition", f"{change}, which changes only what the agent hears"
    return "unclear", f"{change}, so the fault lies in hearing, timing or speaking"


def _likeliest(clues: list[Clue]) -> Clue | None:
    if not clues:
        return None
    facts = [clue for clue in clues if clue.of_a_fact and clue.layer == clues[0].layer]
    return [*(clue for clue in clues if clue.explains), *facts, *clues][0]
