"""Imports users' Python, and keeps the modules of one folder apart from those of another.

Python has one table of modules, so `old/agent.py` and `new/agent.py` would be the same module, and
so would the helpers beside them. The first agent's folder is imported in the ordinary way, which
suits every framework. Each other folder becomes a private package, and the imports in its modules
look in that package first.
"""

import ast
import builtins
import importlib
import os
import re
import sys
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from operator import attrgetter
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from vamos.errors import InputError, did_you_mean

_OURS = Path(__file__).parent
_PREFIX = "_vamos_user_"
_SCRIPT = r"[\w./-]+\.(?:py|[cm]?js|ts|sh)\b"
_PROMPT_FILES = ("*.md", "*.j2", "*.jinja", "*.jinja2", "*.prompt", "*prompt*.txt", "*prompt*.y*ml")

_loading = threading.RLock()
_folders: dict[tuple[Path, str], "_Folder"] = {}
_on_sys_path: list[str] = []
"""What the ordinarily imported folder has added to `sys.path`."""


def load(target: str, folder: Path) -> Any:
    """The object that `file.py:name` or `module:name` stands for, looked for in `folder` first."""
    module_name, home = _locate(target, folder)
    name = target.rpartition(":" if ":" in target else ".")[2]
    try:
        with _loading:
            module = _folder(home, module_name).load(module_name)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load '{target}': {describe(error)}") from None
    try:
        return attrgetter(name)(module)
    except AttributeError:
        hint = did_you_mean(name, dir(module))
        raise InputError(f"{module_name} has no '{name}'{hint}") from None


def load_privately(file: Path) -> ModuleType:
    """Imports a file apart from any agent, and again after an edit. Raises what the file raises."""
    key = file.parent, _hash(sources(file))
    with _loading:
        if key not in _folders:
            _folders[key] = _PrivateFolder(*key)
        return _folders[key].load(file.stem if file.suffix == ".py" else file.name)


def fingerprint(target: str, folder: Path) -> str:
    """A hash of the target's file, of what it imports from beside it, and of their prompt files."""
    load(target, folder)
    module_name, home = _locate(target, folder)
    place = _folder(home, module_name)
    module = place.load(module_name)
    if not getattr(module, "__file__", None):
        return ""
    file = Path(str(module.__file__))
    top = module_name.partition(".")[0]
    if any(file.is_relative_to(path) for path in place.paths) and _find(top, place.paths):
        files = sources(file, place.paths)
    else:  # Of an installed agent, only its own package counts.
        root = file.parents[module_name.count(".") + (file.stem == "__init__")]
        files = sources(file, [str(root)], only=top)
    return _hash([*files, *(prompt for file in files for prompt in _prompts_named_in(file))])


def script_fingerprint(command: str, folder: Path) -> str:
    """As `fingerprint`, for the scripts that a shell command names. Empty if it names none."""
    named = (folder / name for name in re.findall(_SCRIPT, command))
    files = [file for script in named if script.is_file() for file in sources(script)]
    prompts = [prompt for file in files for prompt in _prompts_named_in(file)]
    return _hash([*files, *prompts]) if files else ""


def sources(file: Path, paths: Sequence[str] = (), only: str | None = None) -> list[Path]:
    """`file` and all that it imports from `paths`, by default its folder. No code is run."""
    found = [file]
    for each in found:
        for name, level in _imports(each):
            parts = name.split(".")
            if level <= len(each.parents) and (level or only in (None, parts[0])):
                roots = [str(each.parents[level - 1])] if level else paths or [str(file.parent)]
                for stem in (Path(r, *parts[: n + 1]) for r in roots for n in range(len(parts))):
                    files = (Path(f"{stem}.py"), stem / "__init__.py")
                    found += [path for path in files if path not in found and path.is_file()]
    return found


def python_path() -> str:
    """`PYTHONPATH` for a worker process, which loads users' code for itself."""
    return os.pathsep.join(path for path in sys.path if path not in _on_sys_path)


def describe(error: BaseException) -> str:
    """The error with the last line of the user's code that ran, even if ours then raised."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    try:
        message = f": {error}".rstrip(": ").encode(errors="backslashreplace").decode()
    except BaseException:
        message = " (its message cannot be printed)"
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename[:1] != "<"]
    theirs = [frame for frame in frames if not Path(frame.filename).is_relative_to(_OURS)]
    where = f" ({Path(theirs[-1].filename).name}:{theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}{message}{where}"


def _locate(target: str, folder: Path) -> tuple[str, Path]:
    """The target's module name, and the folder that is searched for it."""
    module_name = target.rpartition(":" if ":" in target else ".")[0]
    if not module_name:
        raise InputError(f"expected `file.py:name` or `module:name`, but found '{target}'")
    if not module_name.endswith(".py"):
        return module_name, folder.resolve()
    if not (file := folder / module_name).is_file():
        raise InputError(f"no such file: {file}")
    return file.stem, file.parent.resolve()


def _folder(home: Path, module_name: str) -> "_Folder":
    if (home, "") not in _folders:
        loaded = sys.modules.get(module_name.partition(".")[0])
        own = _find(module_name.partition(".")[0], [str(home)])
        same = own and own.origin and getattr(loaded, "__file__", None) == own.origin
        taken = _on_sys_path or (own and loaded)
        _folders[home, ""] = _PrivateFolder(home) if taken and not same else _Folder(home)
    return _folders[home, ""]


def _find(name: str, paths: Sequence[str]) -> ModuleSpec | None:
    return PathFinder.find_spec(name, list(paths)) if name else None


