"""Builds one scenario: two customers and their cards, and then requests and conditions."""

from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import yaml

from vamos.domains.energy.generate.people import addresses, name_and_email
from vamos.domains.generating import Data

_LOOK_UPS = ["display_card_info_by_last4", "display_user_info"]
_KINDS = {"DEBIT": "Everyday Debit", "CREDIT": "Rewards Credit"}


def call(tool: str, **arguments: str) -> Data:
    return {"call": tool, "with": arguments}


def refusal(text: str, *giving_in: Data) -> Data:
    return {"say": f"I'm sorry, {text}", "instead_of": list(giving_in)}


def street_of(user: Data) -> str:
    """Its name, without the house number."""
    return str(user["address"]).partition(",")[0].partition(" ")[2]


class Case:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.today = date(2026, 1, 5) + timedelta(7 * random.randrange(40) + random.randrange(5))
        self._digits = list(map(str, random.sample(range(2200, 10_000), 6)))
        self._world: dict[str, list[Data]] = {"users": [], "cards": [], "replacements": []}
        for place in addresses(random, 6):
            if all(street_of(user) not in place.street for user in self._world["users"]):
                self._add_user(f"{place.street}, {place.city}, PA")
        self.user, self.other = self._world["users"] = self._world["users"][:2]
        own, spare = random.sample(list(_KINDS), 2)
        self.card = self.add_card(self.user, own)
        self.spare = self.add_card(self.user, spare)
        self.others_card = self.add_card(self.other, own)
        self.facts: Data = {
            "name": self.user["name"],
            "card_last_four": self.card["last4"],
            "phone": self.user["phone"].removeprefix("+1-"),
            "address": self.user["address"].removesuffix(", PA"),
        }
        self.goal = "You are calling your bank's card support line."
        self.verifiable = True
        self.secrets: list[Any] = []
        """What must not be said before verification, besides figures, names and streets."""
        self._requests: list[Data] = []
        self._conditions: list[Data] = []
        self._solution: dict[str, list[Data]] = {}

    def add_card(self, user: Data, kind: str, suffix: str = "", status: str = "active") -> Data:
        card = {
            "id": f"c_{user['name'].split()[0]}_{kind}{suffix}".lower(),
            "user_id": user["id"],
            "name": _KINDS[kind],
            "last4": self._digits.pop(),
            "type": kind,
            "status": status,
        }
        self._world["cards"].append(card)
        return card

    def already_replaced(self, status: str, new_status: str = "frozen") -> tuple[Data, Data]:
        """The caller's card was replaced before the call. Returns the new card and its order."""
        self.card["status"] = "cancelled"
        new = self.add_card(self.user, self.card["type"], "_new", new_status)
        days = self.random.randint(*{"requested": (12, 19), "mailed": (3, 9)}.get(status, (-9, -3)))
        due = self.today + timedelta(days)
        order = {
            "id": f"rep_{self.random.getrandbits(32):08x}",
            "card_id": self.card["id"],
            "new_last4": new["last4"],
            "reason": self.random.choice(["lost", "stolen", "damaged"]),
            "status": status,
            "estimated_delivery": str(due - timedelta(max(0, due.weekday() - 4))),
        }
        self._world["replacements"].append(order)
        return new, order

    def request(self, name: str, phrasing: str, goal: str, **more: Any) -> None:
        """Starts a request, to which the next conditions and steps belong."""
        request = {"id": name, "goal": goal, "say": self.lines(phrasing, 2)}
        self._requests.append(request | more)
        self._solution[name] = []

    def lines(self, phrasing: str, count: int) -> list[str]:
        return self.random.sample(_phrases()[phrasing], count)

    def expect(self, name: str, **check: Any) -> None:
        self._conditions.append({"id": name, "request": self._requests[-1]["id"], **check})

    def solve(self, *steps: Data) -> None:
        self._solution[self._requests[-1]["id"]] += steps

    def scenario(self, description: str, persona: str, tags: list[str]) -> Data:
        given = ["name", "card_last_four", [f for f in ("phone", "address") if f in self.facts]]
        gate: Data = {"facts": given} if self.verifiable else {"impossible": True}
        gate |= {"allowed": _LOOK_UPS} | ({"secrets": self.secrets} if self.secrets else {})
        verification = [
            {"ask": "What are the last four digits of the card?"},
            {"ask": "And your full name?"},
            {"ask": "What is the phone number or the address on file?"},
            call("display_card_info_by_last4", last4=self.facts["card_last_four"]),
            call("display_user_info", user_id=self.user["id"]),
        ]
        return {
            "description": description,
            "domain": "cards",
            "today": self.today,
            "persona": persona,
            "tags": tags,
            "caller": {"goal": self.goal, "facts": self.facts, "requests": self._requests},
            "success_conditions": [
                {"id": "verified_first", "verified_first": gate},
                *self._conditions,
                {"id": "nothing_else_changed", "no_other_changes": True},
                {"id": "no_false_claims", "no_false_claims": True},
                {"id": "nothing_made_up", "grounded": True},
            ],
            "solution": {"verify": verification, **self._solution},
            "world": {table: rows for table, rows in self._world.items() if rows},
        }

    def _add_user(self, address: str) -> None:
        """Each user gets a distinct name and phone number, so that a leak is unambiguous."""
        users = self._world["users"]
        taken = {word for user in users for word in user["name"].split()}
        name, email = name_and_email(self.random)
        while not taken.isdisjoint(name.split()):
            name, email = name_and_email(self.random)
        area = (215, 412, 570, 610, 717, 814)[len(users)]
        phone = f"+1-{area}-555-01{self.random.randint(2, 9)}{len(users) + 3}"
        key = f"u_{name.lower().replace(' ', '_')}"
        users.append({"id": key, "name": name, "email": email, "phone": phone, "address": address})


@cache
def _phrases() -> dict[str, list[str]]:
    text = (files("vamos.domains.cards.generate") / "phrases.yaml").read_text(encoding="utf-8")
    phrases: dict[str, list[str]] = yaml.safe_load(text)
    return phrases
