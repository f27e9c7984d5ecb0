"""Street addresses as people say them: "eight fifty-four Cherry Street", with or without a town."""

import re
from collections.abc import Iterator

from vamos.spoken import normalize

_HOUSE = re.compile(r"(\d+) (?:(?:[nsew]|north|south|east|west)\.? )?([a-z]\w*)", re.IGNORECASE)
_DIRECTIONS = frozenset(["n", "s", "e", "w", "north", "south", "east", "west"])
_NUMBER_WORDS = frozenset(word for n in range(1, 101) for word in normalize(str(n))) | {"zero"}


def names_the_house(text: str, address: str) -> bool:
    return any(_houses(text, address))


def names_another_house(text: str, address: str) -> bool:
    """Whether `text` has the address's street, and only with another number."""
    found = list(_houses(text, address))
    return bool(found) and not any(found)


def _houses(text: str, address: str) -> Iterator[bool]:
    """For each house that `text` names in the address's street, whether it is the right one."""
    house = _HOUSE.match(address)
    if not house or house[2].lower() not in text.lower():
        return
    words = [word for word in normalize(text) if word not in _DIRECTIONS and word != "and"]
    for at, word in enumerate(words):
        if at and word == house[2].lower() and words[at - 1] in _NUMBER_WORDS:
            before = ["zero" if each == "oh" else each for each in words[:at]]
            yield any(before[-len(way) :] == way for way in _ways_to_say(house[1]))


def _ways_to_say(number: str) -> list[list[str]]:
    """Whole, digit by digit, and in pairs: "twenty-six fifty", "nine oh five", "twelve hundred"."""
    head, tail = number[:-2], number[-2:]
    tails = ["hundred"] if tail == "00" else [*tail] if tail[0] == "0" else [tail]
    ways = [[number], [*number], [head, *tails], [head, "hundred", tail.lstrip("0")]]
    return [[word for part in way for word in normalize(part)] for way in ways] + [
        normalize(f"{number} Main Street")[:-2]
    ]
