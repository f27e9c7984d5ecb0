"""The user's files that a call names, packed for a machine that shares no disk with this one."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from pydantic import BaseModel

from vamos.domains.declared.load import DomainFile
from vamos.domains.registry import FILE_NAME
from vamos.errors import InputError
from vamos.record.folder import digest, write_whole
from vamos.runner.plan import Call, has_own_domain
from vamos.spec.backend import Backend
from vamos.spec.models import Replay

MAX_BYTES = 50_000_000
_CODE = {".py", ".yaml", ".yml", ".sql", ".md", ".txt"}
_SOUND = {".wav", ".flac", ".ogg", ".mp3", ".aiff"}
_LEFT_BEHIND = {"results", "node_modules", "__pycache__", "site-packages"}
_PACKED = Path("/packed")


class FileBundle:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._packed: dict[Path, Path] = {}

    def pack(self, call: Call) -> Call:
        """Takes the files in, and returns the call with placeholders for their paths."""
        return _with_paths(call, self._pack)

    @staticmethod
    def unpack(call: Call, files: dict[str, bytes]) -> Call:
        home = user_cache_path("vamos") / "bundles"
        for name, data in files.items():
            if not (home / name).exists():
                write_whole(home / name, data)
        return _with_paths(call, lambda path: home / path.relative_to(_PACKED))

    def _pack(self, path: Path) -> Path:
        if path not in self._packed:
            found = {file.relative_to(path.parent): file.read_bytes() for file in _files_at(path)}
            stamp = digest(
                "".join(f"{name}{digest(data)}" for name, data in found.items()).encode()
            )[:16]
            self.files |= {f"{stamp}/{name.as_posix()}": data for name, data in found.items()}
            if sum(map(len, self.files.values())) > MAX_BYTES:
                raise InputError(
                    f"with {path}, over {MAX_BYTES // 10**6} MB would go to the cluster"
                )
            self._packed[path] = _PACKED / stamp / path.name
        return self._packed[path]


def _files_at(path: Path) -> Iterator[Path]:
    """Of a folder, only code and sound: hidden files and JSON are where keys tend to be."""
    if path.is_file():
        yield path
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _LEFT_BEHIND)
        files = (Path(folder, name) for name in sorted(names) if name[0] != ".")
        yield from (file for file in files if file.suffix.lower() in _CODE | _SOUND)
    if (path / FILE_NAME).is_file():  # a domain's tool declarations
        yield from (file for file in DomainFile(path / FILE_NAME).files if _is_json_in(file, path))


def _is_json_in(file: Path, folder: Path) -> bool:
    return file.suffix.lower() == ".json" and file.is_relative_to(folder)


def _with_paths(call: Call, move: Callable[[Path], Path]) -> Call:
    def moved(value: Any) -> Any:
        match value:
            case Backend(sqlite=Path()) | Replay():
                raise InputError("a SQLite back end or an LLM recording cannot go to a cluster")
            case Path():
                return move(value)
            case BaseModel():
                return value.model_copy(update={key: moved(item) for key, item in value})
            case dict():
                return {key: moved(item) for key, item in value.items()}
            case list():
                return [moved(item) for item in value]
        return value

    scenario = call.scenario
    if has_own_domain(scenario):
        domain = Path(str(scenario.domain))
        domain = move(domain.parent) / domain.name if domain.suffix in _CODE else move(domain)
        scenario = scenario.model_copy(update={"domain": str(domain)})
    return replace(call, config=moved(call.config), channel=moved(call.channel), scenario=scenario)
