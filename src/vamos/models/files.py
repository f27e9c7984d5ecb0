"""Where local models are kept, how they get there, and how a process shares them."""

import hashlib
import os
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path

from platformdirs import user_cache_path

from vamos.errors import CannotRun
from vamos.models.cache import digest

compute = threading.RLock()
"""Held while a local model loads or runs, so that a worker uses one core however many calls."""


def models_folder() -> Path:
    return Path(os.environ.get("VAMOS_MODELS") or user_cache_path("vamos") / "models").expanduser()


def announce(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def make_once(target: Path, make: Callable[[Path], None]) -> Path:
    """Has one process write the file or folder `target`, whole or not at all."""
    if target.exists():
        return target
    from filelock import FileLock

    draft = target.with_name(f"{target.name}.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock")):
            if not target.exists():
                if draft.is_dir():
                    shutil.rmtree(draft)
                draft.unlink(missing_ok=True)
                make(draft)
                draft.replace(target)
    except OSError as error:
        raise CannotRun(
            f"cannot write {target}: {error.strerror or error}; VAMOS_MODELS names another folder"
        ) from None
    return target


def download(repository: str, names: list[str], folder: Path) -> None:
    """Brings a hub repository's files into `folder`, unless they are there."""
    missing = [name for name in names if not (folder / Path(name).name).exists()]
    if not missing:
        return
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def locate(name: str) -> Path:
        if isinstance(found := try_to_load_from_cache(repository, name), str):
            return Path(found)
        announce(f"Downloading {Path(name).name} from {repository}")
        try:
            return Path(hf_hub_download(repository, name))
        except Exception as error:  # the hub client has many kinds, which vary by version
            reason = str(error).strip().partition("\n")[0][:200] or type(error).__name__
            addresses = "".join(
                f"\n  https://huggingface.co/{repository}/resolve/main/{name}" for name in missing
            )
            raise CannotRun(
                f"cannot download from {repository}: {reason}\n"
                f"Check the name, or download these files and put them in {folder}:{addresses}"
            ) from None

    for name in missing:
        make_once(folder / Path(name).name, partial(link_or_copy, locate(name)))


def link_or_copy(source: Path, target: Path) -> None:
    try:
        target.hardlink_to(source.resolve())  # the hub client's own cache keeps the other name
    except OSError:
        shutil.copyfile(source, target)


def content_hash(path: Path) -> str:
    """The file's SHA-256, remembered on disk so that a warm run never reads a model."""
    stat = path.stat()
    return _content_hash(path.resolve(), stat.st_size, stat.st_mtime_ns)


@cache
def _content_hash(path: Path, size: int, modified_ns: int) -> str:
    note = models_folder() / "hashes" / digest(str(path), size, modified_ns)
    with suppress(OSError, ValueError):
        if len(known := bytes.fromhex(note.read_text())) == 32:
            return known.hex()
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(found)
    return found


@contextmanager
def reading(what: str, path: Path) -> Iterator[None]:
    """Turns whatever a native library says of a damaged model into one clear error."""
    try:
        yield
    except CannotRun:
        raise
    except Exception as error:
        reason = str(error).strip().partition("\n")[0][:200]
        raise CannotRun(
            f"cannot read {path} as {what} ({type(error).__name__}: {reason}); "
            "if it is damaged, delete it and fetch it again"
        ) from None
