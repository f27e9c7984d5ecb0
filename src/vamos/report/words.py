"""How reports write numbers and lists."""

from collections.abc import Iterable

from vamos.report.stats import Interval

NOTHING = "-"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Iterable[str], most: int = 6) -> str:
    names = list(names)
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def percent(share: float | None) -> str:
    """Formats a share without rounding it up to 100% or down to 0%."""
    if share is None:
        return NOTHING
    if 0 < share < 0.01 or 0.99 < share < 1:
        return f"{min(max(share, 0.001), 0.999):.1%}"
    return f"{share:.0%}"


def span(interval: Interval | None) -> str:
    return f"{interval.low * 100:.0f}-{interval.high:.0%}" if interval else NOTHING


def when(started: str) -> str:
    """A run's start, which is stored in UTC, to the minute."""
    return started[:16].replace("T", " ")


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}"


def seconds(value: float | None) -> str:
    return NOTHING if value is None else f"{value:.2f} s"


def number(value: float | None) -> str:
    return NOTHING if value is None else f"{value:.1f}"


def dollars(value: float | None) -> str:
    if value is None:
        return "unknown"
    if 0 < value < 0.0001:
        return f"${value:.6f}"
    return f"${value:.4f}" if 0 < value < 1 else f"${value:,.2f}"
