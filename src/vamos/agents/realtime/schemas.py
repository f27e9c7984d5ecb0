"""A domain's tools, declared as each vendor accepts them."""

import json
from collections.abc import Sequence
from typing import Any

from vamos.models.protocols import ToolDeclaration

Schema = dict[str, Any]

_KEPT = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern")
_DEEPEST = 8
"""Bounds the inlining of a schema that refers to itself."""


def openai_tools(tools: Sequence[ToolDeclaration]) -> list[Schema]:
    """Flat, and with `properties` even where there are none."""
    return [
        {
            "type": "function",
            "name": function["name"],
            "description": function["description"],
            "parameters": {"type": "object", "properties": {}, **function["parameters"]},
        }
        for function in (tool["function"] for tool in tools)
    ]


def gemini_tools(tools: Sequence[ToolDeclaration], behavior: str | None = None) -> list[Schema]:
    declarations = []
    for function in (tool["function"] for tool in tools):
        declaration = {"name": function["name"], "description": function["description"]}
        if (parameters := function["parameters"]).get("properties"):  # or it is refused
            declaration["parameters"] = _openapi({"type": "object", **parameters}, parameters)
        if behavior:
            declaration["behavior"] = behavior.upper()
        declarations.append(declaration)
    return [{"functionDeclarations": declarations}] if declarations else []


def _openapi(schema: Schema, root: Schema, depth: int = 0) -> Schema:
    """Gemini's subset of OpenAPI. What it has no key for goes into the description."""
    schema = _flattened(schema, root)
    kind = schema.get("type") or _implied_type(schema)
    converted = {key: schema[key] for key in (*_KEPT, "nullable") if key in schema}
    hints = [
        f"{key}: {json.dumps(schema[key])}."
        for key in ("format", "default", "exclusiveMinimum", "exclusiveMaximum")
        if schema.get(key) is not None
    ]
    if "anyOf" in schema:
        converted["anyOf"] = [_openapi(each, root, depth + 1) for each in schema["anyOf"]]
    else:
        converted["type"] = kind.upper()
    if choices := [choice for choice in schema.get("enum", ()) if choice is not None]:
        if kind == "string":
            converted["enum"] = choices
        else:
            hints.append(f"one of: {json.dumps(choices)}.")
    if kind == "array":
        converted["items"] = _openapi(schema.get("items") or {}, root, depth + 1)
    if (properties := schema.get("properties")) and depth < _DEEPEST:
        converted["properties"] = {k: _openapi(v, root, depth + 1) for k, v in properties.items()}
        converted["required"] = [name for name in schema.get("required", ()) if name in properties]
    if description := " ".join([schema.get("description", ""), *hints]).strip():
        converted["description"] = description
    return converted


def _flattened(schema: Schema, root: Schema) -> Schema:
    """Without references, constants, lists of types, or a null among the alternatives."""
    schema = dict(schema)
    if reference := schema.pop("$ref", None):
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        return _flattened(target | schema, root)
    if "const" in schema:
        schema["enum"] = [schema.pop("const")]
    if isinstance(schema.get("type"), list):
        schema["anyOf"] = [{"type": kind} for kind in schema.pop("type")]
    if options := schema.pop("anyOf", None) or schema.pop("oneOf", None):
        others = [option for option in options if option.get("type") != "null"]
        if len(others) < len(options):
            schema["nullable"] = True
        if len(others) == 1:
            return _flattened(others[0] | schema, root)
        schema["anyOf"] = others
    return schema


def _implied_type(schema: Schema) -> str:
    if "properties" in schema:
        return "object"
    names = {bool: "boolean", int: "integer", float: "number"}
    return names.get(type(next(iter(schema.get("enum", ())), "")), "string")
