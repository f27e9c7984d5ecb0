"""`vamos draft`."""

from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.init import ApiKeyEnv, BaseUrl, Prompt, Tools
from vamos.errors import CannotRun, InputError
from vamos.sanitize import printable


def draft(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The project's folder.")] = Path(),
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The LLM; by default the config's verifier or caller."),
    ] = None,
    base_url: BaseUrl = None,
    api_key_env: ApiKeyEnv = None,
    prompt: Prompt = None,
    tools: Tools = None,
    count: Annotated[
        int, typer.Option(min=1, max=300, metavar="N", help="How many scenarios to ask for.")
    ] = 9,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write; by default DIR/drafts.")
    ] = None,
) -> None:
    """Have an LLM write ordinary, edge-case and adversarial scenarios from a prompt and tools."""
    from vamos.draft.drafting import Drafter
    from vamos.draft.prompt import KINDS
    from vamos.models.load import load_chat
    from vamos.project.files import domain_of
    from vamos.project.model import chat_settings, model_of_config

    settings = chat_settings(model, base_url, api_key_env) or model_of_config(folder)
    if settings is None:
        raise InputError("name an LLM with --model, and its endpoint with --base-url")
    out = out or folder / "drafts"
    drafter = Drafter(load_chat(settings), domain_of(folder, prompt, tools), out)
    written = 0
    for place, kind in enumerate(KINDS):
        for each, path in drafter.write(kind, len(range(place, count, len(KINDS)))):
            written += path is not None
            doubts = ", not fully proven" if each.unproven else ""
            dropped = f"dropped {each.name}: {'; '.join(each.faults)}"
            print(printable(f"wrote {path} ({kind}{doubts})" if path else dropped), flush=True)
    if not written:
        raise CannotRun(f"{settings.model} wrote no valid scenario; try a stronger model")
    print(
        printable(
            f"{written} of {count} scenarios were written. Read each file's opening comment, and"
            f" add {out} to the config's `scenarios`."
        )
    )
