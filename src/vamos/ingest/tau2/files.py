"""Finds tau2-bench's result files, and defines the fields that we read."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from vamos.errors import InputError
from vamos.report.words import some
from vamos.spec.reader import read_text

M = TypeVar("M", bound=BaseModel)

_MAX_FILE_BYTES = 2_000_000_000


class Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class Insert(Part, frozen=True):
    text: str = ""
    type: Literal["vocal_tic", "non_directed_phrase"]


class Effects(Part):
    speech_insert: Insert | None = None


class Action(Part):
    action: str | None = None


class ToolUse(Part):
    id: str = ""
    name: str
    arguments: dict[str, Any] = {}
    requestor: str = "assistant"


class Message(Part):
    """A whole message of a text call, a tool's result, or one tick's chunk of speech."""

    role: str = ""
    id: str = ""
    content: str | None = None
    timestamp: str | None = None
    error: bool = False
    tool_calls: list[ToolUse] | None = None
    tool_messages: list["Message"] = []
    contains_speech: bool = True
    turn_taking_action: Action | None = None
    source_effects: Effects | None = None
    speech_effects: Effects | None = None

    @property
    def inserts(self) -> list[Insert]:
        effects = (self.source_effects, self.speech_effects)
        return [each.speech_insert for each in effects if each and each.speech_insert]


class Tick(Part):
    user_chunk: Message | None = None
    agent_chunk: Message | None = None
    user_tool_calls: list[ToolUse] = []
    agent_tool_calls: list[ToolUse] = []
    user_tool_results: list[Message] = []
    agent_tool_results: list[Message] = []


class Reward(Part):
    reward: float
    reward_breakdown: dict[str, float] | None = None


class Simulation(Part):
    id: str
    task_id: str
    trial: int | None = Field(None, ge=0)
    termination_reason: str
    agent_cost: float | None = None
    user_cost: float | None = None
    reward_info: Reward | None = None
    messages: list[Message] | None = None
    ticks: list[Tick] | None = None


class Party(Part):
    implementation: str = ""
    llm: str | None = None


class Environment(Part):
    domain_name: str
    policy: str = ""


class Audio(Part):
    tick_duration_seconds: float | None = Field(None, ge=0, le=60)


class Info(Part):
    git_commit: str = ""
    agent_info: Party = Party()
    user_info: Party = Party()
    environment_info: Environment
    speech_complexity: str | None = None
    audio_native_config: Audio | None = None


class Entry(Part):
    id: str


class Results(Part):
    timestamp: str | None = None
    info: Info
    simulations: list[Any] = []
    simulation_index: list[Entry] | None = None


def result_files(path: Path) -> list[Path]:
    """`path` is one results file, the folder of one, or a folder with several below it."""
    if not path.exists():
        raise InputError(f"no such file or folder: {path}")
    if path.is_file():
        return [path]
    if (path / "run.json").exists():
        raise InputError(f"{path} is a vamos run already; try: vamos report {path}")
    if (path / "results.json").exists():
        return [path / "results.json"]
    if files := sorted(path.rglob("results.json")) or _json_files(path):
        return files
    raise InputError(f"{path} is not a tau2-bench result folder: it holds no results.json")


def read_results(file: Path) -> Results:
    return _parse(Results, _load(file), str(file))


def simulations(file: Path, results: Results) -> Iterator[Simulation]:
    """Yields each simulation, from the file itself or the `simulations` folder next to it."""
    if results.simulations:
        for number, data in enumerate(results.simulations, 1):
            yield _parse(Simulation, data, f"simulation {number} of {file}")
        return
    folder = file.with_name("simulations")
    files = _json_files(folder)
    if results.simulation_index is not None:
        listed, found = {e.id for e in results.simulation_index}, {each.stem for each in files}
        if lost := sorted(listed - found):
            raise InputError(f"{file} lists simulations that {folder} lacks: {some(lost, 3)}")
        if extra := sorted(found - listed):
            raise InputError(f"{folder} holds simulations that {file} omits: {some(extra, 3)}")
    if not files:
        raise InputError(f"{file} holds no simulations, and there are none in {folder}")
    for each in files:
        yield _parse(Simulation, _load(each), str(each))


def _json_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.json") if not path.name.startswith("."))


def _load(path: Path) -> Any:
    try:
        text = read_text(path, _MAX_FILE_BYTES)
        data = json.loads(text, parse_constant=lambda _: None)
        if "\\ud" in text.lower():  # JSON can hold half of a surrogate pair, and UTF-8 cannot
            return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged: not JSON ({error})") from None
    return data


def _parse(model: type[M], data: Any, name: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = "expected a JSON object" if first["type"] == "model_type" else first["msg"]
        where = ".".join(map(str, first["loc"]))
        raise InputError(
            f"{name} is damaged, or not a tau2-bench result: {where}{': ' * bool(where)}{cause}"
        ) from None
