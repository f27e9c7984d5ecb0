import pytest

from vamos.models.embeddings import local_reader


@pytest.fixture
def rules_alone(monkeypatch):
    """The reader as it is where its model cannot be had."""
    monkeypatch.setenv("VAMOS_READER", "rules")
    local_reader.cache_clear()
    yield
    monkeypatch.undo()
    local_reader.cache_clear()
