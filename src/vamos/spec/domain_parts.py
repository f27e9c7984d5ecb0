"""Finds parts of the built-in domains for the general layers, which never import a domain."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

DOMAINS = Path(__file__).parents[1] / "domains"


@cache
def domain_parts(module: str, attribute: str) -> tuple[Any, ...]:
    """Returns `attribute` from each domain that has a module or package called `module`."""
    files = [*DOMAINS.glob(f"*/{module}.py"), *DOMAINS.glob(f"*/{module}/__init__.py")]
    names = sorted(file.relative_to(DOMAINS).parts[0] for file in files)
    modules = (import_module(f"vamos.domains.{name}.{module}") for name in names)
    return tuple(getattr(each, attribute) for each in modules)
