"""Finds configs, personas and channels, by built-in name or by path."""

from functools import cache
from pathlib import Path

from vamos.errors import InputError, did_you_mean
from vamos.spec.base import from_home
from vamos.spec.channel import Channel
from vamos.spec.persona import Persona
from vamos.spec.reader import SUFFIXES, load

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the built-in files; a checkout has them beside `src`.
_ROOT = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parents[1]
CONFIGS = _ROOT / "configs"
SUITES = _ROOT / "scenarios"
PERSONAS = SUITES / "personas"
CHANNELS = SUITES / "channels"


class UnknownName(InputError):
    """A name was not found. The code that catches this adds the file and line."""


def files_in(folder: Path) -> dict[str, Path]:
    """Returns a folder's YAML and JSON files by name, except those starting with `_` or `.`."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return {p.stem: p for p in paths if p.suffix.lower() in SUFFIXES and p.name[0] not in "_."}


def looks_like_path(name: str) -> bool:
    return "/" in name or name.lower().endswith(SUFFIXES)


def find_persona(name: str, folder: Path) -> Persona:
    path = _find("persona", name, folder, PERSONAS)
    persona = load(path, Persona)
    return persona.model_copy(update={"name": persona.name or path.stem})


def find_channel(name: str, folder: Path) -> Channel:
    path = _find("channel", name, folder, CHANNELS)
    channel = load(path, Channel)
    return channel.model_copy(update={"name": channel.name or path.stem})


@cache
def builtin_suites() -> dict[str, Path]:
    folders = sorted(path for path in SUITES.iterdir() if path.is_dir())
    return {path.name: path for path in folders if path not in (PERSONAS, CHANNELS)}


def _find(kind: str, name: str, folder: Path, builtin: Path) -> Path:
    """Finds a path relative to `folder`, or a name in its subfolder or among the built-ins."""
    if looks_like_path(name):
        if not (path := folder / from_home(name)).is_file():
            raise UnknownName(f"no such {kind} file: {path}")
        return path
    known = files_in(builtin) | files_in(folder / builtin.name)
    if name not in known:
        raise UnknownName(f"unknown {kind} '{name}'{did_you_mean(name, known)}")
    return known[name]
