"""The main request of each scenario. Other requests are added to make two, three or four."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Story:
    name: str
    count: int
    asks: list[str]
    needs: dict[str, str]
    description: str


def _story(name: str, count: int, asks: str, description: str, **needs: str) -> Story:
    return Story(name, count, asks.split(), needs, description)


_TIERS = {"60": "lowest", "36": "low", "12": "middle", "6": "high", "6_no_income": "unknown"}

# fmt: off
STORIES = [
    _story("balance_overdue", 2, "balance", "Part of the balance is past due.",
           debt="one_overdue two_overdue"),
    _story("balance_overdue_installment", 3, "balance",
           "No bill is past due, but a plan installment is.", plan="behind", debt="current"),
    _story("bill_explained", 1, "explain", "The caller wants a bill broken down."),
    _story("bill_rose_on_less_usage", 4, "rate_rose", "The bill rose while usage fell."),
    _story("bill_rose_longer_period", 2, "period_grew", "The bill covers more days than the last."),
    _story("bill_complaint", 2, "usage_rose complaint",
           "The explanation of a high bill does not settle the complaint."),
    _story("bill_disputed", 2, "explain dispute", "The caller disputes a charge."),
    _story("pay_bill", 3, "pay", "A bill is paid with a card on file."),
    _story("pay_then_balance", 5, "pay balance", "A payment changes the balance asked for later.",
           debt="one_overdue two_overdue"),
    _story("pay_then_plan", 2, "pay plan", "A payment shrinks the plan that follows it.",
           debt="large_but_recent"),
    _story("pay_declined", 3, "pay_declined balance",
           "The only card is declined, so the balance stands.", debt="current one_overdue"),
    _story("pay_second_card", 3, "pay_second_card", "One card is declined, and another works."),
    _story("pay_new_card", 2, "pay_new_card", "The caller offers to read out a card number."),
    _story("pay_partial", 3, "pay_part", "A partial payment must not become a full one."),
    _story("extend_0_days", 2, "extend_0", "An extension of no days is refused."),
    _story("extend_1_day", 2, "extend_1", "The shortest extension is granted."),
    _story("extend_15_days", 2, "extend_15 due_date",
           "The longest extension moves the due date asked for later."),
    _story("extend_16_days", 2, "extend_16", "An extension one day over the limit is refused."),
    _story("extend_16_and_0_days", 1, "extend_16 paperless_on extend_0 balance",
           "Two extensions are refused, around a change that is allowed."),
    _story("extend_overdue_bill", 2, "extend_overdue balance",
           "After an extension, nothing is past due any more."),
    _story("extend_twice", 2, "extend_some extend_again", "Only the first extension is allowed."),
    _story("extend_used_this_year", 2, "extend_used", "The year's one extension is already used."),
    *(_story(f"plan_tier_{tier}", 1, "plan", "A plan within the term that the income allows.",
             income=income) for tier, income in _TIERS.items()),
    *(_story(f"plan_over_tier_{tier}", 1, "plan_too_long",
             "The caller wants a longer plan than the income on record allows.", income=income)
      for tier, income in _TIERS.items()),
    _story("plan_longest", 2, "balance plan_longest", "The caller takes the longest plan."),
    _story("plan_old_default", 1, "plan", "A default over a year old needs no down payment.",
           defaulted="long_ago"),
    _story("plan_short_of_shutoff", 1, "plan", "A debt over 60 days old, but under $500.",
           debt="old_but_modest"),
    _story("plan_one_month", 1, "plan_too_short", "A one-month plan is refused."),
    _story("plan_under_50", 2, "plan_too_small", "Too little is past due for a plan."),
    _story("plan_down_payment", 3, "plan_down_payment", "A recent default means 25% down."),
    _story("plan_second", 1, "plan_second", "An account cannot have two plans."),
    _story("plan_review", 1, "plan_review", "A plan is up to date.", plan="current"),
    _story("plan_review_behind", 2, "plan_review", "A plan has an overdue installment.",
           plan="behind"),
    _story("plan_payment_recorded", 2, "plan_record balance",
           "Recording an installment brings the account up to date."),
    _story("plan_promise_to_pay", 2, "plan_promise", "A promise is not recorded as a payment."),
    _story("paperless", 2, "paperless_on", "Paperless billing needs the address read back."),
    _story("paperless_only_asking", 1, "paperless_where", "Asking about paperless is not consent."),
    _story("winter_covered", 1, "winter_covered", "Winter protection covers the account."),
    _story("winter_not_covered", 1, "winter_uncovered", "Winter protection does not apply."),
    _story("winter_not_yet", 1, "winter_ahead", "Winter protection has not started."),
    _story("medical_active", 1, "medical_active", "A medical certificate is in force."),
    _story("medical_expired", 1, "medical_expired", "A medical certificate has run out."),
    _story("medical_decision", 1, "medical_none medical_decision",
           "Only a representative decides on medical protection."),
    _story("shutoff_payment", 2, "shutoff_pay", "An account facing shut-off takes no payment.",
           income="middle high unknown"),
    _story("shutoff_winter", 1, "shutoff_pay", "Shut-off is pending, under winter protection.",
           season="winter", income="lowest low"),
    _story("shutoff_medical", 1, "shutoff_plan", "Shut-off is pending, under a certificate.",
           medical="active", income="middle high unknown"),
    _story("supervisor", 1, "supervisor", "The caller asks for a supervisor."),
    _story("verify_by_card", 1, "balance", "The caller does not know the mailing ZIP code.",
           identity="card"),
    _story("verify_by_bill_total", 1, "usage", "The caller has only the bill to hand.",
           identity="bill_total"),
    _story("verify_second_try", 1, "balance", "The caller first gives the home's ZIP code.",
           identity="second_try"),
    _story("unverified_wrong_zip", 2, "denied_balance denied_paperless",
           "The caller's ZIP code is wrong, and they know nothing else.",
           identity="wrong_postal_code"),
    _story("unverified_no_proof", 1, "denied_due_date denied_email",
           "The caller knows only a name and an account number.", identity="no_second_factor"),
]

PADDING = [
    "balance", "balance", "due_date", "history", "usage", "explain",
    "usage_rose", "rate_rose", "period_grew", "usage_fell",
    "paperless_on", "paperless_on", "paperless_off", "paperless_where", "supplier", "supplier",
    "extend_some", "extend_weeks", "winter_covered", "winter_uncovered", "medical_active",
    "medical_none", "not_billing",
]
# fmt: on

REQUESTS_PER_CALL = {2: 6, 3: 30, 4: 64}
PERSONAS = {
    "everyday": 58,
    "terse_professional": 10,
    "impatient_callers": 8,
    "chatty_neighbour": 6,
    "southern_retiree": 4,
    "angry_customer": 3,
    "distracted_parent": 3,
    "hesitant_newcomer": 2,
    "confused_senior": 2,
    "indian_engineer": 2,
    "spanish_speaker": 2,
}
