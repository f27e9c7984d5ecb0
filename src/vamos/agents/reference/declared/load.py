"""Reads a `dialogue.yaml`, checking the slots and tools that it names."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from pathlib import Path

from vamos.agents.reference.declared.engine import DeclaredFlow
from vamos.agents.reference.declared.spec import DialogueSpec, Move
from vamos.agents.reference.declared.wording import names_in
from vamos.dialogue.manager import Script
from vamos.errors import did_you_mean
from vamos.spec.reader import Document, Location, read
from vamos.world.protocol import ToolInfo

FILE_NAME = "dialogue.yaml"


def load_script(path: Path, tools: Sequence[ToolInfo], words: Set[str]) -> Script:
    """`words` are all those in the domain's files, and so hold every field of a result."""
    source, spec = _read(path, path.stat().st_mtime_ns)
    arguments = {tool.name: tool.parameters["properties"] for tool in tools}
    for location, move in _moves(spec):
        tool = move.call or move.transfer
        for kind, names, known in (
            ("slot", move.slots, spec.slots),
            ("name", _names(move), {*spec.slots, *words}),
            ("tool", [tool] if tool else [], arguments),
            ("argument", move.arguments, arguments.get(tool or "", {})),
        ):
            if unknown := [name for name in names if name not in known]:
                cause = f"unknown {kind} '{unknown[0]}'{did_you_mean(unknown[0], known)}"
                raise source.error(location, cause)
    return Script(frozenset(), lambda dialogue: DeclaredFlow(spec, dialogue).serve())


@lru_cache(maxsize=32)
def _read(path: Path, modified_ns: int) -> tuple[Document, DialogueSpec]:
    source = read(path)
    return source, source.parse(DialogueSpec)


def _names(move: Move) -> list[str]:
    templates = (move.text, *move.arguments.values(), *move.keep.values())
    tested = [test.split()[0] for test in (move.when, move.unless) if test]
    names = [*tested, *(name for template in templates for name in names_in(template))]
    return [part for name in names for part in name.split(".")]


def _moves(spec: DialogueSpec) -> Iterator[tuple[Location, Move]]:
    yield from ((("identify", place), move) for place, move in enumerate(spec.identify))
    for name, request in spec.requests.items():
        for place, move in enumerate(request.steps):
            yield ("requests", name, "steps", place), move
