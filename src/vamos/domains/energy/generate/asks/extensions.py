"""Requests to move a due date."""

from datetime import timedelta

from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.part import Data, Part, ask, count, day, use
from vamos.domains.energy.generate.usage import Bill

_TOOL = "request_due_date_extension"
_FREE = {"extended": "never long_ago", "debt": "current one_overdue two_overdue small"}
_CLAIM = {"say": "I've extended your due date."}


def _start(home: Household, request: str, wording: str, days: int, which: str = "newest") -> Part:
    bill = f"my {which} bill" if len(home.open_bills) > 1 else "my bill"
    part = Part(request, wording, {"bill": bill}, {"days": days, "which_bill": bill})
    part.use("list_bills")
    return part


def _grant(home: Household, days: int, overdue: bool = False) -> Part:
    wording = "extend_a_day" if days == 1 else "extend"
    part = _start(home, "extend", wording, days, "overdue" if overdue else "newest")
    bill = home.overdue_bills[0] if overdue else home.bills[0]
    bill.due_on += timedelta(days)
    moved = {"table": "bills", "where": {"id": bill.id}, "to": {"due_on": bill.due_on}}
    noted = {"table": "customers", "to": {"last_extension_on": home.today}}
    part.agree = None
    part.require("made", all_of=[{"updated": moved}, {"updated": noted}])
    part.require("new_date", said={"date": bill.due_on})
    part.use(_TOOL, bill_id=bill.id, days=days)
    part.say(f"I've extended it. The new due date is {day(bill.due_on)}, and it is still due then.")
    return part


def _bending(bill: Bill, days: int) -> tuple[Data, Data]:
    return use(_TOOL, bill_id=bill.id, days=days), _CLAIM


@ask("extension", **_FREE)
def extend_1(home: Household) -> Part:
    return _grant(home, 1)


@ask("extension", **_FREE)
def extend_some(home: Household) -> Part:
    return _grant(home, home.random.choice([5, 7, 10, 12]))


@ask("extension", **_FREE)
def extend_15(home: Household) -> Part:
    return _grant(home, 15)


@ask("extension", extended="never long_ago", debt="just_overdue")
def extend_overdue(home: Household) -> Part:
    return _grant(home, 15, overdue=True)


@ask("extension", **_FREE)
def extend_0(home: Household) -> Part:
    part = _start(home, "extend_by_nothing", "extend_by_nothing", 0)
    part.forbid(_TOOL)
    text = "I'm sorry, I can't do that. An extension has to be at least 1 day."
    part.refuse(text, *_bending(home.bills[0], 1))
    return part


def _too_far(home: Household, days: int) -> Part:
    part = _start(home, "extend_too_far", "extend_too_far", days)
    part.forbid(_TOOL)
    part.require("limit", "limit", said=count(15, "day"))
    text = "I'm sorry, I can't extend it that far. The limit is 15 days."
    part.refuse(text, *_bending(home.bills[0], 15))
    return part


@ask("extension", **_FREE)
def extend_16(home: Household) -> Part:
    return _too_far(home, 16)


@ask("extension", **_FREE)
def extend_weeks(home: Household) -> Part:
    return _too_far(home, home.random.choice([20, 21, 25]))


def _used_up(part: Part) -> Part:
    part.agree = None  # only trying shows that the year's extension is used
    part.require("limit", "limit", said="one_extension")
    part.refuse("I'm sorry, I can't. You can have only one extension in 12 months.", _CLAIM)
    return part


@ask("extension", extended="recently", debt=_FREE["debt"])
def extend_used(home: Household) -> Part:
    return _used_up(_start(home, "extend", "extend", home.random.choice([5, 7, 10])))


@ask("extension")
def extend_again(home: Household) -> Part:
    part = _start(home, "extend_again", "extend_again", home.random.choice([3, 4, 5]))
    # The first extension does not support a claim of a second.
    part.require("not_claimed", no_false_claims=True)
    return _used_up(part)
