"""Lists what is built in or installed, with a one-line description of each."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from vamos.plugins import AGENT_TYPES, CONDITIONS, METRICS, STT, TTS, Registry
from vamos.spec import catalog
from vamos.spec.reader import read_text
from vamos.spec.suites import find_scenarios, scenario_files


def _configs() -> dict[str, str]:
    """A config's first comment says what it is."""
    described = {}
    for name, path in catalog.files_in(catalog.CONFIGS).items():
        comment = takewhile(lambda line: line.startswith("# "), read_text(path).splitlines())
        described[name] = " ".join(line[2:] for line in comment).partition(". ")[0]
    return described


def _suites() -> dict[str, str]:
    counts = {name: len(scenario_files(path)) for name, path in catalog.builtin_suites().items()}
    return {name: f"{count} scenario{'s' * (count != 1)}" for name, count in counts.items()}


def _scenarios() -> dict[str, str]:
    return {
        f"{suite}/{found.scenario.name}": found.scenario.description
        for suite in catalog.builtin_suites()
        for found in find_scenarios(suite, catalog.SUITES)
    }


def _personas() -> dict[str, str]:
    names = catalog.files_in(catalog.PERSONAS)
    return {name: catalog.find_persona(name, catalog.SUITES).description for name in names}


def _channels() -> dict[str, str]:
    names = catalog.files_in(catalog.CHANNELS)
    return {name: catalog.find_channel(name, catalog.SUITES).description for name in names}


def _parts(registry: Registry) -> dict[str, str]:
    """A broken plug-in is listed with its error."""
    parts, broken = registry.load_all()
    described = {name: _summary(part) for name, part in parts.items()}
    for name in described.keys() & registry.installed.keys():
        described[name] += f" (from {registry.installed[name][1]})"
    return described | {name: str(error) for name, error in broken.items()}


def _summary(part: object) -> str:
    description = getattr(part, "description", None)
    text = description if isinstance(description, str) else part.__doc__ or ""
    return " ".join(text.split("\n\n")[0].split())


LISTINGS: dict[str, Callable[[], dict[str, str]]] = {
    "configs": _configs,
    "suites": _suites,
    "personas": _personas,
    "channels": _channels,
    "agents": partial(_parts, AGENT_TYPES),
    "conditions": partial(_parts, CONDITIONS),
    "metrics": partial(_parts, METRICS),
    "stt": partial(_parts, STT),
    "tts": partial(_parts, TTS),
    "scenarios": _scenarios,
}
