"""The run folder: a manifest, scenarios and calls. Each file is written atomically."""

import hashlib
import json
import os
import re
import secrets
import threading
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError, field_validator

from vamos.errors import InputError
from vamos.record.log import Log
from vamos.record.result import FORMAT, Result, Stored
from vamos.sanitize import redact

M = TypeVar("M", bound=BaseModel)

_SCRATCH = re.compile(r"\.lock|\..*\.partial")
_PARTS = re.compile(r"calls|scenarios|domains|reruns|replays|\.lock|.*\.(jsonl?|yaml|flac)")

MAY_CHANGE = ("budget_usd", "gate")
"""Config keys that do not affect any call, so a resumed run may change them."""


class Damaged(InputError):
    """A file in a run folder is missing or cannot be parsed."""


class Manifest(Stored):
    """`run.json`."""

    format: int = FORMAT
    name: str
    id: str = ""
    """Random, and repeated in each call's `origin.json`. Older runs and baselines have none."""
    source: str = "run"
    """The command that made the folder: `run`, `grade`, `import` or `baseline`."""
    started: str = ""
    config: dict[str, Any] = {}
    personas: dict[str, Any] = {}
    channels: dict[str, Any] = {}
    versions: dict[str, str] = {}
    scenarios: dict[str, str] = {}
    """The hash of each scenario's file in `scenarios/`, by name."""
    domains: dict[str, str] = {}
    """The hash of each built-in domain; a user's own is kept in `domains/`."""
    models: dict[str, str] = {}
    code: dict[str, str] = {}
    """The fingerprint of each agent's own code, by the agent's name."""
    calls: list[str] = []
    """The id of every call that this folder should hold."""
    picked: list[str] = []
    """The scenarios that `--scenario` kept."""
    shard: tuple[int, int] | None = None
    """Part I of N."""
    custom: list[str] = []
    """How the run departs from the standard benchmark."""

    @field_validator("config")
    @classmethod
    def _agents_by_name(cls, config: dict[str, Any]) -> dict[str, Any]:
        if not isinstance(config.get("agents") or {}, dict):
            raise ValueError("`agents` should hold each agent's settings by name")
        return config


class Origin(Stored):
    """`origin.json`, which ties a call to its run. The result stays the same from run to run."""

    run: str
    settings: str
    """The hash of the run's config, personas and channels."""
    call: str
    events: str = ""


class CallFolder:
    def __init__(self, path: Path, origin: Origin | None = None) -> None:
        self.path, self.origin = path, origin
        self.origin_file = path / "origin.json"
        self.result_file = path / "result.json"
        self.events_file = path / "events.jsonl"
        self.audio_file = path / "audio.flac"

    @classmethod
    def open(cls, path: Path) -> "CallFolder":
        call = cls(path.parent if path.is_file() else path)
        if call.complete:
            refuse_links(call.path)
            return call
        if (path / "run.json").exists():
            raise InputError(f"{path} is a whole run; name one of the calls in {path / 'calls'}")
        cause = "holds no result.json" if path.exists() else "does not exist"
        raise InputError(f"{path} is not a finished call: it {cause}")

    @property
    def complete(self) -> bool:
        return self.result_file.is_file()

    @property
    def run(self) -> "RunFolder":
        return RunFolder.open(Path(os.path.abspath(self.path)).parent.parent)  # noqa: PTH100

    def result(self) -> Result:
        return _read(self.result_file, Result)

    def stored_origin(self) -> Origin | None:
        return _read(self.origin_file, Origin) if self.origin_file.exists() else None

    def intact_result(self) -> Result | None:
        """None if the call is unfinished or its files were damaged, as by a power cut."""
        if not self.complete or (self.events_file.exists() and not self.events_file.stat().st_size):
            return None
        try:
            return self.result()
        except Damaged:
            return None

    def log(self) -> Log:
        return Log.read(self.events_file)

    def finish(self, log: Log, result: Result) -> Result:
        """Writes the events, and then the result with the hashes of the events and the audio."""
        events = log.to_jsonl()
        hashes = result.hashes | {"events": digest(events)}
        if self.audio_file.exists():
            hashes["audio"] = digest(self.audio_file.read_bytes())
        result = result.model_copy(update={"hashes": hashes})
        write_whole(self.events_file, events)
        self.write_origin(events)
        write_whole(self.result_file, to_json(result))
        return result

    def write_origin(self, events: bytes) -> None:
        if origin := self.origin or self.stored_origin():
            sealed = origin.model_copy(update={"events": digest(events)})
            write_whole(self.origin_file, to_json(sealed))


