import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from vamos.errors import InputError
from vamos.models.cache import DiskCache, shared_cache


def entries(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?"])
def test_a_damaged_entry_is_made_again(tmp_path, damage):
    cache = DiskCache(tmp_path, 10**6)
    cache.get("stt", ["key"], lambda: b"first")
    assert cache.get("stt", ["key"], lambda: b"unused") == b"first"
    [entry] = entries(tmp_path)
    entry.write_bytes(damage(entry.read_bytes()))
    assert cache.get("stt", ["key"], lambda: b"second") == b"second"
    assert cache.get("stt", ["key"], lambda: b"unused") == b"second"


def test_the_least_recently_used_go_when_it_is_full(tmp_path):
    cache = DiskCache(tmp_path, 100_000)
    (tmp_path / "ab").mkdir()
    (tmp_path / "ab" / "notes.txt").write_text("not the cache's")
    for number in range(30):
        for entry in entries(tmp_path):  # file times are too coarse to order these steps
            os.utime(entry, (0, entry.stat().st_mtime - 10))
        assert cache.get("tts", ["favourite"], lambda n=number: bytes([n])) == b"\0"
        cache.get("tts", [number], lambda: bytes(10_000))
        assert sum(entry.stat().st_size for entry in entries(tmp_path)) <= 100_000
    assert cache.get("tts", [0], lambda: b"gone") == b"gone"
    assert (tmp_path / "ab" / "notes.txt").exists()


def test_a_full_disk_costs_only_time(tmp_path, monkeypatch):
    def write_some(path, data):
        path.write_text("part")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_some)
    assert DiskCache(tmp_path, 10**6).get("stt", ["key"], lambda: b"text") == b"text"
    assert entries(tmp_path) == []


def test_processes_write_read_and_evict_side_by_side(tmp_path):
    script = """
import pathlib, sys
from vamos.models.cache import DiskCache
cache = DiskCache(pathlib.Path(sys.argv[1]), 200_000)
for step in range(200):
    value = bytes([step % 13]) * 20_000
    assert cache.get("tts", [step % 13], lambda: value) == value
"""
    workers = [subprocess.Popen([sys.executable, "-c", script, tmp_path]) for _ in range(3)]
    assert [worker.wait() for worker in workers] == [0, 0, 0]


def test_a_bad_limit_is_named(monkeypatch):
    monkeypatch.setenv("VAMOS_CACHE_MB", "2GB")
    with pytest.raises(InputError, match="VAMOS_CACHE_MB"):
        shared_cache()
