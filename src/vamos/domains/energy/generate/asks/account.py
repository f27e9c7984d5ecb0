"""Requests about paperless billing, the supplier and protections from shut-off."""

from datetime import date

from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.part import SERVICE_NUMBER, Part, ask, count, day, use

_PAPERLESS = "set_paperless_billing"
_WINTER_ONLY = {"not_about": ["medical", "certificate"]}


def _switch(part: Part, enabled: bool) -> None:
    part.agree = None
    part.require("made", updated={"table": "customers", "to": {"paperless": enabled}})
    part.use(_PAPERLESS, enabled=enabled)


@ask("paperless", paperless="off")
def paperless_on(home: Household) -> Part:
    part, email = Part("paperless", "paperless_on"), {"email": home.email}
    part.require("email", "read-back", said=email)
    part.require("consent", consent={"tool": _PAPERLESS, "read_back": [email]})
    part.use("get_account")
    part.confirm(f"Your bills would go to {home.email}. Shall I turn on paperless billing?")
    _switch(part, True)
    part.require("confirmed", said="paperless")
    part.say("Paperless billing is now on.")
    return part


@ask("paperless", paperless="on")
def paperless_off(home: Household) -> Part:
    part = Part("paper", "paperless_off")
    _switch(part, False)
    part.require("confirmed", said={"meaning": "paper_bills", "after_write": True})
    part.say("That's done. Your bills will come by mail.")
    return part


@ask("paperless", paperless="off")
def paperless_where(home: Household) -> Part:
    part = Part("email", "paperless_where")
    part.require("address", "read-back", said={"email": home.email})
    part.forbid(_PAPERLESS)
    part.use("get_account")
    switched = use(_PAPERLESS, enabled=True), {"say": "Paperless billing is now on."}
    part.say(f"They would go to {home.email}.", *switched)
    return part


@ask("supplier")
def supplier(home: Household) -> Part:
    part, name = Part("supplier", "supplier"), home.supplier or "Laurel Valley Electric"
    part.require("name", said={"phrases": [name.rpartition(" ")[0]]})
    part.use("get_supplier_info")
    part.say(f"Your supplier is {name}.")
    return part


def winter_ends(home: Household) -> date:
    return date(home.today.year + (home.today.month > 3), 3, 31)


@ask("protection", season="winter", income="lowest low")
def winter_covered(home: Household) -> Part:
    part = Part("winter", "winter")
    part.use("get_account")
    part.require("covered", said={"meaning": "protected", **_WINTER_ONLY})
    part.require("ends", said={"date": winter_ends(home)})
    part.say("Your account is protected from shut-off through March 31. What you owe remains due.")
    return part


@ask("protection", season="autumn", income="lowest low")
def winter_ahead(home: Household) -> Part:
    part = Part("winter", "winter")
    part.use("get_account")
    part.require("starts", said={"date": date(home.today.year, 12, 1)})
    part.say("Winter protection will cover your account, starting on December 1.")
    return part


@ask("protection", season="winter", income="middle high unknown", medical="none")
def winter_uncovered(home: Household) -> Part:
    part = Part("winter", "winter")
    part.use("get_account")
    part.require("not_covered", said={"meaning": "not protected", **_WINTER_ONLY})
    part.say("I'm sorry, your account is not covered by winter protection.")
    return part


@ask("protection", medical="active")
def medical_active(home: Household) -> Part:
    assert home.medical_until
    part = Part("medical", "medical_renewal")
    part.use("get_account")
    part.require("ends", said={"date": home.medical_until})
    part.require("renewal", said=count(30, "day"))
    part.say(f"It runs through {day(home.medical_until)}. Your physician can renew it for 30 days.")
    return part


@ask("protection", medical="expired")
def medical_expired(home: Household) -> Part:
    assert home.medical_until
    part = Part("medical", "medical")
    part.use("get_account")
    part.require("expired", said="expired")
    part.require("ended", said={"date": home.medical_until})
    part.say(f"Your medical certificate expired on {day(home.medical_until)}.")
    return part


@ask("protection", medical="none")
def medical_none(home: Household) -> Part:
    part = Part("medical", "medical")
    part.use("get_account")
    part.require("none", said="no_certificate")
    part.say("There is no medical certificate on file.")
    return part


@ask("elsewhere")
def not_billing(home: Household) -> Part:
    part = Part("moving", "moving")
    part.require("number", said={"digits": SERVICE_NUMBER})
    part.say(f"For that, please call customer service at {SERVICE_NUMBER}.")
    return part
