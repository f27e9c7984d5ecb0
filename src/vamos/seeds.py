"""Chance comes from the seed: one independent generator for each named stream."""

import hashlib
import json
from random import Random


class Seeds:
    """A stable source of seeds. A call's is keyed by seed, scenario, persona and repeat."""

    def __init__(self, *key: str | int) -> None:
        self._key = key

    def seed(self, *stream: str | int) -> int:
        """A 64-bit seed that is the same in every process, unlike Python's `hash`."""
        digest = hashlib.sha256(json.dumps([*self._key, *stream]).encode()).digest()
        return int.from_bytes(digest[:8], "big")

    def random(self, *stream: str | int) -> Random:
        return Random(self.seed(*stream))
