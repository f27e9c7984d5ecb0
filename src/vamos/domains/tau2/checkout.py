"""The user's own checkout of tau2-bench: importing it, and finding its tasks and files."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from vamos.domains.tau2 import PREFIX
from vamos.errors import InputError

REPOSITORY = "https://github.com/sierra-research/tau2-bench"
DOMAINS = ("retail", "airline", "telecom")


@cache
def module(name: str) -> ModuleType:
    """One of its modules. Importing it fetches nothing, logs nothing and sets no variable."""
    os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
    variables = set(os.environ)
    try:
        import_module("loguru").logger.disable("tau2")
        return import_module(f"tau2.{name}")
    except (ImportError, SyntaxError) as error:
        cause = f" (the installed one fails: {error})" if find_spec("tau2") else ""
        raise InputError(
            f"{PREFIX} tasks need a checkout of {REPOSITORY} beside vamos, on Python 3.12:"
            f" clone it, then `pip install -e tau2-bench`{cause}."
            " The PyPI package `tau2` is unrelated."
        ) from None
    finally:
        for loaded in set(os.environ) - variables:  # it reads a .env file
            del os.environ[loaded]


def tasks(domain: str, split: str) -> list[Any]:
    """Returns the tasks of one split, such as `base` or `test`, using its own file if needed."""
    own_file = _data(domain) / f"tasks_{split}.json"
    with _data_needed(domain):
        if own_file.is_file() and not own_file.with_name("tasks.json").is_file():
            return [task(json.dumps(each)) for each in json.loads(own_file.read_bytes())]
        return list(_registry().get_tasks_loader(domain)(split))


def splits(domain: str) -> list[str]:
    with _data_needed(domain):
        return list(_registry().get_task_splits_loader(domain)())


def task(json_text: str) -> Any:
    return module("data_model.tasks").Task.model_validate_json(json_text)


def new_environment(domain: str) -> Any:
    with _data_needed(domain):
        return _registry().get_env_constructor(domain)()


def sources(name: str) -> list[Path]:
    """The files that hold a domain's rows, policy and tools."""
    domain = name.removeprefix(PREFIX)
    code = Path(str(module(f"domains.{domain}.tools").__file__)).parent
    data = _data(domain)
    return sorted(data.glob("*db.*")) + sorted(data.glob("*.md")) + sorted(code.glob("*.py"))


def _registry() -> Any:
    return module("registry").registry


def _data(domain: str) -> Path:
    return Path(module("utils.utils").DATA_DIR, "tau2", "domains", domain)


@contextmanager
def _data_needed(domain: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        small = (_data(domain) / "tasks_small.json").is_file()
        raise InputError(
            f"{PREFIX}{domain} needs {error.filename or error}, which is missing; get it from"
            f" {REPOSITORY}, or set TAU2_DATA_DIR to a whole checkout's `data` folder"
            + f". Its small set is there: {PREFIX}{domain}_small"
            * small
        ) from None
    except ValueError as error:
        cause = " ".join(str(error).splitlines()[:3])
        raise InputError(f"a file in {_data(domain)} is damaged: {cause}") from None