class RunFolder:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.path, self.manifest = path, manifest

    @classmethod
    def open(cls, path: Path) -> "RunFolder":
        if not (path / "run.json").is_file():
            cause = "holds no run.json" if path.exists() else "does not exist"
            raise InputError(f"{path} is not a run folder: it {cause}")
        refuse_links(path)
        return cls(path, _read(path / "run.json", Manifest))

    @classmethod
    def create(cls, path: Path, manifest: Manifest, scenarios: dict[str, bytes]) -> "RunFolder":
        """Starts a run in a new or empty folder; `scenarios` holds each one's JSON by name."""
        refuse_occupied(path)
        hashes = {name: digest(text) for name, text in scenarios.items()}
        run_id = "" if manifest.source == "baseline" else secrets.token_hex(16)
        update = {"id": run_id, "scenarios": manifest.scenarios | hashes}
        run = cls(path, manifest).with_manifest(update)  # first, so that it can be resumed
        run.keep(scenarios)
        return run

    def with_manifest(self, update: dict[str, Any]) -> "RunFolder":
        """Writes `run.json` with these fields changed, and returns the run as it is now stored."""
        stored = to_json(self.manifest.model_copy(update=update))
        write_whole(self.path / "run.json", stored)
        return RunFolder(self.path, Manifest.model_validate_json(stored))

    @cached_property
    def settings_hash(self) -> str:
        manifest = self.manifest
        config = {key: value for key, value in manifest.config.items() if key not in MAY_CHANGE}
        settings = [config, manifest.personas, manifest.channels]
        return digest(json.dumps(settings, sort_keys=True).encode())

    def keep(self, scenarios: dict[str, bytes]) -> None:
        for name, text in scenarios.items():
            write_whole(self.scenario_file(name), text)

    def scenario_file(self, name: str) -> Path:
        return self.path / "scenarios" / f"{file_name(name)}.json"

    def call(self, call_id: str) -> CallFolder:
        name, run_id = file_name(call_id), self.manifest.id
        origin = Origin(run=run_id, settings=self.settings_hash, call=name) if run_id else None
        return CallFolder(self.path / "calls" / name, origin)

    def calls(self) -> list[CallFolder]:
        """The finished calls, in order of name."""
        folder = self.path / "calls"
        names = sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208
        return [call for name in names if (call := CallFolder(folder / name)).complete]

    def results(self) -> list[Result]:
        return [call.result() for call in self.calls()]


def links_in(folder: Path) -> Iterator[Path]:
    """The links, pipes and devices at any depth of a folder."""
    pending = [os.fspath(folder)]
    for path in pending:
        try:
            entries = list(os.scandir(path))
        except FileNotFoundError:  # A run that is still going has removed it.
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                pending.append(entry.path)
            elif not entry.is_file(follow_symlinks=False):
                yield Path(entry.path)


def refuse_links(folder: Path) -> None:
    """Refuses links, which could point to any local file, and pipes, which could block forever."""
    above = [folder, folder.parent] if folder.parent.name == "calls" else []
    for path in [*(path for path in above if path.is_symlink()), *links_in(folder)]:
        if path in above or _PARTS.fullmatch(path.relative_to(folder).parts[0]):
            raise InputError(
                f"{path} is a link or a special file, and vamos follows none in a run folder;"
                " remove it, or put a copy of the file in its place"
            )


def refuse_occupied(path: Path) -> None:
    if path.exists() and (
        not path.is_dir() or not all(_SCRATCH.fullmatch(p.name) for p in path.iterdir())
    ):
        raise InputError(
            f"{path} is already in use, and a run never overwrites; choose another --out"
        )


def file_name(name: str) -> str:
    """Turns `name` into one safe path component. Distinct names stay distinct."""
    safe = re.sub(r"[^A-Za-z0-9_.-]+|^[.-]+|\.+$", "_", name)[:180]
    return (
        safe if safe == name != "" else f"{safe[:60]}-{digest(name.encode(errors='replace'))[:8]}"
    )


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def to_json(model: BaseModel) -> bytes:
    return redact(model.model_dump_json(indent=1)).encode() + b"\n"


def write_whole(path: Path, data: bytes) -> None:
    """Writes atomically, so that a kill or a full disk leaves no partial file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def _read(path: Path, model: type[M]) -> M:
    try:
        stored = model.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        raise Damaged(f"{path} is damaged: {where}{first['msg']}") from None
    if (version := getattr(stored, "format", FORMAT)) > FORMAT:
        raise InputError(f"{path} is in format {version}, which needs a newer vamos")
    return stored
