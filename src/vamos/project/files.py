"""The files of a new project, as text by their path in it."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from vamos.domains.declared.tool_file import read_tools, words_of
from vamos.domains.registry import FILE_NAME
from vamos.errors import InputError
from vamos.project.materials import Materials
from vamos.spec.models import ChatSettings
from vamos.world.protocol import ToolInfo

WORKFLOW = ".github/workflows/vamos.yml"

_STARTER = Path(__file__).parents[1] / "starter"
_TEMPLATES = Path(__file__).parent / "templates"
_TRANSFERS = re.compile(
    r"^(escalate|hand ?(off|over)|(warm |cold )?transfer( call)?$|forward call)"
    r"|^(transfer|connect|speak|talk)( call)? (to|with) (a )?"
    r"(human|live|agent|person|operator|rep|staff|manager|supervisor|specialist|owner|reception"
    r"|front desk|nurse|doctor|pharmacist|technician)"
)
_HANGS_UP = re.compile(r"^(end (the )?(call|conversation)|hang ?up|disconnect call)")


def shop() -> dict[str, str]:
    """The example project, whose domain is in SQL."""
    paths = [path for path in sorted(_STARTER.rglob("*")) if path.is_file()]
    files = {path.relative_to(_STARTER).as_posix(): path.read_text("utf-8") for path in paths}
    return files | _for_git(own=False, key=None)


def around(
    folder: Path, materials: Materials, agent: str | None, llm: ChatSettings | None
) -> dict[str, str]:
    """Returns a project for a function or an endpoint, or else for the prompt on `llm`."""
    if not (agent or materials.prompt):
        raise InputError("no prompt was found; name it with --prompt, or your agent with --agent")
    tools = read_tools(materials.tools) if materials.tools else []
    is_url = bool(agent and "://" in agent)
    files = {}
    if agent and not is_url:
        if not (found := re.fullmatch(r"(.+):([\w.]+)", agent)):
            raise InputError(f"--agent: expected FILE.py:FUNCTION or a URL, not '{agent}'")
        if found[1].endswith(".py") and not (folder / found[1]).is_file():
            if Path(found[1]).is_file():
                agent = f"{_relative(Path(found[1]), folder)}:{found[2]}"
            elif any(folder.glob("*.py")):
                raise InputError(f"--agent: no such file: {folder / found[1]}")
            else:
                files[found[1]] = _render("bot.py.jinja", function=found[2])
    if not materials.cases:
        files["cases.csv"] = _render("cases.csv")
    files["vamos.yaml"] = _render(
        "vamos.yaml.jinja",
        cases=_relative(materials.cases, folder) if materials.cases else "cases.csv",
        agent=agent,
        is_url=is_url,
        llm=llm and llm.model_dump(exclude_defaults=True),
        tools=[tool.name for tool in tools],
        transfer_tools=_matching(_TRANSFERS, tools),
        hang_up_tools=_matching(_HANGS_UP, tools),
    )
    if materials.prompt or materials.tools:
        files[FILE_NAME] = _domain(folder, materials)
    return files | _for_git(own=True, key=llm.api_key_env if llm else None)


def domain_of(folder: Path, prompt: Path | None, tools: Path | None) -> Path:
    """The folder of the project's domain, which is written first if there is none."""
    for home in (folder, folder / "domain"):
        if (home / FILE_NAME).is_file():
            if prompt or tools:
                raise InputError(f"{home / FILE_NAME} already names the prompt and the tools")
            return home
    materials = Materials.find(folder, Materials(prompt, tools), cases=False)
    if not materials.prompt:
        raise InputError(f"no prompt was found in {folder}; name it with --prompt")
    write(folder, {FILE_NAME: _domain(folder, materials)})
    return folder


def write(folder: Path, files: dict[str, str]) -> list[Path]:
    """Overwrites nothing, and returns what it wrote."""
    if folder.is_file():
        raise InputError(f"{folder} is a file, not a folder")
    new = {folder / name: text for name, text in files.items() if not (folder / name).exists()}
    if taken := [name for name in files if folder / name not in new and name != ".gitignore"]:
        raise InputError(f"{folder / taken[0]} already exists, so nothing was written")
    for path, text in new.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return list(new)


def _domain(folder: Path, materials: Materials) -> str:
    tools = read_tools(materials.tools) if materials.tools else []
    return _render(
        "domain.yaml.jinja",
        prompt=materials.prompt and _relative(materials.prompt, folder),
        tools=materials.tools and _relative(materials.tools, folder),
        writes=[tool.name for tool in tools if tool.writes],
    )


def _for_git(*, own: bool, key: str | None) -> dict[str, str]:
    return {WORKFLOW: _render("workflow.yml.jinja", own=own, key=key), ".gitignore": "results/\n"}


def _matching(pattern: re.Pattern[str], tools: Sequence[ToolInfo]) -> list[str]:
    return [tool.name for tool in tools if pattern.search(" ".join(words_of(tool.name)))]


def _relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _as_yaml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_as_yaml(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_yaml, value))}]"
    is_plain = re.fullmatch(r"[\w./][\w./-]*", str(value))
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _render(name: str, **values: object) -> str:
    templates = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        undefined=StrictUndefined,
        variable_start_string="<<",  # GitHub's workflows use {{ }} themselves
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["yaml"] = _as_yaml
    return templates.get_template(name).render(values)
