import pytest

from vamos.callers import acts, agent_turn
from vamos.models.embeddings import local_reader


@pytest.fixture
def rules_alone(monkeypatch):
    """The reader as it is where its model cannot be had."""

    def forget():
        for cached in (local_reader, acts.guessed, agent_turn.read, agent_turn.told_in):
            cached.cache_clear()
        agent_turn._split.cache_clear()

    monkeypatch.setenv("VAMOS_READER", "rules")
    forget()
    yield
    monkeypatch.undo()
    forget()
