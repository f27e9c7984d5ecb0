"""Reads tool declarations as the OpenAI, Anthropic, Gemini, Bedrock and MCP APIs write them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vamos.spec.base import as_json
from vamos.spec.reader import Document, Location, read
from vamos.world.protocol import ToolInfo

_WRAPPERS = (
    *("function", "toolSpec", "tools", "functions", "general_tools"),
    *("functionDeclarations", "function_declarations"),
    *("result", "toolConfig", "model", "config"),
)
"""Keys that hold a declaration or a list of them, in a request, a response or an export."""
_SCHEMAS = ("parameters", "input_schema", "inputSchema")
_SCHEMAS_OF_GEMINI = ("parametersJsonSchema", "parameters_json_schema")
_READS = re.compile(
    r"\b(get|look ?up|find|search|list|check|verify|validate|authenticate|identify|fetch|read"
    r"|retrieve|query|show|view|calculate|estimate|quote|track)s?\b(?! (in|out)\b)"
)
_NAMES_OF_DATA = re.compile(r"\b(hours|status|info|details|history|availability|balance|faq)$")
_CHANGES = re.compile(r"\b(set|update|change|add|create|edit|delete|remove|cancel|pay|send)\b")


def read_tools(path: Path) -> list[ToolInfo]:
    source = read(path)
    tools: dict[str, ToolInfo] = {}
    for at, declaration in _declarations(source, as_json(source.data), ()):
        tool = _tool(source, at, declaration)
        if tools.setdefault(tool.name, tool) is not tool:
            raise source.error(at, f"two tools are called '{tool.name}'")
    if not tools:
        raise source.error([], "it declares no tool")
    return list(tools.values())


def words_of(name: str) -> list[str]:
    """The words of a name in snake case, kebab case or camel case."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _declarations(
    source: Document, data: Any, at: Location
) -> Iterator[tuple[Location, dict[str, Any]]]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _declarations(source, item, (*at, index))
    elif not isinstance(data, dict):
        raise source.error(at, "expected a tool's declaration, with its `name` and `parameters`")
    elif wrappers := [key for key in _WRAPPERS if isinstance(data.get(key), dict | list)]:
        if "name" in data and not data.keys().isdisjoint(_SCHEMAS):
            yield at, data
            return
        listing = [key for key in wrappers if key not in ("result", "model", "config")]
        for key in listing or wrappers:
            yield from _declarations(source, data[key], (*at, key))
    elif "name" in data:
        yield at, data
    elif isinstance(data.get("type"), str) and data["type"] not in ("function", "object"):
        yield at, data | {"name": data["type"]}  # a platform's own, such as endCall
    elif data and all(isinstance(item, dict) for item in data.values()):
        yield from (((*at, name), {"name": name} | item) for name, item in data.items())
    else:
        raise source.error(at, "a tool's declaration needs a `name`")


def _tool(source: Document, at: Location, data: dict[str, Any]) -> ToolInfo:
    name, description = str(data["name"] or ""), str(data.get("description") or "")
    if not re.fullmatch(r"[\w.:/-]{1,128}", name):
        raise source.error(at, f"'{name}' cannot be a tool's name: use letters, digits and '_'")
    schema: Any = next((data[key] for key in (*_SCHEMAS, *_SCHEMAS_OF_GEMINI) if data.get(key)), {})
    schema = schema.get("json", schema) if isinstance(schema, dict) else schema  # Bedrock's
    if not (
        isinstance(schema, dict)
        and isinstance(schema.get("properties", {}), dict)
        and isinstance(schema.get("required", []), list)
    ):
        raise source.error(at, f"the parameters of '{name}' must be a JSON Schema of an object")
    hints = data.get("annotations")
    read_only = hints.get("readOnlyHint") if isinstance(hints, dict) else None
    writes = not (_seems_to_read(name, description) if read_only is None else read_only)
    parameters = {"type": "object", "properties": {}} | _with_lowercase_types(schema)
    return ToolInfo(name, description, parameters, writes)


def _seems_to_read(name: str, description: str) -> bool:
    words = " ".join(words_of(name))
    reads = (
        _READS.search(words) or _NAMES_OF_DATA.search(words) or _READS.match(description.lower())
    )
    return bool(reads) and not _CHANGES.search(words)


def _with_lowercase_types(schema: Any) -> Any:
    """Gemini writes `STRING` where JSON Schema has `string`."""
    if isinstance(schema, list):
        return [_with_lowercase_types(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: item.lower()
        if key == "type" and isinstance(item, str)
        else _with_lowercase_types(item)
        for key, item in schema.items()
    }
