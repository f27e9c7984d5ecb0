"""`vamos init`."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vamos.errors import InputError
from vamos.sanitize import printable

if TYPE_CHECKING:
    from vamos.project.materials import Materials

Prompt = Annotated[Path | None, typer.Option(metavar="FILE", help="Your agent's system prompt.")]
Tools = Annotated[Path | None, typer.Option(metavar="FILE", help="Its tool declarations, as JSON.")]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The model's endpoint; by default OpenAI's.")
]
ApiKeyEnv = Annotated[
    str | None, typer.Option(metavar="NAME", help="The environment variable that holds its key.")
]

_OWN_AGENT = (
    "To test your own agent instead, add --agent bot.py:reply, --agent URL or --model NAME."
)


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")],
    agent: Annotated[
        str | None,
        typer.Option(metavar="WHERE", help="Your function, as bot.py:reply, or your chat URL."),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="An LLM to be the caller and the judge. Without --agent, it also runs your"
            " prompt.",
        ),
    ] = None,
    base_url: BaseUrl = None,
    api_key_env: ApiKeyEnv = None,
    prompt: Prompt = None,
    tools: Tools = None,
    cases: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your test cases, as CSV.")
    ] = None,
) -> None:
    """Set up a project, with a config, a gate and a GitHub Actions job.

    With --agent or --model it tests your own agent, and finds your prompt, tools and cases in DIR.
    Otherwise it writes an example project for an online shop.
    """
    from vamos.project import files
    from vamos.project.materials import Materials
    from vamos.project.model import chat_settings

    llm, given = chat_settings(model, base_url, api_key_env), Materials(prompt, tools, cases)
    there = "" if folder == Path() else f"cd {shlex.quote(str(folder))} && "
    if not (agent or llm):
        if given != Materials():
            raise InputError(
                "name your agent too: --agent bot.py:reply, --agent URL or --model NAME"
            )
        agent = _ask_for_agent(folder)
    if not (agent or llm):
        _print_written(files.write(folder, files.shop()))
        print(printable(f"This is an example shop. {_OWN_AGENT}"))
        print(printable(f"Next: {there}vamos check . && vamos run ."))
        return
    materials = Materials.find(folder, given)
    notes = _notes(materials)
    _print_written(files.write(folder, files.around(folder, materials, agent, llm)))
    if materials.tools:
        unless = ", unless your agent runs its own tools" if agent else ""
        notes.append(f"Fill in the `mocks` in vamos.yaml{unless}.")
    for line in (*notes, f"Next: {there}vamos scenarios . && vamos run ."):
        print(printable(line))


def _ask_for_agent(folder: Path) -> str | None:
    """Asks only at a terminal, and only if the folder has a prompt, tools or test cases."""
    from vamos.project.materials import Materials

    with suppress(InputError):
        if not sys.stdin.isatty() or Materials.find(folder, Materials()) == Materials():
            return None
    question = "Your agent, as bot.py:reply or a URL (or nothing, for an example shop)"
    return str(typer.prompt(question, default="", show_default=False)).strip() or None


def _notes(materials: "Materials") -> list[str]:
    from vamos.cases.sheet import Sheet

    notes = [f"using {path} as the {what}" for what, path in vars(materials).items() if path]
    if materials.cases:
        roles = Sheet(materials.cases).roles
        for role, label in (("fact", "read as what the caller knows"), ("ignored", "ignored")):
            if columns := [name for name in roles if roles[name] == role]:
                notes.append(f"These columns are {label}: {', '.join(columns)}.")
    return notes


def _print_written(paths: list[Path]) -> None:
    for path in paths:
        print(printable(f"wrote {path}"))
