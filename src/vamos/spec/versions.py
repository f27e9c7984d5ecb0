"""Every published version of the built-in scenarios, personas and channels.

A run that was made with an earlier one is still standard, and can be resumed and compared.
After editing a built-in file, `python -m vamos.spec.versions` adds its new version to the list.
"""

from collections.abc import Iterator
from functools import cache

from vamos.record.folder import digest
from vamos.spec import catalog
from vamos.spec.channel import Channel
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario
from vamos.spec.suites import find_scenarios

Part = Scenario | Persona | Channel
_LIST = catalog.SUITES / "versions.txt"


def is_published(part: Part) -> bool:
    return _line(part) in _published()


def is_published_scenario(name: str, scenario_hash: str | None) -> bool:
    return f"scenario {name} {scenario_hash}" in _published()


def unlisted() -> Iterator[str]:
    """Returns the lines that the list lacks for the current built-in files."""
    here = catalog.SUITES
    parts: list[Part] = [
        *(
            each.scenario
            for name in catalog.builtin_suites()
            for each in find_scenarios(name, here)
        ),
        *(catalog.find_persona(name, here) for name in catalog.files_in(catalog.PERSONAS)),
        *(catalog.find_channel(name, here) for name in catalog.files_in(catalog.CHANNELS)),
    ]
    return (_line(part) for part in parts if not is_published(part))


def _line(part: Part) -> str:
    if isinstance(part, Scenario):  # a config's `weights` are no part of it
        part = part.model_copy(update={"weight": 1})
    text = part.model_dump_json(by_alias=True, exclude_defaults=True, indent=1)
    return f"{type(part).__name__.lower()} {part.name} {digest(text.encode())}"


@cache
def _published() -> frozenset[str]:
    return frozenset(_LIST.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    _LIST.write_text("\n".join(sorted({*_published(), *unlisted()})) + "\n", encoding="utf-8")
