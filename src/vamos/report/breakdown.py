"""Where calls failed: the funnel, the conditions missed most, and pass rates by any label."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from vamos.record.events import CLEAN_ENDINGS
from vamos.record.result import Result
from vamos.report.rates import Rate, Trial, rate, trials
from vamos.report.runs import Call, grouped

_CATEGORIES_OF = {
    "gate_broken": {"gate"},
    "not_verified": {"verification"},
    "wrong_change": {"change"},
    "left_unsaid": {"figure", "status", "read-back"},
}
STAGES = ("bad_ending", *_CATEGORIES_OF, "other", "passed")
STAGE_NAMES = {
    "bad_ending": "bad ending",
    "gate_broken": "rule broken",
    "not_verified": "caller not verified",
    "wrong_change": "wrong or no change",
    "left_unsaid": "wrong words or no consent",
    "other": "other",
    "passed": "passed",
    "spoiled": "spoiled",
}
_WRONG_WORDS = {
    "read-back": "no consent",
    "figure": "figure wrong or not given",
    "status": "status wrong or not given",
}
NONE = "(none)"


@dataclass(frozen=True)
class Position:
    """The results of the requests at one position (first, second, ...) in the calls."""

    position: int
    requests: int
    missed: int


@dataclass(frozen=True)
class Funnel:
    stages: dict[str, int]
    positions: list[Position]
    changes_never_made: int
    changes_made_wrongly: int
    left_content: int
    """Failed calls that ended in a goodbye, as if all were well."""


@dataclass(frozen=True)
class Missed:
    condition: str
    failed: int
    judged: int
    example: str


@dataclass(frozen=True)
class Slice(Rate):
    agent: str
    channel: str
    value: str


def stage(result: Result) -> str:
    """Returns the first failure class that applies to the call."""
    if result.outcome != "fail":
        return "passed" if result.outcome == "pass" else "spoiled"
    if result.ended_by not in CLEAN_ENDINGS and result.ended_by != "harness_fault":
        return "bad_ending"
    broken = {verdict.category for verdict in result.conditions if not verdict.passed}
    if any(finding.name == "never_verified" for finding in result.findings):
        broken.add("verification")
    return next((name for name, kinds in _CATEGORIES_OF.items() if kinds & broken), "other")


def label(result: Result) -> str:
    """Describes the call's failure class, as precisely as its verdicts allow."""
    if (name := stage(result)) != "left_unsaid":
        return STAGE_NAMES[name]
    broken = {verdict.category for verdict in result.conditions if not verdict.passed}
    return next(words for category, words in _WRONG_WORDS.items() if category in broken)


def funnel(results: Sequence[Result]) -> Funnel:
    results = [r for r in results if r.outcome != "spoiled"]
    stages = Counter(map(stage, results))
    raised: Counter[int] = Counter()
    missed: Counter[int] = Counter()
    for result in results:
        failed = {verdict.request for verdict in result.conditions if not verdict.passed}
        for position, request in enumerate(result.requests, 1):
            raised[position] += 1
            missed[position] += request in failed
    misses = Counter(v.miss for r in results for v in r.conditions if not v.passed)
    goodbyes = ("caller_goodbye", "agent_goodbye")
    return Funnel(
        {name: stages[name] for name in STAGES},
        [Position(position, raised[position], missed[position]) for position in sorted(raised)],
        misses["never"],
        misses["wrong"],
        sum(r.outcome == "fail" and r.ended_by in goodbyes for r in results),
    )


def most_missed(results: Sequence[Result]) -> list[Missed]:
    verdicts = (v for r in results if r.outcome != "spoiled" for v in r.conditions)
    missed = [
        Missed(name, len(failed), len(own), failed[0].reason)
        for name, own in grouped(verdicts, lambda verdict: verdict.id).items()
        if (failed := [verdict for verdict in own if not verdict.passed])
    ]
    return sorted(missed, key=lambda m: (-m.failed, m.judged, m.condition))


def _categories(result: Result) -> Iterator[tuple[str, bool]]:
    for category, own in grouped(result.conditions, lambda v: v.category or NONE).items():
        yield category, all(verdict.passed for verdict in own)


_OF_CALL: dict[str, Callable[[Call], Sequence[str]]] = {
    "requests": lambda call: [str(len(call.result.requests))],
    "channel": lambda call: [call.channel],
    "persona": lambda call: [call.result.persona or NONE],
    "tag": lambda call: call.result.tags or [NONE],
    "scenario": lambda call: [call.result.scenario],
}


def slices(calls: Sequence[Call], by: str, *, strict: bool) -> list[Slice]:
    """For a condition or category: the share of the calls that have it, in which it held."""
    found: dict[tuple[str, str, str], list[Trial]] = {}
    for call in calls:
        for result, passed in trials([call.result], strict=strict):
            if by == "condition":
                values = [(verdict.id, verdict.passed) for verdict in result.conditions]
            elif by == "category":
                values = list(_categories(result))
            else:
                values = [(value, passed) for value in dict.fromkeys(_OF_CALL[by](call))]
            for value, held in values:
                trial = result, held and result.outcome != "spoiled"
                found.setdefault((call.agent, call.channel, value), []).append(trial)
    keys = sorted(
        found, key=lambda key: (*key[:2], key[2].zfill(9) if key[2].isdigit() else key[2])
    )
    return [
        Slice(**vars(rate(found[key])), agent=key[0], channel=key[1], value=key[2]) for key in keys
    ]
