"""The agent's turn, as the local reader takes it."""

from functools import cache

from vamos.language.agent_acts import ASKING, TELLING, clause_of, guessed
from vamos.language.agent_turn import AgentTurn, read_turn
from vamos.models.embeddings import local_reader


def read(heard: str) -> AgentTurn:
    return read_turn(local_reader(), heard)


@cache
def warm_up() -> None:
    """Loads each act's classifier, which would otherwise hold up the first call."""
    guessed(local_reader(), clause_of("hello", asks=False), ASKING + TELLING)
