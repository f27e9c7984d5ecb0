"""An inquiry for the terminal, and as JSON."""

import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from vamos.blame.ablation import Ablation
from vamos.blame.run import Blame, Inquiry
from vamos.report.render.document import Line, Section, Table
from vamos.report.words import counted, percent

ABLATIONS: dict[Ablation, str] = {
    "text": "on text",
    "clean": "on clean",
    "phone": "on phone",
    "again": "unchanged",
    "own-words": "graded on the agent's own text",
    "oracle": "with the oracle as the agent",
}
_MOST_A_LAYER, _MOST_CLUES = 3, 2


def as_json(inquiry: Inquiry) -> dict[str, Any]:
    calls = [
        {
            "id": each.result.id,
            "scenario": each.result.scenario,
            "agent": each.result.agent,
            "channel": each.result.channel,
            "layer": each.layer,
            "because": each.because,
            "failed": _failures(each),
            "evidence": [asdict(clue) for clue in each.record.clues],
            "replays": [
                {
                    "rung": replay.ablation,
                    "channel": replay.call.channel.name,
                    "outcome": replay.outcome,
                    "path": str(replay.folder.path),
                }
                for replay in each.replays
            ],
        }
        for each in inquiry.blames
    ]
    layers = dict(Counter(each.layer for each in inquiry.blames).most_common())
    return {"outcomes": inquiry.outcomes, "layers": layers, "calls": calls, "notes": inquiry.notes}


def sections(inquiry: Inquiry) -> Iterator[Section]:
    blames, total = inquiry.blames, inquiry.outcomes.total()
    notes = [Line(note, "warning") for note in inquiry.notes]
    if spoiled := inquiry.outcomes["spoiled"]:
        words = f"The harness spoiled {counted(spoiled, 'call')}, which says nothing of the agent."
        notes.append(Line(words, "warning"))
    if not blames:
        yield Section(
            "", [Line(f"Nothing to blame: no failure in {counted(total, 'call')}."), *notes]
        )
        return
    layers = Counter(each.layer for each in blames).most_common()
    for layer, _ in layers:
        own = sorted((each for each in blames if each.layer == layer), key=lambda b: not b.replays)
        lines = [line for each in own[:_MOST_A_LAYER] for line in _call(each)]
        if hidden := own[_MOST_A_LAYER:]:
            lines.append(Line(f"and {len(hidden)} more, which --json lists", "quiet"))
        yield Section(layer.capitalize(), lines)
    if total > 1:
        yield Section(
            f"{len(blames)} of {counted(total, 'call')} failed", [_summary(blames), *notes]
        )
    elif notes:
        yield Section("", notes)


def _summary(blames: list[Blame]) -> Table:
    of_agent = Counter(each.result.agent for each in blames)
    tally = Counter((each.result.agent, each.layer) for each in blames)
    replayed = Counter((each.result.agent, each.layer) for each in blames if each.replays)
    rows = [
        [*key, str(calls), percent(calls / of_agent[key[0]]), str(replayed[key])]
        for key, calls in sorted(tally.most_common(), key=lambda item: item[0][0])
    ]
    return Table(["agent", "layer", "failures", "share", "replayed"], rows)


def _call(each: Blame) -> Iterator[Line]:
    first, *rest = _failures(each) or ["nothing that it was graded on"]
    yield Line(each.result.id, "bad")
    yield Line(f"Cause: {each.because}", indent=1)
    yield Line(f"Failed: {first}" + f" (and {len(rest)} more)" * bool(rest), "quiet", 1)
    others = [clue for clue in each.record.clues if clue.text not in each.because]
    for clue in others[:_MOST_CLUES]:
        by_message = each.result.channel == "transcript" and not each.result.duration_s
        when = f"in message {clue.at_s:.0f}" if by_message else f"at {clue.at_s:.1f} s"
        yield Line(f"Also {when} ({clue.layer}): {clue.text}", "quiet", 1)
    if replays := "; ".join(f"{r.outcome} {ABLATIONS[r.ablation]}" for r in each.replays):
        yield Line(f"Replays: {replays}", indent=1)
    yield Line(f"vamos show {shlex.quote(str(each.folder.path))}", "command", 1)


def _failures(each: Blame) -> list[str]:
    result = each.result
    ending = [f"{result.ended_by}: {result.ending_detail}".rstrip(": ")] * each.case.ended_badly
    failed = [f"{verdict.id}: {verdict.reason}" for verdict in each.case.failed]
    return failed + ending if each.case.broke_a_rule else ending + failed