class _Folder:
    """A folder that is imported in the ordinary way."""

    def __init__(self, home: Path) -> None:
        self.paths = [str(home)]
        """The folder, after any that its code added to `sys.path` while it loaded."""

    def load(self, name: str) -> ModuleType:
        before = list(sys.path)
        if self.paths[-1] not in sys.path:
            sys.path.insert(0, self.paths[-1])
        try:
            return importlib.import_module(name)
        finally:
            _on_sys_path.extend(path for path in sys.path if path not in before)
            self.paths[:0] = [path for path in _added_since(before) if path not in self.paths]


class _PrivateFolder(_Folder, MetaPathFinder):
    """A folder whose modules are imported as `_vamos_user_HASH.name`."""

    def __init__(self, home: Path, version: str = "") -> None:
        super().__init__(home)
        self._package = _PREFIX + sha256(os.fsencode(f"{home}{version}")).hexdigest()[:12]
        self._sys_path: list[str] | None = None
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(
            import_module=self._import_module, __getattr__=lambda name: getattr(importlib, name)
        )
        package = sys.modules[self._package] = ModuleType(self._package)
        package.__path__ = self.paths
        sys.meta_path.insert(0, self)

    def load(self, name: str) -> ModuleType:
        self._sys_path = list(sys.path)
        try:
            file = Path(
                self.paths[-1], name if Path(self.paths[-1], name).is_file() else name + ".py"
            )
            if "." not in name or not file.is_file():
                return self._import_module(name)
            # A file such as `agent.v2.py` has no name by which `import` could find it.
            private = f"{self._package}.{name.replace('.', '_')}"
            spec = spec_from_file_location(private, file, loader=self._loader(private, str(file)))
            assert spec and spec.loader
            module = sys.modules[private] = module_from_spec(spec)
            spec.loader.exec_module(module)
            return module
        finally:
            self._adopt_added_paths()
            self._sys_path = None

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if not name.startswith(f"{self._package}."):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = self._loader(name, spec.loader.path)
        return spec

    def _loader(self, name: str, path: str) -> SourceFileLoader:
        own_builtins = vars(builtins) | {"__import__": self._import}

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return self.source_to_code(self.get_data(path), path)  # never a stale `.pyc`

            def exec_module(self, module: ModuleType) -> None:
                vars(module)["__builtins__"] = own_builtins
                super().exec_module(module)

        return Loader(name, path)

    def _import(
        self,
        name: str,
        scope: Any = None,
        _: Any = None,
        fromlist: Any = (),
        level: int = 0,
        **kw: Any,
    ) -> ModuleType:
        """Stands in for `__import__` in this folder's modules."""
        if level or not self._owns(name):
            module = builtins.__import__(name, kw.get("globals", scope), None, fromlist, level)
            return self._importlib if module is importlib else module
        module = builtins.__import__(f"{self._package}.{name}", None, None, fromlist)
        return module if fromlist else sys.modules[f"{self._package}.{name.partition('.')[0]}"]

    def _import_module(self, name: str, package: str | None = None) -> ModuleType:
        """Stands in for `importlib.import_module` in this folder's modules."""
        if package and self._owns(package):
            package = f"{self._package}.{package}"
        own = self._owns(name)
        return importlib.import_module(f"{self._package}.{name}" if own else name, package)

    def _owns(self, name: str) -> bool:
        top = name.partition(".")[0]
        if f"{self._package}.{top}" in sys.modules:
            return True
        self._adopt_added_paths()
        if top in ("vamos", *sys.builtin_module_names):
            return False
        own = _find(top, self.paths)
        if own and own.origin:
            return True
        installed = top in sys.stdlib_module_names or _find(top, python_path().split(os.pathsep))
        if not (own or installed) and (other := _find(top, _on_sys_path)) and other.origin:
            raise ModuleNotFoundError(f"No module named '{top}'", name=top)  # it is another agent's
        return bool(
            own and not installed
        )  # a folder with no `__init__.py` comes last, as in Python

    def _adopt_added_paths(self) -> None:
        """What this folder's code adds to `sys.path` is for it alone."""
        if self._sys_path is not None:
            added = _added_since(self._sys_path)
            self.paths[:0] = [path for path in added if path not in self.paths]
            sys.path[:] = [
                path
                for path in sys.path
                if os.path.realpath(path) not in added or path in self._sys_path
            ]


def _added_since(before: Sequence[str]) -> list[str]:
    """The folders of users' own code that have been put on `sys.path`."""
    added = (path for path in sys.path if path not in before and "-packages" not in str(path))
    return [os.path.realpath(path) for path in added]


def _nodes(file: Path) -> Iterator[ast.AST]:
    with suppress(SyntaxError, ValueError):
        yield from ast.walk(ast.parse(file.read_bytes()))


def _imports(file: Path) -> Iterator[tuple[str, int]]:
    """Each name that the file may import, even inside a function, with its leading dots."""
    for node in _nodes(file):
        match node:
            case ast.Import(names):
                yield from ((alias.name, 0) for alias in names)
            case ast.ImportFrom(module, names, level):
                yield from ((f"{module or ''}.{a.name}".lstrip("."), level) for a in names)
            case ast.Call(
                ast.Name("import_module") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name)), *_],
            ):
                yield name.lstrip("."), len(name) - len(name.lstrip("."))


def _prompts_named_in(file: Path) -> Iterator[Path]:
    for node in _nodes(file):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value:
            path = file.parent / node.value
            if any(map(path.match, _PROMPT_FILES)) and os.path.isfile(path):  # noqa: PTH113
                yield path


def _hash(files: Sequence[Path]) -> str:
    contents = (file.read_bytes().replace(b"\r\n", b"\n") for file in files)
    return sha256(b"\0".join(contents)).hexdigest()[:16]
