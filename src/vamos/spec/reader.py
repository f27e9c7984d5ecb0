"""Reads every YAML or JSON file that users write. Errors give the file, line and cause."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from vamos.errors import InputError, did_you_mean
from vamos.sanitize import SECRET_NAME
from vamos.spec.base import Unquoted
from vamos.spec.text import read_text as read_text

M = TypeVar("M", bound=BaseModel)
Location = tuple[str | int, ...]

SUFFIXES = (".yaml", ".yml", ".json")
MAX_DEPTH = 50
MAX_VALUES = 500_000
MAX_CHARACTERS = 10_000_000
"""All three are counted with aliases, variables, `extends` and `vary` expanded."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}")
_ESCAPED_PAIR = re.compile(r"\\ud[89ab]\w\w\\ud[c-f]\w\w", re.IGNORECASE)
_TOO_LONG = "more text than the limit of {:,} characters"
_SLIPS = {
    r" *\t": "a tab is used to indent; YAML needs spaces",
    " *[\u00a0\u2000-\u200b]": "a non-breaking space is used to indent; YAML needs plain spaces",
    r"[ -]*\w+:[\u00a0\u2000-\u200b]": "a non-breaking space follows the colon; type a plain one",
    "```": "remove the ``` lines that fence the text",
    r" *//": "a comment starts with #, not //",
}


@dataclass
class Size:
    """A running count of what a file expands to."""

    allowance: int = 1
    """A multiplier for the limits that apply to one file."""
    values: int = 0
    characters: int = 0

    def add(self, value: Any, depth: int = 0) -> str | None:
        """Counts a value and everything in it, and returns the first limit that is exceeded."""
        self.values += 1
        self.characters += len(value) if isinstance(value, str) else 0
        if depth > MAX_DEPTH:
            return f"nested deeper than the limit of {MAX_DEPTH}"
        if self.values > MAX_VALUES * self.allowance:
            return f"more values than the limit of {MAX_VALUES * self.allowance:,}"
        if self.characters > MAX_CHARACTERS * self.allowance:
            return _TOO_LONG.format(MAX_CHARACTERS * self.allowance)
        if isinstance(value, dict):
            self.characters += sum(map(len, value))
            value = list(value.values())
        for item in value if isinstance(value, list) else ():
            if cause := self.add(item, depth + 1):
                return cause
        return None


@dataclass
class Document:
    """A file's data, with the line of each value. Unquoted scalars are left as typed."""

    path: Path
    data: Any
    places: dict[Location, tuple[Path, int]] = field(default_factory=dict)
    secrets: dict[str, str] = field(default_factory=dict, repr=False)
    """The expanded variables whose values must not be stored."""

    unset: dict[Location, str] = field(default_factory=dict)
    """The variables that could not be expanded, by their location."""

    def without(self, section: str, key: str) -> "Document":
        """Removes one entry of a top-level mapping, whose variables then need not be set."""
        kept = {name: value for name, value in self.data[section].items() if name != key}
        unset = {at: name for at, name in self.unset.items() if at[:2] != (section, key)}
        return replace(self, data=self.data | {section: kept}, unset=unset)

    def parse(self, model: type[M]) -> M:
        for location, name in self.unset.items():
            raise self.error(location, f"the environment variable {name} is not set")
        try:
            return model.model_validate(self.data, context={"folder": self.path.parent})
        except ValidationError as error:
            problems = dict.fromkeys(self._explain(problem) for problem in error.errors())
            raise InputError("\n".join(list(problems)[:5])) from None

    def error(self, location: Sequence[str | int], cause: str) -> InputError:
        return InputError(self._locate(location, cause))

    def _locate(self, location: Sequence[str | int], cause: str) -> str:
        if not self.places:  # made from the command line, or by a program
            return f"{'.'.join(map(str, location))}: {cause}" if len(location) > 2 else cause
        found: Location = ()
        for part in location:  # pydantic adds parts of its own, for the members of a union
            if (*found, part) in self.places:
                found = (*found, part)
        where = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in found).lstrip(".")
        path, line = self.places[found]
        return f"{path}:{line}: {where + ': ' if where else ''}{cause}"

    def _explain(self, problem: ErrorDetails) -> str:
        location, context, got = problem["loc"], problem.get("ctx", {}), problem["input"]
        cause = problem["msg"].removeprefix("Value error, ")
        match problem["type"]:
            case "unknown_key":
                location = (*location, context["key"])
                if got.get(context["key"], "") is None and "did you mean" not in cause:
                    cause += " (inside {}, quote a value that has a comma)"
            case "missing":
                cause = f"the key '{location[-1]}' is missing"
            case "union_tag_not_found":
                cause = f"the key {context['discriminator']} is missing"
            case "union_tag_invalid":
                known = re.findall(r"'(.*?)'", context["expected_tags"])
                location = (*location, context["discriminator"].strip("'"))
                cause = f"unknown type '{context['tag']}'{did_you_mean(context['tag'], known)}"
            case "literal_error":
                known = re.findall(r"'(.*?)'", context["expected"])
                cause = f"unknown value {_show(got)}{did_you_mean(str(got), known)}"
            case "model_type" | "model_attributes_type" | "dict_type":
                cause = f"expected keys and values, but found {_show(got)}"
            case "too_short":
                cause = "is empty" if not got else f"needs at least {context['min_length']} entries"
            case kind if kind != "value_error":
                cause = re.sub(", unable to .*", "", cause)
                cause = f"{cause.replace('Input should be', 'expected')}, but found {_show(got)}"
        return self._locate(location, cause)


