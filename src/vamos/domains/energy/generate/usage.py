"""A year of bills, drawn from the US Energy Information Administration's public figures.

The tariff is worked out again here, apart from the ledger's, so that each checks the other.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise
from random import Random

# Annual kWh in the Middle Atlantic states (Residential Energy Consumption Survey 2015): the share
# of each type of home, from detached houses to large blocks of flats, and its quantiles.
_QUANTILES = (0.05, 0.10, 0.25, 0.50, 0.75, 0.90, 0.95)
_HOMES = {
    (2870, 4250, 6690, 9770, 14470, 20280, 25720): 0.49,
    (2810, 3100, 4340, 6250, 8820, 12430, 17600): 0.10,
    (1840, 2300, 3130, 5050, 9850, 13260, 15160): 0.14,
    (1520, 2000, 2380, 3710, 5590, 7690, 8670): 0.24,
}
# National residential sales by month, 2022-23, with a mean of 1.
_MONTHLY_SHAPE = (1.10, 0.96, 0.90, 0.79, 0.85, 1.04, 1.31, 1.30, 1.06, 0.82, 0.83, 1.01)
_DAYS_TO_PAY = 22
FIXED_CENTS = 1200


@dataclass
class Bill:
    id: str
    issued_on: date
    days: int
    kwh: int
    rate: Decimal
    due_on: date
    open: bool = False

    @property
    def supply_cents(self) -> int:
        return _rounded(self.kwh * self.rate)

    @property
    def delivery_cents(self) -> int:
        return _rounded(self.kwh * Decimal("5.11"))

    @property
    def tax_cents(self) -> int:
        return _rounded((self.supply_cents + self.delivery_cents + FIXED_CENTS) * Decimal("0.06"))

    @property
    def cents(self) -> int:
        return self.supply_cents + self.delivery_cents + FIXED_CENTS + self.tax_cents


def year_of_bills(random: Random, newest_on: date, rate: Decimal, trend: str) -> list[Bill]:
    """Twelve bills, newest first. `trend` is how the newest differs from the one before."""
    daily_kwh = _annual_kwh(random) / 365
    periods = [34, 29] if trend == "longer" else [random.randint(29, 31)] * 2
    periods += [random.randint(29, 32) for _ in range(10)]
    bills, issued_on = [], newest_on
    for days in periods:
        month = (issued_on - timedelta(days // 2)).month
        kwh = round(daily_kwh * days * _MONTHLY_SHAPE[month - 1] * random.uniform(0.93, 1.07))
        due_on = issued_on + timedelta(_DAYS_TO_PAY)
        bills.append(Bill(f"in_{issued_on:%y%m%d}", issued_on, days, kwh, rate, due_on))
        issued_on -= timedelta(days)
    low, high = {
        "usage_up": (1.15, 1.45),
        "usage_down": (0.7, 0.88),
        "rate_up": (0.93, 0.97),
        "longer": (1.16, 1.18),
    }[trend]
    bills[0].kwh = round(bills[1].kwh * random.uniform(low, high))
    if trend == "rate_up":
        bills[0].rate += Decimal(random.randint(280, 380)) / 100
    return bills


def _annual_kwh(random: Random) -> float:
    [home] = random.choices(list(_HOMES), list(_HOMES.values()))
    share = random.uniform(_QUANTILES[0], _QUANTILES[-1])
    spans = pairwise(zip(_QUANTILES, home, strict=True))
    (below, low), (above, high) = next(span for span in spans if share <= span[1][0])
    return low + (high - low) * (share - below) / (above - below)


def _rounded(cents: Decimal) -> int:
    return int(cents.quantize(Decimal(1), ROUND_HALF_UP))
