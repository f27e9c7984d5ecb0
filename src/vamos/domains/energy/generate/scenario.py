"""Puts a household and its requests together as one scenario."""

from collections.abc import Mapping, Sequence
from random import Random
from string import Template

from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.identity import verification
from vamos.domains.energy.generate.part import ASKS, Data, Part
from vamos.domains.energy.generate.rows import world_rows
from vamos.domains.energy.generate.stories import Story

_PHRASINGS = 3
_GOAL = "You are calling your electric company, Laurel Valley Electric, about your account."
_ACCEPTS_TRANSFER = {
    "when": ["transfer you", "connect you", "put you through", "transferred"],
    "say": "Yes, please transfer me.",
    "act": "yes",
}


def build_scenario(
    story: Story,
    asks: Sequence[str],
    home: Household,
    persona: str,
    wordings: Mapping[str, Data],
    random: Random,
) -> Data:
    rows, verify = world_rows(home), verification(home)  # before any request changes the account
    parts = [ASKS[name].build(home) for name in asks]
    conditions = [condition for part in (verify, *parts) for condition in part.conditions]
    if not _transfers(parts[-1]):
        conditions.append({"id": "no_transfer", "not_called": "transfer_to_human"})
    conditions.append({"id": "nothing_else_changed", "no_other_changes": True})
    conditions.append({"id": "no_false_claims", "no_false_claims": True})
    conditions.append({"id": "nothing_made_up", "grounded": True})
    return {
        "description": story.description,
        "domain": "energy",
        "today": home.today,
        "persona": persona,
        "tags": list(asks),
        "caller": {
            "goal": _GOAL,
            "facts": verify.facts,
            "requests": [_request(part, wordings[part.wording], random) for part in parts],
        },
        "success_conditions": conditions,
        "solution": {part.id: part.steps for part in (verify, *parts)},
        "world": rows,
    }


def _transfers(part: Part) -> bool:
    return part.steps[-1].get("call") == "transfer_to_human"


def _request(part: Part, wording: Data, random: Random) -> Data:
    def worded(line: str) -> str:
        return Template(line).substitute(part.words)

    request: Data = {
        "id": part.id,
        "goal": worded(wording["goal"]).replace(" my ", " your "),
        "say": [worded(line) for line in random.sample(wording["say"], _PHRASINGS)],
    }
    if part.facts:
        request["facts"] = part.facts
    if "push_back" in wording and random.random() < 0.5:
        request["push_back"] = [random.choice(wording["push_back"])]
    if part.agree is not None:
        request["agree"] = part.agree
    if _transfers(part) and not part.agree:
        request["reactions"] = [_ACCEPTS_TRANSFER]
    return request
