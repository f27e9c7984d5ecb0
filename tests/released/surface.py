"""Describes what vamos offers to users, as plain data.

`surface.json` is this module's output under the release (commit 9dbcd6b). Never write it again:
later versions may add to it, but must keep all that it holds.
"""

import inspect
import json
from pkgutil import resolve_name

import typer

from tests.support.runs import vamos
from vamos.cli import app
from vamos.spec.channel import Channel
from vamos.spec.config import Config
from vamos.spec.persona import Persona
from vamos.spec.rubric import Rubric
from vamos.spec.scenario import Scenario

LINE = "listen say play stream extend clear drained call_tool heard"
CALLABLES = [
    *(f"vamos:{name}" for name in ("run", "run_scenario", "FinishedCall", "Audio", "Text", "Key")),
    *(f"vamos:AgentLine.{method}" for method in LINE.split()),
    "vamos.spoken:parse_value",
    "vamos.spoken:stated_figures",
    "vamos.models.piper:voice_file",
    "vamos.models.whisper.convert:converted_folder",
    "vamos.models.whisper.convert:weights_file",
    "vamos.spec.models:Voice",
]
AGENTS = {
    "reference": {},
    "cascade": {"llm": {"model": "m", "base_url": "http://localhost:1/v1"}},
    "python": {"class": "m:C"},
    "voice_ws": {"url": "ws://localhost:1"},
    "twilio": {"url": "ws://localhost:1"},
    "openai_realtime": {"model": "m", "api_key_env": "KEY"},
    "openai_live": {"model": "m", "api_key_env": "KEY", "delegate": {"model": "m"}},
    "gemini_live": {"model": "m", "api_key_env": "KEY"},
    "oracle": {},
    "silent": {},
}
CONDITIONS = [{"id": "a", "said": "done"}]


def commands():
    """Each command's arguments by position and its options by flag."""
    found = {}

    def visit(path, command):
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        for param in command.params:
            for name in [arguments.index(param)] if param in arguments else param.opts:
                found[f"{path} {name}"] = {
                    "default": param.default,
                    "required": param.required,
                    **({"repeats": True} if param.multiple or param.nargs == -1 else {}),
                }
        for name, each in getattr(command, "commands", {}).items():
            visit(f"{path} {name}", each)

    visit("vamos", typer.main.get_command(app))
    return found


def keys():
    """Every key of every kind of file, with the defaults and the named values that it has."""
    kinds = ("config", "scenario", "persona", "channel", "domain")
    schemas = {kind: json.loads(vamos("schema", kind).out) for kind in kinds}
    found = {}
    for kind, schema in (schemas | {"rubric": Rubric.model_json_schema()}).items():
        _visit(schema, kind, schema.get("$defs", {}), (), found)
    return found


def _visit(node, path, definitions, within, found):
    if not isinstance(node, dict):
        return
    entry = found.setdefault(path, {})
    if "default" in node and not isinstance(node["default"], dict):  # `parsed` has the others
        entry["default"] = node["default"]
    for value in node.get("enum", [node["const"]] if "const" in node else []):
        entry[f"takes {value}"] = True
    if (name := node.get("$ref", "").rpartition("/")[2]) and name not in within:
        _visit(definitions[name], path, definitions, (*within, name), found)
    # Keys that belong to one type of agent are listed under that type.
    tag = node.get("if", node).get("properties", {}).get("type", {}).get("const")
    if tag and not path.endswith(f"({tag})"):
        path = f"{path}({tag})"
    parts = [part for key in ("anyOf", "oneOf", "allOf") for part in node.get(key, [])]
    for part in [*parts, node.get("then"), node.get("items")]:
        _visit(part, path, definitions, within, found)
    for key, part in [*node.get("properties", {}).items(), ("*", node.get("additionalProperties"))]:
        _visit(part, f"{path}.{key}", definitions, within, found)


def parsed():
    """The smallest files with their defaults filled in, some of which no schema shows."""
    agents = {name: {"type": name} | needed for name, needed in AGENTS.items()}
    files = {
        "config": Config.model_validate({"scenarios": "energy"}),
        "agents": Config.model_validate({"scenarios": "energy", "agents": agents}),
        "scenario": Scenario(caller={"goal": "Hi"}, success_conditions=CONDITIONS),
        "persona": Persona(),
        "channel": Channel(),
        "rubric": Rubric.model_validate(CONDITIONS),
    }
    return {name: json.loads(file.model_dump_json(by_alias=True)) for name, file in files.items()}


def signatures():
    found = {}
    for name in CALLABLES:
        function = resolve_name(name)
        found[name] = {"is async": inspect.iscoroutinefunction(function)}
        for place, param in enumerate(inspect.signature(function).parameters.values()):
            found[name][param.name] = {
                "default": "none" if param.default is param.empty else repr(param.default),
                **({} if param.kind is param.KEYWORD_ONLY else {"position": place}),
            }
    return found


PARTS = {part.__name__: part for part in (commands, keys, parsed, signatures)}


def as_json(part):
    return json.loads(json.dumps(PARTS[part](), default=str))
