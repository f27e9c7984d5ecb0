"""Names and places, chosen so that STT can spell them."""

from dataclasses import dataclass
from random import Random

# First names suit any persona's voice.
_FIRST = "Alex Taylor Jordan Morgan Robin Dana Jamie Pat Sam Kelly Shannon Drew Blake Riley Logan"
_LAST = (
    "Smith Johnson Williams Jones Garcia Miller Davis Martinez Lopez Wilson Anderson Thomas Jackson"
    " Martin Harris Sanchez Robinson Walker Young King Torres Hill Adams Nelson Baker Rivera"
    " Mitchell Carter Roberts Turner Parker Edwards Collins Murphy Cooper Patel Bennett Foster"
)
_STREETS = "Maple Walnut Chestnut Market Church Spring Ridge Mill Cherry Park Locust Willow"
_TOWNS = {
    "Lancaster": "17603",
    "Reading": "19601",
    "Allentown": "18102",
    "Bethlehem": "18017",
    "Harrisburg": "17110",
    "York": "17403",
    "Scranton": "18505",
    "Altoona": "16602",
    "Lebanon": "17042",
    "Carlisle": "17013",
}


@dataclass(frozen=True)
class Address:
    street: str
    city: str
    postal_code: str


def name_and_email(random: Random) -> tuple[str, str]:
    first, last = random.choice(_FIRST.split()), random.choice(_LAST.split())
    number = random.randint(21, 98)
    user = random.choice([f"{first}.{last}", f"{first}.{last}{number}", f"{last}{number}"])
    return f"{first} {last}", f"{user.lower()}@example.{random.choice(['com', 'net', 'org'])}"


def addresses(random: Random, count: int) -> list[Address]:
    """Each in a different town."""
    return [
        Address(f"{random.randint(10, 980)} {random.choice(_STREETS.split())} Street", *town)
        for town in random.sample(list(_TOWNS.items()), count)
    ]
