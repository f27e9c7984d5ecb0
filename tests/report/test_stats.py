"""Seeded simulations of the claims in docs/reports.md. Run with -s to see the figures."""

from functools import cache
from random import Random

import pytest
from scipy import stats as reference

from vamos.report import paired
from vamos.report.beta import beta_below, student_bound
from vamos.report.paired import COMPLETION, MEASURES, Pair
from vamos.report.stats import Score, change_interval, quantile, rate_interval


@cache
def interval_of_rates(scores):
    return rate_interval(scores)


@cache
def interval_of_changes(scores):
    return change_interval(scores, COMPLETION.alpha)


def difficulty(random, rate, correlation):
    """One scenario's own chance of passing, so that its repeats are correlated."""
    if correlation == 1:
        return float(random.random() < rate)
    size = 1 / correlation - 1
    return random.betavariate(rate * size, (1 - rate) * size)


def observed(random, chance, repeats):
    return sum(random.random() < chance for _ in range(repeats)) / repeats


def test_the_laws_agree_with_scipy():
    random = Random(1)
    for _ in range(200):
        x, a, b = random.random(), 10 ** random.uniform(-1, 4), 10 ** random.uniform(-1, 4)
        assert beta_below(x, a, b) == pytest.approx(reference.beta.cdf(x, a, b), abs=1e-7)
    for freedom in (1, 4, 30.5, 5000):
        for alpha in (0.05, 0.0001):
            expected = reference.t.isf(alpha / 2, freedom)
            assert student_bound(freedom, alpha) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(("passed", "total"), [(0, 1), (0, 10), (7, 10), (10, 10), (450, 1000)])
def test_one_call_a_scenario_gives_clopper_pearson(passed, total):
    found = rate_interval([Score(i < passed) for i in range(total)])
    assert found == pytest.approx(reference.binomtest(passed, total).proportion_ci(), abs=1e-5)


def test_one_call_a_side_gives_mcnemars_exact_test():
    for lost in range(1, 16):
        for gained in range(lost + 1):
            scores = [Score(-1)] * lost + [Score(1)] * gained + [Score(0)] * 20
            exact = reference.binomtest(gained, lost + gained).pvalue < 0.03
            assert (change_interval(scores, 0.03).high < 0) == exact


@pytest.mark.parametrize("rate", [0.01, 0.1, 0.5, 0.85, 0.99])
def test_a_pass_rates_interval_covers(rate):
    random, covered = Random(2), []
    for scenarios, repeats, correlation in [
        (10, 1, 1),
        (10, 5, 0.1),
        (10, 5, 0.7),
        (10, 3, 1),
        (50, 3, 0.5),
    ]:
        hits = 0
        for _ in range(500):
            chances = (difficulty(random, rate, correlation) for _ in range(scenarios))
            scores = sorted(Score(observed(random, chance, repeats)) for chance in chances)
            low, high = interval_of_rates(tuple(scores))
            hits += low <= rate <= high
        covered.append(hits / 500)
    print(f"coverage at {rate}: {covered}")
    assert min(covered) >= 0.93


def test_coverage_with_weights_and_with_rare_hard_scenarios():
    random, weighted, rare = Random(3), 0, 0
    for _ in range(400):
        low, high = rate_interval([Score(random.random() < 0.8, w) for w in [1] * 8 + [5, 10]])
        weighted += low <= 0.8 <= high
        chances = [0.95 * (random.random() < 0.85) for _ in range(10)]
        low, high = rate_interval([Score(observed(random, chance, 20)) for chance in chances])
        rare += low <= 0.95 * 0.85 <= high
    assert min(weighted, rare) / 400 >= 0.93


@pytest.mark.parametrize(("base", "new"), [(0.99, 0.99), (0.98, 0.8), (0.7, 0.45), (0.02, 0.15)])
def test_a_differences_interval_covers(base, new):
    random, covered = Random(4), []
    for scenarios, repeats, correlation in [(10, 1, 1), (10, 3, 0.1), (10, 3, 0.7), (40, 1, 1)]:
        hits = 0
        for _ in range(300):
            scores = []
            for _ in range(scenarios):
                a, b = (
                    observed(random, difficulty(random, p, correlation), repeats)
                    for p in (base, new)
                )
                scores.append(Score(round(b - a, 6)))
            low, high = interval_of_changes(tuple(sorted(scores)))
            hits += low <= new - base <= high
        covered.append(hits / 300)
    print(f"coverage of {base} to {new}: {covered}")
    assert min(covered) >= 0.93


@pytest.mark.parametrize(("scenarios", "repeats"), [(5, 1), (10, 5), (30, 3), (100, 1)])
def test_equal_agents_raise_few_false_alarms_over_all_measures(scenarios, repeats):
    random, alarms = Random(5), 0
    draws = {
        "completion": lambda hard: observed(random, hard, repeats),
        "latency": lambda hard: (1 + hard) * random.lognormvariate(0, 0.4),
        "cost": lambda hard: (1 + hard) * random.lognormvariate(-3, 0.8),
    }
    for _ in range(400):
        suite = [difficulty(random, 0.7, 0.4) for _ in range(scenarios)]
        verdicts = set()
        for measure in MEASURES:
            draw = draws[measure.name]
            pairs = [Pair("", draw(hard), draw(hard), 1, repeats) for hard in suite]
            verdicts.add(paired.difference(pairs, measure, measure.alpha).verdict)
        alarms += verdicts != {"inconclusive"}
    print(f"false alarms on {scenarios} x {repeats}: {alarms / 400}")
    assert alarms / 400 <= 0.05


def power(random, scenarios, base, new):
    seen = 0
    for _ in range(600):
        changes = ((random.random() < new) - (random.random() < base) for _ in range(scenarios))
        seen += interval_of_changes(tuple(sorted(map(Score, changes)))).high < 0
    return seen / 600


def test_seventy_against_forty_five_is_seen_on_a_hundred_scenarios():
    found = power(Random(6), 100, 0.7, 0.45)
    print(f"power: {found}")
    assert found >= 0.8


def test_the_calls_said_to_settle_it_do():
    outcomes = [(1, 0)] * 8 + [(0, 1)] * 3 + [(1, 1)] * 6 + [(0, 0)] * 3
    found = paired.difference([Pair("", *both, 1, 1) for both in outcomes], COMPLETION, 0.03)
    assert found.verdict == "inconclusive"
    assert 0.75 <= power(Random(7), found.calls_to_settle, 0.7, 0.45) <= 0.95


def test_quantiles_interpolate():
    assert [quantile([1, 2, 4], share) for share in (0, 0.5, 0.75, 1)] == [1, 2, 3, 4]
