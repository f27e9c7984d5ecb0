"""The registry of parts: a name leads to a `module:attribute`, imported on first use.

Other packages add names through the entry-point group of each registry.
"""

from collections.abc import Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from vamos.errors import InputError, did_you_mean


class Registry:
    def __init__(self, what: str, group: str, builtin: Mapping[str, str]) -> None:
        self.what, self.group, self.builtin = what, group, builtin
        self._loaded: dict[str, Any] = {}

    @property
    def names(self) -> list[str]:
        return [*self.builtin, *self.installed]

    def __contains__(self, name: str) -> bool:
        return name in self.builtin or name in self.installed

    @cached_property
    def installed(self) -> dict[str, tuple[str, str]]:
        """The target and the package of each name that is not built in."""
        from importlib.metadata import entry_points

        return {
            entry.name: (entry.value, entry.dist.name if entry.dist else entry.module)
            for entry in entry_points(group=self.group)
            if entry.name not in self.builtin
        }

    def load(self, name: str) -> Any:
        if name not in self._loaded:
            self._loaded[name] = self._import(name)
        return self._loaded[name]

    def _import(self, name: str) -> Any:
        if name in self.builtin:
            return resolve_name(self.builtin[name])
        if name not in self.installed:
            raise InputError(f"unknown {self.what} '{name}'{did_you_mean(name, self.names)}")
        target, package = self.installed[name]
        try:
            return resolve_name(target)
        except (Exception, SystemExit) as error:
            raise InputError(
                f"the {self.what} '{name}' of the plug-in {package} is broken: "
                f"{target} raised {type(error).__name__}: {error}"
            ) from error