def read(path: Path, *, expand: bool = False) -> Document:
    """With `expand`, `${NAME}` and `${NAME:-default}` in values come from the environment."""
    text = read_text(path)
    if path.suffix.lower() == ".json":  # the two things in JSON that YAML parsers refuse
        text = _ESCAPED_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text).replace("\t", " ")
    document = Document(path, None)
    try:
        document.data = _Builder(document, yaml.parse(text, _LOADER), expand).root()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        cause = ", ".join(filter(None, [error.context, error.problem]))
        line, cause = _slip(text.split("\n"), line, cause)
        raise InputError(f"{path}:{line + 1}: {cause}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {str(error).splitlines()[0]}") from None
    return document


def _slip(lines: list[str], line: int, cause: str) -> tuple[int, str]:
    """Explains common typing mistakes, for which the parser's own message does not help."""
    for number in range(min(line, len(lines) - 1), max(line - 3, -1), -1):
        for pattern, slip in _SLIPS.items():
            if re.match(pattern, lines[number]):
                return number, slip
    if "${" in "".join(lines[line : line + 1]):
        cause += '; inside [] or {}, quote variables: "${NAME}"'
    return line, cause


def load(path: Path, model: type[M]) -> M:
    return read(path).parse(model)


class _Builder:
    """Builds data from parser events, so that a file is refused before it expands too far."""

    def __init__(self, document: Document, events: Iterator[Any], expand: bool) -> None:
        self._document, self._events, self._expand = document, events, expand
        self._anchors: dict[str, Any] = {}
        self._size = Size()

    def root(self) -> Any:
        data = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if data is not None and value is not None:
                    raise self._error(event, "a second document; keep one in each file")
                data = value if data is None else data
        if data is None:
            raise InputError(f"{self._document.path}: the file is empty")
        return data

    def _value(self, event: Any, location: Location) -> Any:
        self._document.places.setdefault(location, (self._document.path, _line(event)))
        self._count(event, event.value if isinstance(event, yaml.ScalarEvent) else None, location)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, location)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(location)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                value.append(self._value(item, (*location, len(value))))
        elif event.anchor in self._anchors:
            value = self._anchors[event.anchor]
            self._count(event, value, location)
        else:
            hint = did_you_mean(event.anchor, self._anchors)
            raise self._error(event, f"unknown alias '*{event.anchor}'{hint}")
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = value
        return value

    def _count(self, event: Any, value: Any, location: Location) -> None:
        if cause := self._size.add(value, len(location)):
            raise self._error(event, cause + ", with aliases" * bool(self._anchors))

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be plain text; quote a value that has { or [")
            key, places = event.value, self._document.places
            self._size.characters += len(key)
            if key in mapping:
                _, first = places[(*location, key)]
                raise self._error(event, f"duplicate key '{key}' (first on line {first})")
            places[(*location, key)] = self._document.path, _line(event)
            value = self._value(next(self._events), (*location, key))
            if key != "<<":
                mapping[key] = value
                continue
            for base in value if isinstance(value, list) else [value]:
                if not isinstance(base, dict):
                    raise self._error(event, "'<<' can only merge keys and values")
                merged = base | merged
        return merged | mapping if merged else mapping

    def _scalar(self, event: Any, location: Location) -> str | None:
        text: str = event.value
        if self._expand:
            text = _VARIABLE.sub(lambda match: self._variable(match, location), text)
        if event.style or event.tag:
            return text
        return None if text in ("", "~", "null", "Null", "NULL") else Unquoted(text)

    def _variable(self, match: re.Match[str], location: Location) -> str:
        name, default = match.groups()
        if value := os.environ.get(name):
            if SECRET_NAME.search(name):
                self._document.secrets[name] = value
            self._size.characters += len(value)
            if self._size.characters > MAX_CHARACTERS:
                raise self._document.error(location, _TOO_LONG.format(MAX_CHARACTERS))
            return value
        if default is None and value is None:
            self._document.unset[location] = name
        return default or ""

    def _error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self._document.path}:{_line(event)}: {cause}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _show(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "keys and values"
    return "nothing" if value is None else f"'{str(value)[:60]}'"
