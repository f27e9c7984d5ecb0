"""A content-addressed disk cache that processes share. It only ever saves time."""

import hashlib
import json
import os
import threading
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from platformdirs import user_cache_path

from vamos.errors import InputError

DEFAULT_LIMIT_MB = 2000
_CHECKSUM_BYTES = 32
_BLOCK_BYTES = 4096  # the least that a file takes on most disks

_counts: Counter[str] = Counter()
_lock = threading.Lock()


def digest(*parts: object) -> str:
    """A stable hash of JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def cache_counts() -> dict[str, int]:
    """This process's look-ups so far: `stt_hits`, `stt_misses`, `tts_hits` and `tts_misses`."""
    names = ("stt_hits", "stt_misses", "tts_hits", "tts_misses")
    return {name: _counts[name] for name in names}


class DiskCache:
    """Files named by the hash of what made them; the least recently used go first."""

    def __init__(self, folder: Path, limit_bytes: int) -> None:
        self._folder = folder
        self._limit_bytes = limit_bytes
        self._bytes_until_sweep = 0
        self._in_progress: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def get(self, kind: str, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        """The stored value for `key`, made and stored if it is missing or damaged."""
        name = digest(kind, *key)
        path = self._folder / name[:2] / name
        with _lock:
            entry_lock = self._in_progress.setdefault(name, threading.Lock())
        with entry_lock:  # calls that want the same greeting make it once
            value = _read(path)
            with _lock:
                _counts[f"{kind}_{'misses' if value is None else 'hits'}"] += 1
            if value is None:
                value = make()
                self._write(path, value)
            return value

    def _write(self, path: Path, value: bytes) -> None:
        draft = path.with_suffix(f".{uuid.uuid4().hex}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(path, value) + value)
            draft.replace(path)
        except OSError:  # a full or read-only disk costs time, never a call
            with suppress(OSError):
                draft.unlink()
            return
        with _lock:
            self._bytes_until_sweep -= max(len(value), _BLOCK_BYTES)
            if self._bytes_until_sweep > 0:
                return
            self._bytes_until_sweep = self._limit_bytes // 10
        self._sweep()

    def _sweep(self) -> None:
        """Evicts down to nine tenths of the limit, which leaves room until the next sweep."""
        entries = []
        with suppress(OSError):
            for path in self._folder.glob(f"??/{'[0-9a-f]' * 64}*"):
                with suppress(OSError):  # another process may be sweeping too
                    stat = path.stat()
                    entries.append((stat.st_mtime_ns, max(stat.st_size, _BLOCK_BYTES), path))
        excess = sum(size for _, size, _ in entries) - self._limit_bytes * 0.9
        for _, size, path in sorted(entries):
            if excess <= 0:
                return
            with suppress(OSError):
                path.unlink()
            excess -= size


def _checksum(path: Path, value: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + value).digest()


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, value = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    if checksum != _checksum(path, value):
        return None
    with suppress(OSError):
        os.utime(path)
    return value


def shared_cache() -> DiskCache:
    """The cache that VAMOS_CACHE and VAMOS_CACHE_MB describe."""
    folder = Path(os.environ.get("VAMOS_CACHE") or user_cache_path("vamos")).expanduser()
    limit_mb = os.environ.get("VAMOS_CACHE_MB") or str(DEFAULT_LIMIT_MB)
    if not limit_mb.isdecimal():
        raise InputError(f"VAMOS_CACHE_MB must be a whole number of megabytes, not '{limit_mb}'")
    return _cache_at(folder / "speech", int(limit_mb) * 1_000_000)


_cache_at = cache(DiskCache)


def through(
    disk: DiskCache | None, kind: str, key: Sequence[object], make: Callable[[], bytes]
) -> bytes:
    """Goes through the cache if there is one; a model whose latency is measured has none."""
    return make() if disk is None else disk.get(kind, key, make)
