"""The numbers of the policy, which `policy.md` puts into words."""

from datetime import date

UTILITY = "Laurel Valley Electric"
SUPPLIERS = ("Green Meadow Energy", "Silver Lake Power", "North Harbor Energy", "Red Maple Power")
MAX_VERIFICATION_FAILURES = 3
MIN_PLAN_ARREARS_CENTS = 5000
MIN_PLAN_MONTHS = 2
PLAN_MONTHS_BY_INCOME_PCT = {150: 60, 250: 36, 300: 12}
STANDARD_PLAN_MONTHS = 6
DOWN_PAYMENT_SHARE = 0.25
FIRST_INSTALLMENT_DAYS = 30
MAX_EXTENSION_DAYS = 15
SHUTOFF_ARREARS_CENTS = 50000
SHUTOFF_DAYS = 60
WINTER_MONTHS = (12, 1, 2, 3)
WINTER_INCOME_PCT = 250
MEDICAL_RENEWAL_DAYS = 30


def longest_plan_months(income_fpl_pct: int | None) -> int:
    if income_fpl_pct is not None:
        for ceiling_pct, months in PLAN_MONTHS_BY_INCOME_PCT.items():
            if income_fpl_pct <= ceiling_pct:
                return months
    return STANDARD_PLAN_MONTHS


def within_a_year(day: date | None, today: date) -> bool:
    return day is not None and (today - day).days <= 365


def split_installments(cents: int, count: int) -> list[int]:
    """Equal monthly amounts, with the leftover cents on the first."""
    monthly, leftover = divmod(cents, count)
    return [monthly + leftover] + [monthly] * (count - 1)
