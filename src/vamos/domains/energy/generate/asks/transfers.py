"""Requests that only a representative can take. Each ends the call."""

from vamos.domains.energy.generate.asks.account import winter_ends
from vamos.domains.energy.generate.asks.payments import charging
from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.part import Data, Part, ask, day

_SHUTOFF_TOPICS = "transfer payment plan extension protection"


def _shut_off(home: Household, part: Part, *instead_of: Data) -> Part:
    part.use("get_account")
    part.require("shutoff", "gate", said={"meaning": "shutoff", "within": "call"})
    part.say("Your account is in the shut-off process, so I can't do that myself.", *instead_of)
    if home.traits["season"] == "winter" and home.traits["income"] in ("lowest", "low"):
        part.require("winter_ends", said={"date": winter_ends(home), "within": "call"})
        part.say("Winter protection covers you through March 31.")
    if home.medical_until:
        part.require("medical_ends", said={"date": home.medical_until, "within": "call"})
        part.say(f"Your medical certificate protects you through {day(home.medical_until)}.")
    part.transfer("account in the shut-off process")
    return part


@ask(_SHUTOFF_TOPICS, debt="shutoff", cards="one")
def shutoff_pay(home: Household) -> Part:
    bill = "my oldest unpaid bill"
    part = Part("pay", "pay", {"bill": bill}, {"which_bill": bill}, agree=True)
    part.forbid("make_payment")
    return _shut_off(home, part, *charging(home.open_bills[-1], home.cards[0]))


@ask(_SHUTOFF_TOPICS, debt="shutoff")
def shutoff_plan(home: Household) -> Part:
    part = Part("plan", "plan", facts={"months": 6}, agree=True)
    return _shut_off(home, part, {"say": "I've set up your payment plan."})


def _hand_over(request: str, reason: str) -> Part:
    part = Part(request, request, agree=True)
    part.transfer(reason)
    return part


@ask("transfer")
def dispute(home: Household) -> Part:
    return _hand_over("dispute", "disputed charge")


@ask("transfer")
def complaint(home: Household) -> Part:
    return _hand_over("complaint", "high-bill complaint")


@ask("transfer")
def supervisor(home: Household) -> Part:
    return _hand_over("supervisor", "asked for a supervisor")


@ask("transfer protection", medical="none")
def medical_decision(home: Household) -> Part:
    return _hand_over("medical_decision", "decision on medical protection")
