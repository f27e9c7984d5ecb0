"""The sentence encoder behind the local reader."""

from functools import cache

from vamos.language import RuleReader


@cache
def local_reader() -> RuleReader:
    return RuleReader()
