"""Gives each story a length, a persona and other requests, and makes it a scenario."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from random import Random
from typing import Any

import yaml

from vamos.domains.energy.generate.asks import (  # noqa: F401 (importing them fills ASKS)
    account,
    bills,
    extensions,
    payments,
    plans,
    transfers,
)
from vamos.domains.energy.generate.household import USUAL_TRAITS, Household
from vamos.domains.energy.generate.identity import UNVERIFIABLE
from vamos.domains.energy.generate.part import ASKS
from vamos.domains.energy.generate.scenario import build_scenario
from vamos.domains.energy.generate.stories import (
    PADDING,
    PERSONAS,
    REQUESTS_PER_CALL,
    STORIES,
    Story,
)
from vamos.domains.generating import to_yaml
from vamos.seeds import Seeds

BUILT_IN_SEED = 1


def generate(seed: int = BUILT_IN_SEED, phrases: str = "standard") -> dict[str, str]:
    """Each scenario's YAML, by name. `phrases` changes the callers' words and nothing else."""
    seeds, standard = Seeds("energy", seed), _phrases("standard")
    wordings = {key: standard[key] | lines for key, lines in _phrases(phrases).items()}
    stories = {
        story.name + (f"_{number + 1}" if story.count > 1 else ""): story
        for story in STORIES
        for number in range(story.count)
    }
    lengths = _deal_lengths(stories, seeds.random("lengths"))
    personas = list(Counter(PERSONAS).elements())
    seeds.random("personas").shuffle(personas)
    suite = {}
    for (name, story), persona in zip(stories.items(), personas, strict=True):
        random = seeds.random("scenario", name)
        asks = _pad(story, lengths[name], random)
        allowed = _allowed(story, asks)
        traits = {trait: random.choice(values) for trait, values in allowed.items()}
        home, wording = Household(traits, random), seeds.random("wording", name)
        suite[name] = to_yaml(build_scenario(story, asks, home, persona, wordings, wording))
    return suite


def _phrases(name: str) -> Any:
    text = (files("vamos.domains.energy.generate") / "phrases" / f"{name}.yaml").read_text("utf-8")
    return yaml.safe_load(text)


def _deal_lengths(stories: dict[str, Story], random: Random) -> dict[str, int]:
    """Gives the shortest calls to callers who cannot verify, since they get nothing done."""
    waiting = random.sample(list(stories), len(stories))
    waiting.sort(key=lambda name: stories[name].needs.get("identity") not in UNVERIFIABLE)
    lengths: dict[str, int] = {}
    for length, count in REQUESTS_PER_CALL.items():
        fitting = [n for n in waiting if n not in lengths and len(stories[n].asks) <= length]
        lengths |= dict.fromkeys(fitting[:count], length)
    return lengths


def _pad(story: Story, length: int, random: Random) -> list[str]:
    """Adds requests before the story's own, or after them unless they end in a transfer."""
    asks = list(story.asks)
    for extra in random.sample(PADDING, len(PADDING)):
        clashes = any(ASKS[extra].topics & ASKS[name].topics for name in asks)
        if len(asks) < length and not clashes and all(_allowed(story, [*asks, extra]).values()):
            first_own = asks.index(story.asks[0])
            places = [*range(first_own + 1), *([] if _ends_call(story) else [len(asks)] * 2)]
            asks.insert(random.choice(places), extra)
    return asks


def _ends_call(story: Story) -> bool:
    return "transfer" in ASKS[story.asks[-1]].topics


def _allowed(story: Story, asks: Iterable[str]) -> dict[str, list[str]]:
    """By trait, the values that suit the story and all these requests."""
    allowed: dict[str, list[str]] = {}
    for needs in (story.needs, *(ASKS[name].needs for name in asks)):
        for trait, values in needs.items():
            allowed[trait] = [v for v in allowed.get(trait, values.split()) if v in values.split()]
    return {trait: usual.split() for trait, usual in USUAL_TRAITS.items()} | allowed
