import pytest


@pytest.fixture(autouse=True)
def cold_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VAMOS_CACHE", str(tmp_path / "cache"))
