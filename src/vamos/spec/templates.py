"""Scenario files that build on another (`extends`) or stand for many (`vary`)."""

import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field, PositiveInt

from vamos.errors import did_you_mean
from vamos.seeds import Seeds
from vamos.spec.base import Spec, Unquoted, from_home, listed
from vamos.spec.reader import Document, Location, Size, read

MAX_VARIANTS = 1000
MAX_BASES = 50
_ALL_VARIANTS = 5
"""A file's variants together may be this many times as large as one file."""
_APPENDED = ("success_conditions", "requests", "actions", "tags", "tool_faults")
_SLOT = re.compile(r"\$([A-Za-z_]\w*)(?:\.([A-Za-z_]\w*))?")


class Template(Spec):
    """The keys of a scenario file that are consumed when it is expanded into scenarios."""

    extends: str | None = None
    """A file whose keys this one adds to. Rows, requests, conditions and tags are appended."""
    vary: dict[str, list[Any]] = {}
    """Lists of values: `$name` anywhere in the file stands for one, `$name.key` for a part."""
    variants: PositiveInt | None = Field(default=None, le=MAX_VARIANTS)
    """How many of the combinations to draw, by the run's seed; by default, all."""


def expand(path: Path, seed: int) -> dict[str, Document]:
    """Returns the scenarios that a file expands to, by the suffix of their names."""
    source = with_bases(read(path))
    template, source = _split(source, ("vary", "variants"))
    if not template.vary:
        return {"": source}
    if empty := [name for name, values in template.vary.items() if not values]:
        raise source.error(["vary", empty[0]], "needs at least one value")
    total = math.prod(map(len, template.vary.values()))
    count = min(template.variants or total, total)
    if count > MAX_VARIANTS:
        raise source.error(["vary"], f"{total:,} combinations; draw some with `variants: N`")
    chance, drawn = Seeds(seed, path.stem).random("variants"), set[int]()
    while len(drawn) < count:
        drawn.add(chance.randrange(total))
    variants, together = {}, Size(_ALL_VARIANTS)
    for number in sorted(drawn):
        size = Size()
        data = _fill(source, source.data, (), _pick(template, number), size)
        together.values += size.values
        together.characters += size.characters
        if cause := together.add(None):
            raise source.error(
                ["vary"], f"the variants have {cause}; draw fewer with `variants: N`"
            )
        # A variant is named after its combination, so that a name means the same under any seed.
        variants[f"-{number + 1}"] = replace(source, data=data)
    return variants


def _split(source: Document, keys: tuple[str, ...]) -> tuple[Template, Document]:
    if not isinstance(source.data, dict):
        return Template(), source
    own = {key: value for key, value in source.data.items() if key in keys}
    rest = {key: value for key, value in source.data.items() if key not in keys}
    return replace(source, data=own).parse(Template), replace(source, data=rest)


def with_bases(source: Document, children: tuple[Path, ...] = ()) -> Document:
    """Merges in everything that it `extends`, and makes its domain's path absolute."""
    path = source.path
    template, source = _split(source, ("extends",))
    domain = source.data.get("domain") if isinstance(source.data, dict) else None
    if isinstance(domain, str) and (domain.startswith((".", "~")) or "/" in domain):
        source.data["domain"] = str((path.parent / from_home(domain)).resolve())
    if template.extends is None:
        return source
    base_path = path.parent / template.extends
    if not base_path.is_file():
        raise source.error(["extends"], f"no such file: {base_path}")
    if base_path.resolve() in (*children, path.resolve()):
        raise source.error(["extends"], f"{template.extends} extends this file in turn")
    if len(children) >= MAX_BASES:
        raise source.error(
            ["extends"], f"a chain of more than {MAX_BASES} files extend one another"
        )
    base = with_bases(read(base_path), (*children, path.resolve()))
    if not isinstance(base.data, dict):
        raise base.error([], "expected keys and values")
    return layered(base, source)


def layered(base: Document, source: Document) -> Document:
    """The keys of `source` added to those of `base`."""
    inherited = {key: value for key, value in base.data.items() if key != "name"}
    merged = Document(source.path, None, dict(base.places))
    shifts: dict[Location, int] = {}
    merged.data = _merge(inherited, source.data, (), shifts)
    for location, place in source.places.items():
        merged.places[_moved(location, shifts)] = place
    if cause := Size().add(merged.data):
        raise source.error(["extends"], f"{cause}, with the files that it extends")
    return merged


def _merge(base: Any, own: Any, at: Location, shifts: dict[Location, int]) -> Any:
    """Notes in `shifts` how many of the base's items now come before those of each list."""
    if at[:-1] == ("mocks",):  # a tool's mocks replace those that it inherits
        return own
    if isinstance(base, dict) and isinstance(own, dict):
        return base | {k: _merge(base.get(k), v, (*at, k), shifts) for k, v in own.items()}
    if base is None or not (at[-1] in _APPENDED or at[0] == "world"):
        return own
    shifts[at] = len(listed(base))
    return [*listed(base), *listed(own)]


def _moved(location: Location, shifts: dict[Location, int]) -> Location:
    """Returns the location of one of the extending file's values after the merge."""
    for depth, part in enumerate(location):
        if isinstance(part, int):
            return (
                *location[:depth],
                part + shifts.get(location[:depth], 0),
                *location[depth + 1 :],
            )
    return location


def _pick(template: Template, number: int) -> dict[str, Any]:
    picked = {}
    for name, values in reversed(template.vary.items()):
        number, index = divmod(number, len(values))
        picked[name] = values[index]
    return picked


def _fill(source: Document, value: Any, at: Location, picked: dict[str, Any], size: Size) -> Any:
    def counted(part: Any) -> Any:
        if cause := size.add(part, len(at)):
            raise source.error(at, f"{cause}, with `vary` filled in")
        return part

    if isinstance(value, dict):
        counted("".join(value))
        return {key: _fill(source, item, (*at, key), picked, size) for key, item in value.items()}
    if isinstance(value, list):
        counted(None)
        return [_fill(source, item, (*at, n), picked, size) for n, item in enumerate(value)]
    counted(value)
    if not isinstance(value, str) or "$" not in value:
        return value

    def look_up(slot: re.Match[str]) -> Any:
        found: Any = picked
        for name in filter(None, slot.groups()):
            if not isinstance(found, dict) or name not in found:
                known = found if isinstance(found, dict) else ()
                raise source.error(at, f"`vary` has no '{slot[0]}'{did_you_mean(name, known)}")
            found = found[name]
        return counted(found)

    if whole := _SLOT.fullmatch(value):
        return look_up(whole)
    text = _SLOT.sub(lambda slot: str(look_up(slot)), value)
    return Unquoted(text) if isinstance(value, Unquoted) else text
