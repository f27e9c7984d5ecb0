"""A household with given traits, and its account as it stands at each point of the call."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from random import Random

from vamos.domains.energy import rules
from vamos.domains.energy.generate import people
from vamos.domains.energy.generate.usage import Bill, year_of_bills

USUAL_TRAITS = {
    "identity": "postal_code",
    "season": "winter spring autumn",
    "debt": "current current one_overdue two_overdue",
    "trend": "usage_up usage_down rate_up longer",
    "cards": "one two",
    "income": "lowest low middle high unknown unknown",
    "plan": "none",
    "defaulted": "never",
    "extended": "never never long_ago",
    "paperless": "off off on",
    "supplier": "default retail",
    "medical": "none",
}
"""The values that a trait takes where no request needs a particular one."""

# The first day of each season, and its length.
_SEASONS = {
    "winter": (date(2025, 12, 2), 105),
    "spring": (date(2026, 4, 6), 120),
    "autumn": (date(2026, 9, 14), 70),
}
# Incomes in percent of the poverty level, boundaries included, and the longest plan for them.
_INCOMES: dict[str, tuple[list[int | None], int]] = {
    "lowest": ([85, 120, 150], 60),
    "low": ([151, 210, 250], 36),
    "middle": ([251, 280, 300], 12),
    "high": ([301, 420], 6),
    "unknown": ([None], 6),
}
# How many bills are overdue, and what their sum in cents must satisfy.
_DEBTS: dict[str, tuple[int, Callable[[int], bool]]] = {
    "current": (0, lambda cents: True),
    "small": (1, lambda cents: cents < 5000),
    "just_overdue": (1, lambda cents: cents >= 5000),
    "one_overdue": (1, lambda cents: cents >= 9000),
    "two_overdue": (2, lambda cents: 15000 <= cents < 50000),
    "large_but_recent": (2, lambda cents: cents >= 50000),
    "old_but_modest": (3, lambda cents: 15000 <= cents < 50000),
    "shutoff": (3, lambda cents: cents >= 50000),
}


@dataclass(frozen=True)
class Card:
    brand: str
    last4: str
    declines: bool

    @property
    def id(self) -> str:
        return f"pm_{self.last4}"


@dataclass
class Plan:
    cents: int
    due_dates: list[date]
    settled: int

    @property
    def amounts(self) -> list[int]:
        count = len(self.due_dates)
        return [self.cents // count + self.cents % count] + [self.cents // count] * (count - 1)

    @property
    def outstanding_cents(self) -> int:
        return sum(self.amounts[self.settled :])

    @property
    def next_cents(self) -> int:
        return self.amounts[self.settled]

    @property
    def next_due_on(self) -> date:
        return self.due_dates[self.settled]


class Household:
    def __init__(self, traits: Mapping[str, str], random: Random) -> None:
        self.traits, self.random = traits, random
        first_day, days = _SEASONS[traits["season"]]
        self.today = first_day + timedelta(random.randrange(days))
        self.account = f"{random.randint(1000, 9999)}-{random.randint(10000, 99999)}"
        self.name, self.email = people.name_and_email(random)
        self.home, self.elsewhere = people.addresses(random, 2)
        away = traits["identity"] in ("second_try", "card", "bill_total")
        self.mailing = self.elsewhere if away else self.home
        self.supplier = random.choice(rules.SUPPLIERS) if traits["supplier"] == "retail" else None
        incomes, self.longest_months = _INCOMES[traits["income"]]
        self.income_pct = random.choice(incomes)
        self.defaulted_on = self._day("defaulted", recently=(-365, -60), long_ago=(-600, -366))
        self.extended_on = self._day("extended", recently=(-300, -60), long_ago=(-600, -366))
        self.medical_until = self._day("medical", active=(4, 26), expired=(-40, -5))
        self.cards = self._cards()
        self.bills = self._bills()
        self.plan = None if traits["plan"] == "none" else self._plan()

    @property
    def open_bills(self) -> list[Bill]:
        return [bill for bill in self.bills if bill.open]

    @property
    def overdue_bills(self) -> list[Bill]:
        return [bill for bill in self.open_bills if bill.due_on < self.today]

    @property
    def arrears_cents(self) -> int:
        return sum(bill.cents for bill in self.overdue_bills)

    @property
    def behind_on_plan(self) -> bool:
        return self.plan is not None and self.plan.next_due_on < self.today

    def _day(self, trait: str, **days_from_today: tuple[int, int]) -> date | None:
        span = days_from_today.get(self.traits[trait])
        return self.today + timedelta(self.random.randint(*span)) if span else None

    def _cards(self) -> list[Card]:
        declines = {
            "one": [False],
            "two": [False, False],
            "declining": [True],
            "declining_and_good": [True, False],
        }[self.traits["cards"]]
        brands = self.random.sample(["Visa", "Mastercard", "Discover"], len(declines))
        endings = map(str, self.random.sample(range(2100, 9999), len(declines)))
        return [Card(*card) for card in zip(brands, endings, declines, strict=True)]

    def _bills(self) -> list[Bill]:
        overdue, fits = _DEBTS[self.traits["debt"]]
        age_days = 1 if self.traits["debt"] == "just_overdue" else self.random.randint(3, 12)
        rate = Decimal(self.random.randint(1010, 1390) if self.supplier else 1187) / 100
        while True:
            newest_on = self.today - timedelta(age_days)
            bills = year_of_bills(self.random, newest_on, rate, self.traits["trend"])
            if fits(sum(bill.cents for bill in bills[1 : overdue + 1])):
                break
        for bill in bills[: overdue + 1]:
            bill.open = True
        return bills

    def _plan(self) -> Plan:
        count = min(self.longest_months, self.random.choice([6, 10, 12]))
        fallen_due = self.random.randint(2, 3)
        latest = self.today - timedelta(self.random.randint(6, 20))
        first_month = latest.year * 12 + latest.month - fallen_due
        months = (divmod(first_month + number, 12) for number in range(count))
        due_dates = [date(year, month + 1, min(latest.day, 28)) for year, month in months]
        settled = fallen_due - (self.traits["plan"] == "behind")
        return Plan(self.random.randint(24000, 49000), due_dates, settled)
