"""The beta and Student's t distributions. SciPy's take too long to import."""

from collections.abc import Callable
from functools import cache
from math import exp, lgamma, log, log1p


def beta_below(x: float, a: float, b: float) -> float:
    """P(Beta(a, b) <= x), by the continued fraction of DLMF 8.17.22."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2) + 1e-12:  # the fraction converges quickly only below this
        return 1 - beta_below(1 - x, b, a)
    fraction, above, below = 1.0, 1.0, 0.0
    for step in range(1, 10_000):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        above, below = 1 + term / above or 1e-300, 1 / (1 + term * below or 1e-300)
        fraction *= above * below
        if abs(above * below - 1) < 1e-10:
            break
    return exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a) - lgamma(b)) / (a * fraction)


@cache
def student_bound(freedom: float, alpha: float) -> float:
    """Returns the two-sided critical value of Student's t at the level `alpha`."""
    x = solve(lambda x: beta_below(x, freedom / 2, 0.5), alpha, 0, 1, steps=60)
    return float((freedom * (1 - x) / x) ** 0.5)


def solve(
    rising: Callable[[float], float], target: float, low: float, high: float, steps: int = 22
) -> float:
    """Finds by bisection where an increasing function reaches `target`, from below."""
    for _ in range(steps):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return low
